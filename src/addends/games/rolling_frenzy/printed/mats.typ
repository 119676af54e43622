// A mat for each player, two to a page.

#import "/paper/typst/pieces.typ": *

#show: sheet.with(margin: (rest: 10mm, bottom: 12mm), footer: imprint(tr("Player mats")))

#let motto = if data.minus { tr("Roll. Add or take away. Grab!") } else { tr("Roll. Keep. Add. Grab!") }
#let place-size = 25mm
#let sign(body) = text(24pt, weight: 700, body)

#let die-place(colour, symbol, label, edge: "solid") = box(
  width: place-size,
  height: place-size,
  radius: 4mm,
  fill: white,
  stroke: (paint: strong-of(colour), thickness: 1.8pt, dash: edge),
  align(center + horizon, stack(spacing: 2mm, symbol, text(9pt, weight: 600, label))),
)

#let kept(colour, position) = die-place(
  colour,
  glyph("keep", 8mm, colour: strong-of(colour), outline: 1.8),
  tr("Keep {number}", number: position),
)

// Each die after the first goes in one of two places, so that the mat shows what was done with it.
#let later-place(colour, position) = if data.minus {
  let choice(mark, label, edge) = die-place(colour, text(34pt, weight: 700, fill: strong-of(colour), mark), label, edge: edge)
  (
    stack(spacing: 2mm, ..("+", "−").map(mark => box(height: place-size, align(horizon, sign(mark))))),
    stack(spacing: 2mm, choice("+", tr("Add"), "solid"), choice("−", tr("Take away"), "dashed")),
  )
} else { (sign("+"), kept(colour, position)) }

#let number-track(colour) = grid(
  columns: (1fr,) * data.highest,
  rows: 9mm,
  align: center + horizon,
  stroke: 0.6pt + strong-of(colour),
  fill: (x, _) => if calc.rem(x + 1, 5) == 0 { sun } else { white },
  ..range(1, data.highest + 1).map(number => numeral(number, if data.highest > 20 { 10.5pt } else { 12pt })),
)

#let mat(colour) = block(width: 100%, height: 100%, inset: 5mm, radius: 6mm, fill: pale-of(colour), stroke: 2pt + strong-of(colour), grid(
  rows: (auto, auto, 1fr, auto),
  columns: 1fr,
  row-gutter: 4mm,
  banner(data.game.title, subtitle: motto, colour: colour, height: 14mm),
  grid(
    columns: (auto, 1fr) * data.dice + (auto,),
    align: center + horizon,
    kept(colour, 1),
    ..range(2, data.dice + 1).map(position => later-place(colour, position)).flatten(),
    sign("="),
    big-die("?", place-size),
  ),
  empty-place(100%, 100%, colour: colour, stack(
    spacing: 3mm,
    stack(dir: ltr, spacing: 3mm, rotate(-12deg, die(5, 11mm)), glyph("again", 10mm, colour: strong-of(colour))),
    text(12pt, weight: 600, tr("Roll one die here, as often as you like")),
  )),
  number-track(colour),
))

#for seats in range(data.players).chunks(2) {
  let mats = seats.map(seat => mat(nth-hue(seat)))
  page(grid(columns: 1fr, rows: (1fr, 10mm, 1fr), mats.first(), align(horizon, cut-line), ..mats.slice(1)))
  // One player's mat must not be the back of another's.
  if paper.duplex { page(footer: none)[] }
}
