// The Playing Field. Digits overlap like a hand, each under its own step of the length track.

#import "/paper/typst/cards.typ": *
#import "lengths.typ": *

#show: sheet.with(landscape: true, margin: 7mm)

#let (width, gap, track) = (263mm, 1.8mm, 14mm)
#let step = calc.min(card-width + 3mm, (width - card-width) / (data.longest - 1))

#let card-place(colour, body, ..shape) = block(
  width: card-width,
  height: card-height,
  radius: 4mm,
  inset: 4mm,
  fill: pale-of(colour),
  stroke: 1.2pt + strong-of(colour),
  ..shape,
  body,
)

#let named-place(colour, symbol, name, ..shape) = card-place(colour, ..shape, align(center + horizon, stack(
  spacing: 4mm,
  glyph(symbol, 17mm, colour: strong-of(colour), outline: if saving { 1.2 } else { 3 }),
  text(16pt, weight: 700, fill: strong-of(colour), name),
)))

#let title = solid(game-hue, width: 100%, height: card-height, radius: 4mm, inset: 5mm, align(left + top, {
  logo(15mm)
  block(above: 3mm, text(27pt, weight: 800, data.game.title))
  block(above: 3mm, text(13pt, weight: 600, tr("Playing Field")))
  align(bottom, text(9.5pt)[
    #tr("The pointer shows how many different digits must add up to the Number.")

    #tr("Keep used cards beside the field, in two piles.")
  ])
}))

#let track-step(length) = box(width: step, height: track, inset: (left: 2mm), align(left + horizon, {
  set text(8.5pt, weight: 600)
  let number = length-token(length, 11mm)
  trn("{number} card", "{number} cards", length, number: number)
  if length == data.start { place(left + bottom, dx: 12mm, dy: -1.6mm, text(weight: 800, tr("START"))) }
}))

#let row-width = (data.longest - 1) * step + card-width

#align(center + horizon, stack(
  spacing: gap,
  grid(
    columns: (width - 3 * (card-width + 2.5mm),) + (card-width,) * 3,
    column-gutter: 2.5mm,
    title,
    named-place(hues.orange, "equals", tr("Number deck")),
    named-place(ink, "again", fill: if not saving { sun.lighten(35%) }, stroke: 2.4pt + ink)[#tr("The Number")],
    named-place(hues.teal, "plus", tr("Digit deck")),
  ),
  block(width: row-width, height: track, radius: 50%, stroke: 1.2pt + ink, {
    place(left + horizon, dx: 5mm, text(12pt, weight: 700, tr("Length")))
    for length in range(data.shortest, data.longest + 1) {
      place(left + horizon, dx: (length - 1) * step, track-step(length))
    }
  }),
  block(width: row-width, height: card-height, for position in range(1, data.longest + 1) {
    let colour = if position < data.shortest { hues.pink } else { length-hue(position) }
    let sign = if position > 1 { glyph("plus", 9mm, colour: strong-of(colour)) }
    place(left + top, dx: (position - 1) * step, card-place(colour, {
      place(left + top, text(10pt, weight: 600, fill: strong-of(colour))[#tr("Digit {number}", number: position)])
      place(left + horizon, sign)
    }))
  }),
))
