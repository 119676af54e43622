// A game's rules, on one side of one sheet.

#import "pieces.typ": *

#let (game, rules, ruling) = (data.game, data.rules, data.ruling)
#let has-rulings = rules.sections.any(section => section.rules.any(rule => rule.ours))
#show: sheet.with(footer: [#imprint(tr("Rules")) #h(1fr) #if has-rulings [#ruling.mark #ruling.note]])

#let worded(rule) = rule.text + if rule.ours { text(fill: muted, sym.wj + ruling.mark) }

#let section(section, pictured) = block(breakable: false, width: 100%, below: 1.3em, {
  subheading(game-hue, section.title)
  let marker(index) = if section.steps {
    move(dy: -0.27em, block(height: 0.7em, token(game-hue, 1.25em, str(index + 1))))
  } else { text(fill: strong-of(game-hue), weight: 800, sym.bullet) }
  grid(
    columns: (auto, 1fr),
    column-gutter: 0.5em,
    row-gutter: 0.85em,
    ..section.rules.enumerate().map(((index, rule)) => (marker(index), worded(rule))).flatten(),
  )
  if pictured and section.scene not in (none, rules.example) {
    panel(game-hue, inset: 0.7em, align(center, {
      scene(section.scene, size: if section.scene.board { 5.5mm } else { 6.5mm })
      block(above: 0.8em, text(0.85em, section.scene.caption))
    }))
  }
})

// Two columns of whole sections, as near in height as they can be.
#let balanced(blocks) = layout(room => {
  let gutter = 7mm
  let heights = blocks.map(each => measure(each, width: (room.width - gutter) / 2).height)
  let taller(split) = calc.max(heights.slice(0, split).sum(default: 0pt), heights.slice(split).sum(default: 0pt))
  let split = range(blocks.len() + 1).rev().sorted(key: taller).first()
  grid(columns: (1fr, 1fr), column-gutter: gutter, blocks.slice(0, split).join(), blocks.slice(split).join())
})

#let tips = panel(hues.orange, breakable: false, {
  subheading(hues.orange, tr("Tips"))
  list(spacing: 0.85em, ..data.tips)
})

#banner(
  game.title,
  colour: game-hue,
  subtitle: [
    #tr("{fewest}–{most} players", fewest: game.players.first(), most: game.players.last()) \
    #tr("Ages {youngest}–{oldest}", youngest: game.ages.first(), oldest: game.ages.last())
  ],
)

#let page-of-rules(pictured) = {
  block(below: 0.9em, text(1.2em, weight: 600, rules.goal))
  panel(game-hue, below: 1.3em, grid(
    columns: (auto, 1fr),
    column-gutter: 7mm,
    align: horizon,
    scene(rules.example, size: 8.5mm),
    [#subheading(game-hue, tr("For example")) #rules.example.caption],
  ))
  balanced(rules.sections.map(each => section(each, pictured)) + if data.tips != () { (tips,) })
  if data.house_rules != () {
    text(0.85em, fill: muted)[*#tr("House rules on this sheet.")* #data.house_rules.join(" · ")]
  }
}

// The sections' own pictures go in if they leave the type large enough for a child.
#block(height: 1fr, layout(room => block(..room, {
  let pictured = measure(text(10.5pt, page-of-rules(true)), width: room.width).height <= room.height
  fill-page(page-of-rules(pictured))
})))
