// A page for each pupil's family. Every verdict has a shape as well as a colour.

#import "theme.typ": *
#import "glyphs.typ": glyph

#show: sheet.with(footer: [Addends · #tr("Printed on {date}", date: data.printed)])

#let tones = (secure: hues.green, unclear: hues.blue, needs-practice: hues.orange)

#let mark(verdict, size) = box(width: size, height: size, baseline: 0.2 * size, align(center + horizon, {
  let colour = strong-of(tones.at(verdict, default: muted))
  if verdict == "secure" {
    glyph("star", size, colour: colour)
  } else if verdict == "unclear" {
    circle(radius: 0.36 * size, fill: colour)
  } else if verdict == "needs-practice" {
    glyph("again", size, colour: colour, outline: 3.2)
  } else if verdict == "too-few" {
    circle(radius: 0.32 * size, stroke: 0.7pt + colour)
  } else {
    line(length: 0.4 * size, stroke: 0.7pt + hairline)
  }
}))

// `label` is given the count as a large figure, on a line of its own.
#let figure-tile(colour, count, label) = panel(colour, inset: 0.7em, align(center, squeeze(text(
  0.85em,
  label(count, block(spacing: 0.7em, text(2.35em, weight: 800, fill: strong-of(colour), str(count)))),
))))

#let skill-table(skills) = table(
  columns: (1fr, auto, auto, auto, auto),
  align: (left, left, right, right, left).map(side => side + horizon),
  inset: (x: 0.6em, y: 0.5em),
  stroke: (_, _) => (bottom: 0.5pt + hairline),
  ..(tr("Kind of sum"), tr("Like"), tr("Right first time"), tr("With help"), tr("So far")).map(text.with(0.8em, fill: muted)),
  ..skills.map(skill => (
    text(weight: 500, skill.label),
    skill.example,
    if skill.tries > 0 { tr("{right} of {tries}", right: skill.right, tries: skill.tries) },
    if skill.helped > 0 [#skill.helped],
    [#mark(skill.verdict, 3.8mm) #data.verdicts.at(skill.verdict)],
  )).flatten(),
)

// 3 + 7 and 7 + 3 are one fact, so the grid is a triangle.
#let fact-grid(facts) = {
  let largest = calc.max(..facts.map(fact => fact.addends.last()))
  let label(x, y, number) = grid.cell(x: x, y: y, text(8.5pt, weight: 700, str(number)))
  grid(
    columns: (5mm,) + (10mm,) * largest,
    rows: (8.6mm,) * largest + (5mm,),
    align: center + horizon,
    grid.cell(x: 0, y: largest, text(weight: 700, "+")),
    ..range(1, largest + 1).map(n => (label(0, n - 1, n), label(n, largest, n))).flatten(),
    ..facts.map(fact => grid.cell(
      x: fact.addends.first(),
      y: fact.addends.last() - 1,
      stroke: 0.5pt + hairline,
      fill: if fact.verdict in tones { pale-of(tones.at(fact.verdict)) },
      stack(spacing: 0.8mm, mark(fact.verdict, 3.4mm), if fact.tries > 0 { text(7pt)[#fact.right/#fact.tries] }),
    )),
  )
}

#let key = stack(spacing: 1.4mm, ..data.verdicts.pairs().map(((verdict, label)) => text(8.5pt)[#mark(verdict, 3.6mm) #label]))

#for pupil in data.pupils {
  pagebreak(weak: true)
  banner(person(pupil.name), subtitle: tr("Adding report"))
  block(height: 1fr, {
    block(below: 1em, squeeze(text(fill: muted)[#person(data.class) · #data.period]))
    grid(
      columns: (1fr,) * 4,
      column-gutter: 3mm,
      figure-tile(hues.purple, pupil.games, (count, figure) => trn("{figure} game finished", "{figure} games finished", count, figure: figure)),
      figure-tile(hues.green, pupil.right_sums, (count, figure) => trn("{figure} right sum", "{figure} right sums", count, figure: figure)),
      figure-tile(hues.blue, pupil.puzzles, (count, figure) => trn("{figure} puzzle or practice", "{figure} puzzles and practices", count, figure: figure)),
      figure-tile(hues.pink, pupil.partners, (count, figure) => trn("{figure} classmate played with", "{figure} classmates played with", count, figure: figure)),
    )
    subheading(brand, tr("Kinds of sum"))
    skill-table(pupil.skills)
    v(1em)
    grid(
      columns: (auto, 1fr),
      column-gutter: 6mm,
      {
        subheading(brand, tr("Addition facts"))
        box({
          fact-grid(pupil.facts)
          place(top + right, box(align(left, key)))
        })
      },
      {
        subheading(brand, tr("What to try next"))
        for (game, skill, example) in pupil.next { 
          par(tr("<b>{skill}</b>, like {example}. A good game for this is {game}.", skill: skill, example: box(example), game: game))
        }
        if pupil.next == () { par(tr("Any adding game will keep these sums fresh.")) }
        subheading(brand, tr("Reading this page"))
        text(0.85em, fill: muted)[
          #tr("Only first tries with no help are judged, and 3/4 means 3 right in 4 such tries. Speed is not judged.")
          #tr(
            "“{unclear}”, “{few}” and “{unmet}” mean that more play is needed before we can tell. They are not marks against your child.",
            unclear: data.verdicts.unclear,
            few: data.verdicts.too-few,
            unmet: data.verdicts.not-met,
          )
        ]
      },
    )
  })
  block(inset: (y: 3mm), grid(row-gutter: 7mm, columns: 1fr, blank(tr("From the teacher")), blank[]))
}
