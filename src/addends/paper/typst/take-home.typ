// A game to play at home, above a slip to bring back. One page for each language.

#import "pieces.typ": *

#show: sheet

#let slip(words, total) = block(breakable: false, {
  cut-line
  block(above: 2mm, below: 6mm, grid(
    columns: (1fr, auto),
    align: horizon,
    [#text(9pt, fill: muted, words.slip) \ #text(14pt, weight: 700)[#words.played]],
    text(9pt, fill: muted)[#words.teacher #h(1mm) #text(14pt, tick-box)],
  ))
  grid(
    columns: (3fr, 2fr),
    column-gutter: 6mm,
    row-gutter: 8mm,
    blank(words.name), blank(words.date),
    grid.cell(colspan: 2, blank(words.partner)),
    grid.cell(colspan: 2)[#blank(words.sum) #text(weight: 700, "= " + str(total))],
    grid.cell(colspan: 2, blank(words.signature)),
  )
  v(2mm)
})

#for (language, words, directions) in data.pages {
  set text(lang: language)
  pagebreak(weak: true)
  banner(data.game.title, subtitle: words.subtitle, colour: game-hue)
  fill-page(largest: 12.5pt, {
    par(words.letter)
    par(text(1.15em, weight: 600, directions.goal))
    subheading(game-hue, words.needs)
    par(directions.needs)
    subheading(game-hue, words.steps)
    numbered(game-hue, directions.steps)
    panel(game-hue, align(center + horizon, {
      scene(directions.example, size: 8mm, dir: ltr)
      block(above: 0.9em, directions.example.caption)
    }))
    grid(
      columns: (1fr, 1fr),
      column-gutter: 7mm,
      [#subheading(game-hue, words.ending) #directions.ending],
      [#subheading(game-hue, words.question) #directions.question],
    )
  })
  slip(words, directions.total)
}
