#import "/paper/typst/cards.typ": *
#import "/paper/typst/pieces.typ": digit-hue

#let digit(face) = card(digit-hue(face), {
  let colour = strong-of(digit-hue(face))
  corners(numeral(face, 27pt, colour: colour))
  place(center + horizon, dy: -11mm, numeral(face, 118pt, colour: colour))
  place(center + horizon, dy: 21mm, ten-frame(int(face), 6.6mm, colour: colour))
})

#let wild = card(digit-hue("W"), {
  let colour = strong-of(digit-hue("W"))
  corners(glyph("star", 8.5mm, colour: sun, outline: 1.6))
  place(center + horizon, dy: -8mm, glyph("star", 43mm, colour: sun, outline: 0.7))
  place(center + horizon, dy: 19mm, text(26pt, weight: 800, fill: colour)[Wild])
  place(center + horizon, dy: 29mm, text(7.5pt)[Any missing digit \ Costs #data.wild_value in your hand])
})

#card-sheets(
  data.cards.map(face => if face == "W" { wild } else { digit(face) }),
  imprint[Digit cards],
  back: card-back(hues.purple, "plus")[Digits],
)
