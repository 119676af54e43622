// A row for each round and a group of columns for each player, as many games as fit the page.

#import "theme.typ": *

#let width = data.players * data.columns.len()
#show: sheet.with(landscape: width > 16, footer: imprint(tr("Score sheet")))

#let hue = game-hue
#let heavy = 1.1pt + strong-of(hue)

#let one-game(row-height) = table(
  columns: (9mm,) + (1fr,) * width,
  rows: (9mm, 5mm, row-height),
  align: center + horizon,
  inset: 0.8mm,
  stroke: (x, y) => (
    left: if x == 0 or calc.rem(x - 1, data.columns.len()) == 0 { heavy } else { 0.4pt + hairline },
    top: if y in (0, 2) { heavy } else { 0.4pt + hairline },
    right: heavy,
    bottom: heavy,
  ),
  fill: (x, y) => if y > 0 and calc.rem(x, data.columns.len()) == 0 { pale-of(hue) },
  table.cell(rowspan: 2, fill: pale-of(hue), text(8pt, weight: 600, tr("No."))),
  ..(table.cell(colspan: data.columns.len(), align: left + top, inset: 1.2mm, text(6.5pt, fill: muted, tr("Name"))),) * data.players,
  ..(data.columns * data.players).map(label => squeeze(text(8pt, weight: 500, label))),
  ..range(1, data.rounds + 1).map(round => (text(weight: 700, str(round)),) + ([],) * width).flatten(),
)

#banner(data.game.title, subtitle: tr("Score sheet"), colour: hue, height: 13mm)
#block(below: 3.5mm, text(9.5pt)[#data.how *#data.goal*])

#block(height: 1fr, layout(room => {
  let (heading, gap, comfortable) = (14mm, 5mm, 9mm)
  let games = calc.max(1, calc.floor((room.height + gap) / (heading + data.rounds * comfortable + gap)))
  let row-height = ((room.height + gap) / games - gap - heading - 0.1mm) / data.rounds
  stack(spacing: gap, ..(one-game(calc.min(row-height, 14mm)),) * games)
}))
