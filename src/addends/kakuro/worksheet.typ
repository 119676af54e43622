#import "/paper/typst/theme.typ": *

#let side = str(data.size)
#let subtitle = data.level + " · " + side + " × " + side
#show: sheet.with(footer: tr("Addends · Kakuro · {puzzles} · seed {seed}", puzzles: subtitle, seed: data.seed))

#let colour = hues.purple
#let shade = if saving { luma(228) } else { colour.lighten(80%) }

#let square(digit, down, across, width) = box(width: width, height: width, {
  if digit > 0 {
    if data.answers { align(center + horizon, text(width * 0.58, weight: 600, str(digit))) }
  } else if down + across > 0 {
    set text(width * 0.36, weight: 600)
    let inset = width * 0.08
    place(line(start: (0pt, 0pt), end: (width, width), stroke: 0.5pt + ink))
    if across > 0 { place(top + right, dx: -inset, dy: inset * 1.5, str(across)) }
    if down > 0 { place(bottom + left, dx: inset, dy: -inset * 1.5, str(down)) }
  }
})

#let board(number, squares) = layout(room => {
  let label = 6mm
  let width = calc.min(room.width, room.height - label, data.size * 17mm) / data.size
  align(center, block(width: width * data.size, breakable: false, {
    set align(left)
    block(height: label, spacing: 0pt, text(weight: 700, fill: strong-of(colour))[#tr("Puzzle {number}", number: number)])
    block(spacing: 0pt, stroke: 1.4pt + ink, grid(
      columns: (width,) * data.size,
      stroke: 0.5pt + ink,
      fill: (x, y) => if squares.at(y * data.size + x).first() == 0 { shade },
      ..squares.map(each => square(..each, width)),
    ))
  }))
})

#let introduction = if data.answers { banner(tr("Kakuro: answer key"), subtitle: subtitle, colour: colour) } else {
  banner(tr("Kakuro"), subtitle: subtitle, colour: colour)
  grid(columns: (2fr, 1fr), column-gutter: 6mm, blank(tr("Name")), blank(tr("Date")))
  [#tr("Write a digit from 1 to 9 in each white square. Each run of squares adds up to its clue: on its left for a run across, above it for a run down.")
    #strong(tr("No digit comes twice in a run."))]
}

#let (columns, rows) = if data.answers {
  if data.size <= 6 { (3, 4) } else { (2, 3) }
} else if data.per_page == 2 { (1, 2) } else { (2, calc.quo(data.per_page, 2)) }

#for some in data.puzzles.enumerate(start: 1).chunks(columns * rows) {
  pagebreak(weak: true)
  introduction
  block(height: 1fr, width: 100%, above: 5mm, grid(
    columns: (1fr,) * columns,
    rows: (1fr,) * rows,
    column-gutter: 8mm,
    row-gutter: 4mm,
    ..some.map(each => board(..each)),
  ))
}
