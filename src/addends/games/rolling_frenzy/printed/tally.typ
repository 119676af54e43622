// A star to colour for each round won, for as many games as fit the page.

#import "/paper/typst/pieces.typ": *

#show: sheet.with(footer: imprint(tr("Round tally")))

#let across = if data.rounds <= 12 { data.rounds } else { calc.ceil(data.rounds / calc.ceil(data.rounds / 17)) }
#let mark = calc.min(9.5mm, 122mm / across)
#let marks(draw) = grid(columns: (mark,) * across, rows: mark, align: center + horizon, ..range(1, data.rounds + 1).map(draw))
#let star = glyph("star", 0.9 * mark, colour: white, outline: 1)

#let one-game = table(
  columns: (1fr, auto, 16mm),
  align: (left + horizon, left + horizon, center + horizon),
  inset: (x: 2mm, y: 0.7mm),
  stroke: 0.8pt + strong-of(game-hue),
  fill: (x, y) => if y == 0 { pale-of(game-hue) },
  text(9pt, tr("<b>Round</b> (cross it off)")), marks(round => numeral(round, 10pt)), text(9pt)[*#tr("Total")*],
  ..(table.cell(align: top, inset: 1.4mm, text(6.5pt, fill: muted, tr("Name"))), marks(_ => star), []) * data.players,
)

#banner(data.game.title, subtitle: tr("Round tally"), colour: game-hue, height: 13mm)
#block(below: 3.5mm, text(9.5pt)[#tr("Colour a star for each round that you win.") *#data.goal*])

#block(height: 1fr, layout(room => {
  let gap = 6mm
  let games = calc.floor((room.height + gap) / (measure(one-game, width: room.width).height + gap))
  stack(spacing: gap, ..(one-game,) * calc.max(1, games))
}))
