#import "/paper/typst/pieces.typ": *

#show: sheet.with(footer: imprint(tr("Board")))

#let size = data.size
// Twice the width of a 16 mm die, so that fingers fit between neighbours.
#let cell = calc.min(48mm, 165mm / size)
#let side = size * cell
#let on-diagonal = data.diagonals.flatten()
#let label(body) = align(center + horizon, text(15pt, weight: 700, fill: strong-of(game-hue), body))

#let centre-of(square) = ((calc.rem(square, size) + 0.5) * cell, (calc.quo(square, size) + 0.5) * cell)
#let diagonal(squares) = place(top + left, line(
  start: centre-of(squares.first()),
  end: centre-of(squares.last()),
  stroke: if saving { (thickness: 1.2pt, dash: "dashed") } else { (paint: sun, thickness: 6mm, cap: "round") },
))

#let squares(draw) = place(top + left, grid(
  columns: (cell,) * size,
  rows: cell,
  inset: 1.3mm,
  align: center + horizon,
  ..range(size * size).map(draw),
))

#let board = box(width: side, height: side, outset: 1.6mm, radius: 5.5mm, fill: if not saving { game-hue }, stroke: if saving { 1.4pt }, {
  squares(index => rect(
    width: 100%,
    height: 100%,
    radius: 3mm,
    fill: if index in on-diagonal and not saving { sun.lighten(72%) } else { white },
    stroke: if saving { 0.7pt },
  ))
  data.diagonals.map(diagonal).join()
  squares(index => box(width: 17mm, height: 17mm, radius: 3mm, fill: white, stroke: 0.6pt + hairline, {
    text(9pt, fill: muted, data.squares.at(index))
  }))
})

#banner(data.game.title, subtitle: [#tr("Roll. Place.") \ #tr("Make {target}.", target: data.spelt)], colour: game-hue, height: 22mm)

#let letters = grid(columns: (cell,) * size, rows: 10mm, ..data.squares.slice(0, size).map(name => label(name.first())))
#let numbers = grid(columns: 10mm, rows: cell, ..range(size).map(row => label(str(row + 1))))

#v(1fr)
#align(center, grid(
  columns: 3,
  [], letters, [],
  numbers, board, numbers,
  [], letters, [],
))
#v(1fr)

#panel(game-hue, grid(
  columns: (auto, 1fr),
  column-gutter: 5mm,
  align: horizon,
  stack(
    dir: ltr,
    spacing: 2mm,
    ..data.example.map(face => draw-piece("die", str(face), 9mm)).intersperse(draw-piece("sign", "+", 9mm)),
    draw-piece("sign", "=", 9mm),
    box(height: 9mm, align(horizon, numeral(data.make, 36pt, colour: strong-of(game-hue)))),
  ),
  text(11.5pt, tr("Add up a row, a column, or one of the two <b>marked diagonals</b>. Exactly {target}? Take those dice!", target: data.spelt)),
))
