// A page for each pupil: their sums, a line for a grown-up, and a game. Each has its own language.

#import "pieces.typ": *

#show: sheet

#let answer-box = box(width: 14mm, height: 11.5mm, baseline: 3.5mm, radius: 2mm, stroke: 0.9pt + ink)

// Typst lays out once what is the same on many pages, so the name and sums are kept out of this.
#let for-the-family(words, directions, hue) = block(width: 100%, height: 163mm, {
  panel(brand)[
    #text(weight: 700, fill: strong-of(brand), words.parent) \
    #words.letter #words.help
  ]
  block(above: 7mm, below: 3mm, text(16pt, weight: 700, fill: strong-of(hue), words.game))
  block(below: 6mm, text(11.5pt, weight: 600, directions.goal))
  grid(
    columns: (3fr, 2fr),
    column-gutter: 7mm,
    [
      #subheading(hue, words.needs) #directions.needs
      #subheading(hue, words.steps) #numbered(hue, directions.steps, gap: 1em)
    ],
    [
      #panel(hue, align(center, {
        scene(directions.example, size: 6.5mm)
        block(above: 0.9em, directions.example.caption)
      }))
      #subheading(hue, words.ending) #directions.ending
      #subheading(hue, words.question) #directions.question
    ],
  )
  place(bottom, text(13pt, weight: 600)[#box(baseline: 15%, tick-box) #h(1mm) #words.played])
})

#for page in data.pages {
  set text(lang: page.language.split("-").first())
  pagebreak(weak: true)
  banner(person(page.name), subtitle: box(width: 40mm, page.words.due), height: 16mm)
  block(height: 1fr, below: 4mm, {
    set text(18pt, weight: 500)
    grid(columns: (1fr,) * 3, rows: (1fr,) * 4, align: horizon, ..page.sums.map(sum => sum.join(answer-box)))
  })
  for-the-family(page.words, page.directions, hues.at(page.colour))
}
