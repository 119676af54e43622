// A plain page for each pupil's family.

#import "theme.typ": *
#import "glyphs.typ": glyph

#show: sheet.with(footer: [Addends · #tr("Printed on {date}", date: data.printed)])
#set text(10pt)

#let star(size) = box(baseline: 0.1 * size, glyph("star", size, colour: strong-of(hues.green)))
#let titled(colour, title) = block(below: 0.7em, text(1.15em, weight: 700, fill: strong-of(colour), title))
#let like((skill, example)) = tr("<b>{skill}</b>, like {example}", skill: skill, example: box(example))
#let halves(..cells) = grid(columns: (1fr, 1fr), column-gutter: 4mm, ..cells)

#let counts(pupil) = {
  let figure(colour, count) = text(1.5em, weight: 800, fill: strong-of(colour), str(count))
  grid(
    columns: (auto,) * 3,
    column-gutter: 1fr,
    trn("{figure} sum right alone", "{figure} sums right alone", pupil.alone, figure: figure(hues.green, pupil.alone)),
    trn("{figure} right with help", "{figure} right with help", pupil.helped, figure: figure(hues.purple, pupil.helped)),
    trn("{figure} game finished", "{figure} games finished", pupil.games, figure: figure(hues.blue, pupil.games)),
  )
}

#let can-do(pupil) = {
  titled(hues.green, tr("What your child can do"))
  set par(spacing: 0.6em)
  for skill in pupil.secure { par[#star(0.9em) #like(skill)] }
  if pupil.secure == () { tr("We are still finding out. That is no mark against your child.") }
}

#let coming-next(pupil) = {
  titled(hues.blue, tr("What comes next"))
  if pupil.guessing {
    tr("Recent answers look hurried, so we can’t yet tell what needs practice. Try a few sums together, slowly.")
  } else if pupil.way == none {
    tr("Any adding game will keep these sums fresh.")
  } else {
    pupil.next.map(like).join(linebreak())
    par(tr("One way to think about <b>{sum}</b>", sum: pupil.way.sum))
    block(above: 0.7em, below: 0.9em, inset: (left: 3mm, y: 0.5mm), stroke: (left: 1.5pt + hairline), {
      (..pupil.way.steps, strong(pupil.way.result)).join(linebreak())
    })
    if pupil.game != none { par(tr("A good game for this is {game}.", game: pupil.game)) }
  }
}

// 3 + 7 and 7 + 3 are one fact, so the grid is a triangle.
#let fact-grid(title, facts) = box({
  place(dx: 28%, text(fill: muted, title))
  grid(
    columns: (1fr,) * 9,
    rows: (4.5mm,) * 9,
    align: center + horizon,
    ..facts.map((((smaller, larger), label, secure)) => grid.cell(
      x: smaller - 1,
      y: larger - 1,
      stroke: 0.5pt + hairline,
      fill: if secure { pale-of(hues.green) },
      text(7pt, label.replace(" ", "") + if secure { star(2.2mm) }),
    )),
  )
})

#let chart(drawn) = pad(left: 5mm, top: 1mm, bottom: 5mm, right: 2mm, block(width: 100%, height: 30mm, {
  let stroke-between(from, to, stroke) = place(line(start: from.map(n => n * 1%), end: to.map(n => n * 1%), stroke: stroke))
  let centred((x, y), body, dx: 0mm, dy: 0mm) = place(
    dx: x * 1% + dx - 10mm,
    dy: y * 1% + dy - 3mm,
    box(width: 20mm, height: 6mm, align(center + horizon, body)),
  )
  set text(7.5pt, fill: muted)
  for (y, score) in drawn.scores {
    stroke-between((0, y), (100, y), 0.4pt + hairline)
    centred((0, y), str(score), dx: -3mm)
  }
  for (x, day) in drawn.dates { centred((x, 100), day, dy: 3mm) }
  let (aim, dots) = (strong-of(hues.green), strong-of(hues.blue))
  if drawn.aim_from != none { stroke-between(drawn.aim_from, drawn.target, (paint: aim, dash: "dashed")) }
  centred(drawn.target, circle(radius: 1.6mm, fill: white, stroke: aim))
  for (from, to) in drawn.joins { stroke-between(from, to, dots) }
  for spot in drawn.points { centred(spot, circle(radius: 0.9mm, fill: dots)) }
}))

#let goal-panel(goal) = panel(brand, halves(
  {
    titled(brand, tr("Our goal"))
    par[*#goal.skill* \ #goal.aim]
    if goal.scores.len() > 1 {
      par(tr("At first, {first} right. Most recently, {latest}.", first: goal.scores.first(), latest: goal.scores.last()))
    }
    if goal.reached { par[#star(0.9em) *#tr("Your child has reached this goal.")*] }
    text(0.85em, fill: muted, tr("Each dot is one week’s ten sums. The dashed line leads to the goal."))
  },
  chart(goal.chart),
))

#for pupil in data.pupils {
  pagebreak(weak: true)
  banner(person(pupil.name), subtitle: tr("Adding and subtracting"), height: 15mm)
  set block(spacing: 5mm)
  squeeze(text(fill: muted)[#person(data.class) · #data.period])
  counts(pupil)
  halves(can-do(pupil), coming-next(pupil))
  if pupil.goal != none { goal-panel(pupil.goal) }
  block({
    titled(hues.green, tr("A star shows a sum that your child is sure of"))
    block(above: 0.7em, below: 1em, text(0.85em, fill: muted, tr("The others may not have been asked often enough to tell.")))
    halves(fact-grid(tr("Adding"), pupil.facts.add), fact-grid(tr("Subtracting"), pupil.facts.subtract))
  })
  tr("At home, ask “How did you work it out?” Fingers are welcome, and there is no hurry.")
  block(height: 1fr, above: 2mm, layout(room => {
    let more = calc.min(int(calc.max(room.height - 16mm, 0mm) / 16mm), 3)
    let notes(label) = (blank(label),) + (blank[],) * more
    grid(rows: 8mm, columns: 1fr, align: bottom, ..notes(tr("From the teacher")), ..notes(tr("We have agreed")))
  }))
}
