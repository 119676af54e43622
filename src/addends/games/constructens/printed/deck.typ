#import "/paper/typst/cards.typ": *
#import "/paper/typst/pieces.typ": suit-colour

#let playing-card((rank, suit, value, power)) = {
  let colour = suit-colour(suit)
  // Saving ink, the red suits are told from the black by being hollow.
  let hollow = saving and suit in ("hearts", "diamonds")
  let pip(size) = if hollow { glyph(suit, size, colour: white, outline: 1.8) } else { glyph(suit, size, colour: colour) }
  card(colour, fill: if power == none { white } else { pale-of(hues.orange) }, {
    corners(stack(spacing: 2.2mm, numeral(rank, 22pt, colour: colour), pip(6mm)))
    if power == none {
      place(center + horizon, dy: -11mm, numeral(rank, 84pt, colour: colour))
      place(center + horizon, dy: 13.5mm, ten-frame(value, 7mm, colour: colour))
      if rank != str(value) { place(center + horizon, dy: 27mm, text(11pt, weight: 600, tr("Counts {value}", value: value))) }
    } else {
      let (symbol, words) = power
      place(center + horizon, dy: -25mm, numeral(rank, 54pt, colour: colour))
      place(center + horizon, dy: -1mm, if symbol in filled { glyph(symbol, 26mm, colour: sun, outline: 1) } else {
        glyph(symbol, 26mm, colour: colour)
      })
      place(center + horizon, dy: 19mm, box(width: 34mm, text(9.5pt, weight: 500, words)))
      place(center + horizon, dy: 31mm, solid(colour, inset: (x: 2.5mm, y: 1.8mm), radius: 50%, text(10pt, weight: 700, trn("{count} point", "{count} points", value))))
    }
  })
}

#card-sheets(
  data.cards.map(playing-card),
  imprint(tr("Playing cards")),
  back: card-back(hues.red, "plus", text(0.92em, data.game.title)),
)
