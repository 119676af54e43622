// Small cards and dice, for worked pictures.

#import "theme.typ": *
#import "glyphs.typ": *

#let suits = (C: "clubs", D: "diamonds", H: "hearts", S: "spades")
#let suit-colour(suit) = strong-of(if suit in ("hearts", "diamonds") { hues.red } else { ink })
// Each Digit card has the colour that it has on the screen.
#let digit-fill(face) = if saving { white } else if face == "W" {
  gradient.linear(..("#ffb4a6", "#ffe38c", "#a3ecc3", "#a3d3ff", "#dcc0ff").map(rgb), angle: 60deg, space: rgb)
} else {
  rgb(("#ffb9ac", "#ffd199", "#fff09a", "#bdeea8", "#a5e9ee", "#b9d0ff", "#dcc3ff", "#ffc2e2", "#e6dccb").at(int(face) - 1))
}
#let action-glyphs = (give2: "give", draw1: "draw")

// The places of a face's pips on a three-by-three grid, counted in reading order.
#let pips = ("4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")

#let die(face, size) = box(width: size, height: size, radius: 22%, fill: white, stroke: 0.05 * size + ink, {
  for place-of-pip in pips.at(int(face) - 1).clusters().map(int) {
    let (across, down) = (calc.rem(place-of-pip, 3), calc.quo(place-of-pip, 3))
    let offset(step) = (0.16 + 0.25 * step) * size
    place(top + left, dx: offset(across), dy: offset(down), circle(radius: 0.09 * size, fill: ink))
  }
})

#let big-die(face, size) = box(width: size, height: size, {
  let outline = "M50 2 93 26v48L50 98 7 74V26zM50 12 85 72H15zM50 2v10L7 26l8 46-8 2M50 12l43 14-8 46 8 2M15 72l35 26 35-26"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'><path stroke-width='2.5' stroke-linejoin='round' stroke='INK' fill='SUN' d='PATH'/></svg>"
  picture(svg.replace("INK", ink.to-hex()).replace("SUN", sun.to-hex()).replace("PATH", outline), width: size)
  place(center + horizon, dy: 0.04 * size, numeral(face, 0.3 * size))
})

#let small-card(size, colour, fill: white, ..contents) = box(
  width: size,
  height: 1.36 * size,
  radius: 14%,
  fill: fill,
  stroke: 0.045 * size + strong-of(colour),
  align(center + horizon, stack(spacing: 0.14 * size, ..contents)),
)

#let empty-place(width, height, colour: muted, body) = box(
  width: width,
  height: height,
  radius: 1.5mm,
  stroke: (paint: strong-of(colour), thickness: 1pt, dash: "dashed"),
  fill: white,
  align(center + horizon, body),
)

#let draw-piece(kind, face, size) = if kind == "die" {
  die(face, size)
} else if kind == "target" {
  big-die(face, 1.5 * size)
} else if kind == "sign" {
  text(0.55 * size, weight: 700, face)
} else if kind == "card" {
  let suit = suits.at(face.last())
  let colour = suit-colour(suit)
  small-card(size, ink, numeral(face.slice(0, -1), 0.6 * size, colour: colour), glyph(suit, 0.45 * size, colour: colour))
} else if kind == "number" {
  let sign = if face in action-glyphs { glyph(action-glyphs.at(face), 0.7 * size) } else { numeral(face, 0.6 * size) }
  small-card(size, ink, fill: sun, sign)
} else {
  let sign = if face == "W" { glyph("star", 0.7 * size, colour: white, outline: 1.8) } else { numeral(face, 0.8 * size) }
  small-card(size, ink, fill: digit-fill(face), sign)
}

#let piece(piece, size, among-dice) = {
  let drawing = if piece.kind == "slot" {
    empty-place(size, if among-dice { size } else { 1.36 * size }, text(0.5 * size, fill: muted, "?"))
  } else {
    draw-piece(piece.kind, piece.face, size)
  }
  if not piece.marked { return drawing }
  box(outset: 0.12 * size, radius: 0.3 * size, fill: sun, stroke: 0.04 * size + ink, drawing)
}

// A rule text's `Scene`, without its caption.
#let scene(scene, size: 9mm, dir: ttb) = {
  let among-dice = scene.rows.flatten().any(each => each.kind == "die")
  if scene.board {
    let side = scene.rows.len()
    let cell = calc.min(1.4, 5.2 / side) * size
    return grid(
      columns: (cell,) * side,
      rows: cell,
      align: center + horizon,
      fill: white,
      stroke: 0.6pt + muted,
      ..scene.rows.flatten().map(each => if each.kind != "slot" { piece(each, 0.7 * cell, true) }),
    )
  }
  let row(pieces) = grid(
    columns: pieces.len(),
    column-gutter: 0.26 * size,
    align: horizon,
    ..pieces.map(each => piece(each, size, among-dice)),
  )
  stack(dir: dir, spacing: if dir == ttb { 0.4 * size } else { 1.3 * size }, ..scene.rows.map(row))
}
