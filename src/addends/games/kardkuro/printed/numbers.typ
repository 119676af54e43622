#import "/paper/typst/cards.typ": *
#import "/paper/typst/pieces.typ": action-glyphs
#import "lengths.typ": *

#let sunny(body) = card(ink, fill: if not saving { sun.lighten(15%) }, body)

#let number(face) = sunny({
  corners(numeral(face, 19pt))
  place(center + horizon, dy: -10mm, numeral(face, 104pt))
  place(center + horizon, dy: 20mm, box(width: 52mm, inset: 2mm, radius: 3.5mm, fill: white, {
    let lengths = stack(dir: ltr, spacing: 1.2mm, ..data.lengths.at(face).map(length => length-token(length, 9.5mm)))
    text(8.5pt, weight: 500, tr("{lengths} cards can make it", lengths: block(spacing: 1.8mm, lengths)))
  }))
})

#let instructions = (
  give2: tr("Give any two cards to another player."),
  draw1: tr("Take one Digit from the deck."),
)

#let action(face) = card(hues.purple, {
  let colour = strong-of(hues.purple)
  corners(glyph(action-glyphs.at(face), 7.5mm, colour: colour))
  place(center + horizon, dy: -15mm, glyph(action-glyphs.at(face), 34mm, colour: colour, outline: 1.6))
  place(center + horizon, dy: 9mm, text(19pt, weight: 800, fill: colour, data.actions.at(face)))
  place(center + top, dy: 56mm, box(width: 46mm, text(9pt)[
    #instructions.at(face) \ #tr("Your turn ends.")
    #if data.reset_to != none { tr("The pointer goes back to {length}.", length: data.reset_to) }
  ]))
})

#card-sheets(
  data.cards.map(face => if face in data.actions { action(face) } else { number(face) }),
  imprint(tr("Number and action cards")),
  back: card-back(hues.orange, "equals", tr("Numbers")),
)
