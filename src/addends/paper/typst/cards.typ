// Poker-size cards, and the sheets that they are cut from.

#import "theme.typ": *
#import "glyphs.typ": *

#let card-width = 2.5in
#let card-height = 3.5in

// The white border forgives a crooked cut, or a back that prints a little off its front.
#let card(colour, body, fill: auto) = block(width: card-width, height: card-height, inset: 3mm, block(
  width: 100%,
  height: 100%,
  radius: 4mm,
  fill: if fill == auto { pale-of(colour) } else { fill },
  stroke: if saving { 0.7pt } else { 1.6pt + colour },
  body,
))

// An index in every corner, so that a hand fans either way.
#let corners(index) = for side in (left, right) {
  let mark = pad(x: 1mm, y: 2.6mm, box(width: 9.5mm, align(center, index)))
  place(top + side, mark)
  place(bottom + side, rotate(180deg, mark))
}

#let card-back(colour, symbol, title) = card(colour, fill: if not saving { colour }, {
  if not saving {
    let pattern = grid(
      columns: (1fr,) * 5,
      rows: (1fr,) * 7,
      align: center + horizon,
      ..range(35).map(place => if calc.even(place) { glyph(symbol, 7mm, colour: colour.lighten(28%), outline: 4) }),
    )
    place(block(width: 100%, height: 100%, inset: 1.5mm, pattern))
  }
  place(center + horizon, circle(radius: 20mm, fill: white, stroke: if saving { 0.7pt }))
  place(center + horizon, dy: -5mm, logo(17mm))
  place(center + horizon, dy: 8.5mm, text(11.5pt, weight: 800, fill: strong-of(colour), title))
})

// Nine upright cards would leave Letter no room for crop marks, so it takes eight on their sides.
#let (across, down, turn) = if paper.size == "a4" { (3, 3, 0deg) } else { (2, 4, 90deg) }
#let cell = if turn == 0deg { (width: card-width, height: card-height) } else {
  (width: card-height, height: card-width)
}
#let origin = (
  x: (page-size.width - across * cell.width) / 2,
  y: (page-size.height - down * cell.height) / 2,
)

#let crop-marks(rows) = {
  let gap = 0.6mm
  let mark(x, y, angle, length) = place(dx: x, dy: y, line(angle: angle, length: length, stroke: 0.4pt + black))
  let reach(margin) = calc.min(4mm, margin - unprintable - gap - 0.2mm)
  let (right-edge, bottom-edge) = (origin.x + across * cell.width, origin.y + rows * cell.height)
  let columns-at = range(across + 1).map(column => origin.x + column * cell.width)
  let rows-at = range(rows + 1).map(row => origin.y + row * cell.height)
  for x in columns-at {
    mark(x, origin.y - gap, -90deg, reach(origin.y))
    mark(x, bottom-edge + gap, 90deg, reach(origin.y))
  }
  for y in rows-at {
    mark(origin.x - gap, y, 180deg, reach(origin.x))
    mark(right-edge + gap, y, 0deg, reach(origin.x))
    // The first cuts take the outer marks away, so the corners are marked as well.
    for x in columns-at {
      place(dx: x - 1mm, dy: y, line(length: 2mm, stroke: 0.3pt + luma(140)))
      place(dx: x, dy: y - 1mm, line(angle: 90deg, length: 2mm, stroke: 0.3pt + luma(140)))
    }
  }
}

// A sheet turns over its long edge, so a back belongs in the mirror image of its front's place.
#let lay-out(cards, mirrored: false) = for (index, card) in cards.enumerate() {
  let (column, row) = (calc.rem(index, across), calc.quo(index, across))
  place(
    dx: origin.x + (if mirrored { across - 1 - column } else { column }) * cell.width,
    dy: origin.y + row * cell.height,
    rotate(if mirrored { -turn } else { turn }, reflow: true, card),
  )
}

#let card-sheets(cards, caption, back: none) = {
  show: sheet.with(margin: 0mm)
  let sheets = cards.chunks(across * down)
  for (index, fronts) in sheets.enumerate() {
    page({
      crop-marks(calc.ceil(fronts.len() / across))
      lay-out(fronts)
      for (column, words) in (caption, tr("Sheet {number} of {total}", number: index + 1, total: sheets.len())).enumerate() {
        let note = box(width: cell.width - 6mm, squeeze(text(6pt, fill: muted, words)))
        place(dx: origin.x + column * cell.width + 3mm, dy: origin.y - 3.5mm, note)
      }
    })
    if paper.duplex { page(if back != none { lay-out((back,) * fronts.len(), mirrored: true) }) }
  }
}
