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
  place(center + horizon, dy: 19mm, text(26pt, weight: 800, tr("Wild")))
  place(center + horizon, dy: 29mm, text(7.5pt)[#tr("Any missing digit") \ #tr("Costs {points} in your hand", points: data.wild_cost)])
})

#card-sheets(
  data.cards.map(face => if face == "W" { wild } else { digit(face) }),
  imprint(tr("Digit cards")),
  back: card-back(hues.teal, "plus", tr("Digits")),
)
