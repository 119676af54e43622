// A badge for each job, and a pointer that folds to stand on the length track.

#import "/paper/typst/pieces.typ": *
#import "lengths.typ": *

#show: sheet.with(footer: imprint(tr("Job badges and length pointer")))

#let cut = (paint: muted, thickness: 0.5pt, dash: "dashed")
#let face-down(colour, symbol, size) = small-card(
  size,
  ink,
  fill: if saving { white } else { colour },
  glyph(symbol, 0.5 * size, colour: if saving { black } else { white }, outline: 3),
)
#let at(x, y, body, angle: 0deg) = place(center + horizon, dx: x, dy: y, rotate(angle, body))

#let dealing = {
  for (x, angle) in ((-22mm, -18deg), (-16mm, 0deg), (-10mm, 18deg)) {
    at(x, calc.abs(x + 16mm) / 5, angle: angle, face-down(hues.teal, "plus", 13mm))
  }
  for (x, length) in ((7mm, 3), (16mm, 4), (25mm, 5)) { at(x, 5mm, length-token(length, 8mm)) }
  at(16mm, -5mm, glyph("pointer", 11mm, colour: sun, outline: 1.6))
}

#let turning = {
  at(-18mm, 0mm, face-down(hues.orange, "equals", 16mm))
  at(0mm, 0mm, glyph("again", 13mm))
  at(18mm, 0mm, angle: 6deg, draw-piece("number", "10", 16mm))
}

#let stacking = {
  for (x, face) in ((-25mm, "1"), (-16mm, "3"), (-7mm, "6")) { at(x, 0mm, draw-piece("digit", face, 11mm)) }
  at(6mm, 0mm, glyph("next", 10mm))
  for depth in range(4) { at(22mm, 2.5mm - depth * 1.6mm, face-down(hues.teal, "plus", 14mm)) }
}

#let badge(colour, name, drawing, job, who) = box(stroke: cut, radius: 7mm, inset: 2.5mm, block(
  width: 80mm,
  height: 92mm,
  radius: 5mm,
  fill: pale-of(colour),
  stroke: 2pt + strong-of(colour),
  align(center + top, {
    solid(colour, width: 100%, height: 17mm, radius: (top: 5mm), align(horizon, text(28pt, weight: 800, name)))
    block(width: 100%, height: 42mm, spacing: 2mm, drawing)
    pad(x: 5mm, [#text(12pt, weight: 600, job) #parbreak() #text(9.5pt, fill: muted, who)])
  }),
))

#let pointer-side = box(width: 18mm, height: 24mm, fill: sun, align(center + horizon, stack(
  spacing: 2mm,
  text(9pt, weight: 700, tr("Length")),
  glyph("pointer", 13mm, colour: ink),
)))
#let pointer = box(stroke: cut, stack(
  rotate(180deg, pointer-side),
  line(length: 18mm, stroke: (paint: ink, thickness: 0.6pt, dash: "dotted")),
  pointer-side,
))

#banner(data.game.title, subtitle: tr("Cut along the dashed lines"), colour: game-hue, height: 13mm)

#grid(
  columns: (1fr, 1fr),
  row-gutter: 8mm,
  align: center + horizon,
  badge(hues.blue, tr("Dealer"), dealing)[#tr("Deal the Digits.") \ #tr("Move the length pointer.")][
    #tr("Pass all three badges one seat clockwise after each round.")
  ],
  badge(hues.green, tr("Turner"), turning)[#tr("Turn over the Number cards.")][#tr("You sit after the Dealer, and you play first.")],
  badge(hues.pink, tr("Stacker"), stacking)[#tr("Clear finished Digits on to the used pile.")][#tr("You sit before the Dealer.")],
  block(width: 70mm, {
    stack(dir: ltr, spacing: 6mm, pointer, pointer)
    par(tr("<b>The length pointer</b>, and a spare. Fold it on the dotted line, and stand it on the track."))
  }),
)
