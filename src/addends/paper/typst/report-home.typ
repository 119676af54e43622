// A page for each pupil's family. Every verdict has a shape as well as a colour.

#import "theme.typ": *
#import "glyphs.typ": glyph

#show: sheet.with(footer: [Addends · #tr("Printed on {date}", date: data.printed)])

#let tones = (secure: hues.green, unclear: hues.blue, needs_practice: hues.orange, helped: hues.purple)

#let mark(verdict, size) = box(width: size, height: size, baseline: 0.2 * size, align(center + horizon, {
  let colour = strong-of(tones.at(verdict, default: muted))
  if verdict == "secure" {
    glyph("star", size, colour: colour)
  } else if verdict == "unclear" {
    circle(radius: 0.36 * size, fill: colour)
  } else if verdict == "needs_practice" {
    glyph("again", size, colour: colour, outline: 3.2)
  } else if verdict == "helped" {
    glyph("plus", size, colour: colour, outline: 4)
  } else {
    line(length: 0.4 * size, stroke: 0.7pt + hairline)
  }
}))

// `label` is given the count as a large figure, on a line of its own.
#let figure-tile(colour, count, label) = panel(colour, inset: 0.7em, align(center, squeeze(text(
  0.85em,
  label(count, block(spacing: 0.7em, text(2.35em, weight: 800, fill: strong-of(colour), str(count)))),
))))

#let paces = (by_heart: tr("By heart"), works_it_out: tr("Works it out"))

#let skill-table(skills) = table(
  columns: (1fr, auto, auto, auto, auto, auto),
  align: (left, left, right, right, left, left).map(side => side + horizon),
  inset: (x: 0.5em, y: 0.38em),
  stroke: (_, _) => (bottom: 0.5pt + hairline),
  ..(tr("Kind of sum"), tr("Like"), tr("Right first time"), tr("Right with help"), tr("So far"), none).map(title => text(0.8em, fill: muted, title)),
  ..skills.map(skill => (
    text(weight: 500, skill.label),
    skill.example,
    if skill.tries > 0 { tr("{right} of {tries}", right: skill.right, tries: skill.tries) },
    if skill.helped > 0 [#skill.helped],
    [#mark(skill.verdict, 3.6mm) #data.verdicts.at(skill.verdict)],
    if skill.pace != none { text(0.9em, fill: muted, paces.at(skill.pace)) },
  )).flatten(),
)

// 3 + 7 and 7 + 3 are one fact, so the grid is a triangle.
#let fact-grid(facts) = grid(
  columns: (1fr,) * 9,
  rows: (7.2mm,) * 9,
  align: center + horizon,
  ..facts.map(fact => grid.cell(
    x: fact.pair.first() - 1,
    y: fact.pair.last() - 1,
    stroke: 0.5pt + hairline,
    fill: if fact.verdict in tones { pale-of(tones.at(fact.verdict)) },
    stack(spacing: 0.7mm, text(7.5pt, fact.label.replace(" ", "\u{200a}")), mark(fact.verdict, 2.9mm)),
  )),
)

#let key = stack(
  spacing: 1.4mm,
  ..data.verdicts.pairs().map(((verdict, label)) => text(8.5pt)[#mark(verdict, 3.4mm) #label]),
)

#for pupil in data.pupils {
  pagebreak(weak: true)
  banner(person(pupil.name), subtitle: tr("Adding and subtracting"))
  block(height: 1fr, {
    block(below: 0.9em, squeeze(text(fill: muted)[#person(data.class) · #data.period · #tr("Works within {within}", within: pupil.within)]))
    grid(
      columns: (1fr,) * 5,
      column-gutter: 2mm,
      figure-tile(hues.green, pupil.alone, (count, figure) => trn("{figure} sum right alone", "{figure} sums right alone", count, figure: figure)),
      figure-tile(hues.purple, pupil.helped, (count, figure) => trn("{figure} right with help", "{figure} right with help", count, figure: figure)),
      figure-tile(hues.blue, pupil.games, (count, figure) => trn("{figure} game finished", "{figure} games finished", count, figure: figure)),
      figure-tile(hues.orange, pupil.puzzles, (count, figure) => trn("{figure} puzzle done", "{figure} puzzles done", count, figure: figure)),
      figure-tile(hues.pink, pupil.partners, (count, figure) => trn("{figure} playing partner", "{figure} playing partners", count, figure: figure)),
    )
    block(above: 0.8em, text(0.92em, skill-table(pupil.skills)))
    v(0.4em)
    grid(
      columns: (1fr, 1fr),
      column-gutter: 4mm,
      {
        subheading(brand, tr("Adding"))
        box({
          fact-grid(pupil.facts.add)
          place(top + right, dx: -4mm, box(align(left, key)))
        })
      },
      {
        subheading(brand, tr("Subtracting"))
        fact-grid(pupil.facts.subtract)
      },
    )
    v(0.4em)
    grid(
      columns: (1fr, 1fr),
      column-gutter: 4mm,
      {
        subheading(brand, tr("What to try next"))
        set text(0.92em)
        if pupil.guessing {
          par(tr("Recent answers look hurried, so we can’t yet tell what needs practice. Try a few sums together, slowly."))
        } else {
          for (game, skill, example) in pupil.next {
            par(tr("<b>{skill}</b>, like {example}. A good game for this is {game}.", skill: skill, example: box(example), game: game))
          }
          if pupil.next == () { par(tr("Any adding game will keep these sums fresh.")) }
        }
      },
      {
        subheading(brand, tr("Reading this page"))
        text(0.8em, fill: muted)[
          #tr("Only first tries with no help are judged, and recent ones count most. Working a sum out is as right as knowing it by heart.")
          #tr(
            "“{unclear}” and “{unmet}” mean that we can’t tell yet. They are not marks against your child.",
            unclear: data.verdicts.unclear,
            unmet: data.verdicts.not_met,
          )
          #data.meaning
        ]
      },
    )
  })
  block(inset: (y: 3mm), grid(row-gutter: 7mm, columns: 1fr, blank(tr("From the teacher")), blank[]))
}
