// Every combination: a band for each Number, and in it a line for each length.

#import "/paper/typst/theme.typ": *
#import "/paper/typst/glyphs.typ": numeral
#import "lengths.typ": *

#show: sheet.with(margin: (x: 9mm, top: 8mm, bottom: 12mm), footer: imprint(tr("Summing Help")))

#let most-lines-a-side = 56
#let lines-in(numbers) = numbers.map(each => each.lines.len()).sum(default: 0)

#let sides = if lines-in(data.numbers) <= most-lines-a-side { (data.numbers,) } else {
  let imbalance(split) = calc.abs(lines-in(data.numbers.slice(0, split)) - lines-in(data.numbers.slice(split)))
  let split = range(data.numbers.len()).sorted(key: imbalance).first()
  (data.numbers.slice(0, split), data.numbers.slice(split))
}

// A short list is for young players, who might read 12 as twelve, and it has room for signs.
#let sign = if lines-in(data.numbers) <= 30 { "+" } else { "" }

// In ems. Ways of one length line up down the page, so a finger can follow a letter.
#let way-width(length) = 1.2 + 0.585 * length + if sign == "" { 0 } else { 0.66 * (length - 1) }
#let margin-width = 4.6

#let way(letter, digits) = box(width: way-width(digits.len()) * 1em)[
  #box(width: 0.5em, align(right, text(0.72em, fill: muted, letter)))#h(0.16em)#digits.map(str).join(sign)
]

#let band(entry, index, size, line-height) = block(
  width: 100%,
  spacing: 0pt,
  fill: if calc.even(index) { pale-of(game-hue) },
  stroke: if saving { (top: 0.5pt) },
  grid(
    columns: (2.8em, (margin-width - 2.8) * 1em, 1fr),
    rows: line-height,
    align: (center + horizon, left + horizon, left + horizon),
    grid.cell(
      rowspan: entry.lines.len(),
      numeral(entry.number, calc.min(1.7 * size, 0.9 * entry.lines.len() * line-height), colour: strong-of(game-hue)),
    ),
    ..entry.lines.map(line => (
      length-token(line.length, calc.min(1.3 * size, 0.92 * line-height)),
      stack(dir: ltr, ..line.ways.pairs().map(pair => way(..pair))),
    )).flatten(),
  ),
)

#for numbers in sides {
  pagebreak(weak: true)
  banner(
    tr("Summing Help: {first} to {last}", first: numbers.first().number, last: numbers.last().number),
    subtitle: text(8.5pt)[#tr("Find the Number, then how many cards.") \ #tr("Each group of digits is one way to make it.")],
    colour: game-hue,
    height: 11.5mm,
  )
  v(-2mm)
  block(height: 1fr, layout(room => {
    let lines = numbers.map(each => each.lines).flatten()
    let widest = calc.max(..lines.map(line => line.ways.len() * way-width(line.length)))
    let line-height = calc.min(18mm, (room.height - 0.1mm) / lines.len())
    let size = calc.min(28pt, 0.84 * line-height, room.width / (margin-width + widest))
    set text(size)
    for (index, entry) in numbers.enumerate() { band(entry, index, size, line-height) }
  }))
}
