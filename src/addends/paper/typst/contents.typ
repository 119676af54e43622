// The lid of the box: what is in the file, how to print it, and what to gather.

#import "theme.typ": *

#let game = data.game
#show: sheet.with(footer: imprint(tr("Contents")))

// With duplex, every copy is padded to whole sheets.
#let sides(pages) = if paper.duplex { pages + calc.rem(pages, 2) } else { pages }

#let lines = {
  let next = sides(1) + 1
  for part in data.parts {
    let last = next + part.copies * sides(part.pages) - 1
    (
      tick-box,
      part.title,
      [#part.copies],
      [#(part.copies * if paper.duplex { calc.ceil(part.pages / 2) } else { part.pages })],
      if last == next [#next] else [#next–#last],
    )
    next = last + 1
  }
}

#banner(game.title, subtitle: tr("Print and play"), colour: game-hue, height: 22mm)

#fill-page(largest: 13pt, {
  grid(
    columns: (auto, 1fr),
    column-gutter: if game.picture != none { 7mm } else { 0mm },
    align: horizon,
    if game.picture != none { block(radius: 4mm, clip: true, art(game.picture, width: 90mm)) },
    {
      par(text(1.25em, weight: 600, data.goal))
      par(tr("{preset} game for {seating}.", preset: game.preset, seating: data.seating))
      if data.house_rules != () { par(text(0.9em, fill: muted, data.house_rules.join(" · "))) }
    },
  )
  if data.parts != () {
    subheading(game-hue, tr("In this file"))
    table(
      columns: (auto, 1fr, auto, auto, auto),
      align: (left, left, right, right, right).map(side => side + horizon),
      inset: (x: 0.6em, y: 0.6em),
      stroke: (_, _) => (bottom: 0.5pt + hairline),
      ..([], tr("Part"), tr("Copies"), tr("Sheets"), tr("Pages")).map(text.with(0.85em, fill: muted)),
      ..lines,
    )
  }
  if data.things != () {
    subheading(game-hue, tr("To gather"))
    grid(columns: 2, gutter: 0.7em, align: horizon, ..data.things.map(thing => (pad(left: 0.6em, tick-box), thing)).flatten())
  }
  subheading(game-hue, tr("Printing"))
  list(
    spacing: 0.9em,
    tr("Every copy is already in this file, so print it once."),
    tr("Choose {paper} paper and <b>actual size</b> (100%), not “fit to page”.", paper: if paper.size == "a4" { "A4" } else { tr("Letter") }),
    if paper.duplex { tr("Print on <b>both sides</b>, turning on the long edge.") } else [
      #tr("Print on <b>one side</b>.")
      #for part in data.parts.filter(part => part.two_sided) [
        #tr("“{part}” can go on the two sides of one sheet, if you print its pages separately.", part: part.title)
      ]
    ],
    tr("Boards and cards last longer on thick paper, or laminated."),
  )
  v(0.6em)
  let ends = (left: 0.8pt + ink, right: 0.8pt + ink, bottom: 0.8pt + ink)
  grid(
    columns: 2,
    column-gutter: 3mm,
    align: bottom,
    box(width: 100mm, height: 2.5mm, stroke: ends), text(0.85em, fill: muted, tr("At the right size, this line is 10 cm long.")),
  )
})
