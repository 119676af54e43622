#import "/paper/typst/cards.typ": *
#import "/paper/typst/pieces.typ": digit-fill

#let digit(face) = card(ink, fill: digit-fill(face), {
  corners(numeral(face, 27pt))
  place(center + horizon, dy: -11mm, numeral(face, 118pt))
  place(center + horizon, dy: 21mm, ten-frame(int(face), 6.6mm))
})

#let wild = card(ink, fill: digit-fill("W"), {
  corners(glyph("star", 8.5mm, colour: white, outline: 1.6))
  place(center + horizon, dy: -8mm, glyph("star", 43mm, colour: white, outline: 0.7))
  place(center + horizon, dy: 19mm, text(26pt, weight: 800)[Wild])
  place(center + horizon, dy: 29mm, text(7.5pt)[Any missing digit \ Costs #data.wild_value in your hand])
})

#card-sheets(
  data.cards.map(face => if face == "W" { wild } else { digit(face) }),
  imprint[Digit cards],
  back: card-back(hues.teal, "plus")[Digits],
)
