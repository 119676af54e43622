// The small pictures on cards, on a 24-unit square. They are the same as on the screen.

#import "theme.typ": ink, saving

#let filled = (
  spades: "M12 2C9 7 3 9 3 14c0 4 5 5 8 2l-2 6h6l-2-6c3 3 8 2 8-2 0-5-6-7-9-12z",
  hearts: "M12 22C8 17 2 13 2 8c0-6 8-7 10-1 2-6 10-5 10 1 0 5-6 9-10 14z",
  diamonds: "M12 1l9 11-9 11-9-11z",
  clubs: "M9 22l2-6a5 5 0 1 1-3-7 5 5 0 1 1 8 0 5 5 0 1 1-3 7l2 6z",
  star: "M12 1.5l3.2 6.8 7.3 1-5.3 5.2 1.3 7.5-6.5-3.6L5.5 22l1.3-7.5-5.3-5.2 7.3-1z",
  crown: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 14H4z",
  pointer: "M3 6h18l-9 14z",
)
#let drawn = (
  plus: "M12 5v14M5 12h14",
  equals: "M5 8.5h14M5 15.5h14",
  next: "M3 12h17M13 5l7 7-7 7",
  skip: "M3 18C4 4 19 4 20 17M15 14l5 4 3-6M12 18h0",
  reverse: "M4 8h16l-4-4M20 16H4l4 4",
  again: "M20 13a8 8 0 1 1-3-7.2M18 1.5V7h-5.5",
  draw: "M7 2h10v10H7zM12 16v6M8.5 19l3.5 3.5 3.5-3.5",
  give: "M2 7h8v12H2zM6 4h7v4M14 14h8M18.5 10l4 4-4 4",
  keep: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  scissors: "M8.5 8.5 22 19M8.5 15.5 22 5M6 4a3 3 0 1 0 .1 0M6 14a3 3 0 1 0 .1 0",
)

// `outline` is the width of a line round a filled picture, or of a drawn one's own line.
#let glyph(name, size, colour: ink, outline: none) = {
  let paint = if name in filled {
    let edge = if outline != none { " stroke='" + ink.to-hex() + "' stroke-width='" + str(outline) + "'" }
    "fill='" + colour.to-hex() + "'" + edge
  } else {
    "fill='none' stroke='" + colour.to-hex() + "' stroke-width='" + str(if outline == none { 2.2 } else { outline }) + "'"
  }
  let svg = (
    "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-1 -1 26 26' stroke-linecap='round' stroke-linejoin='round'>",
    "<path " + paint + " d='" + (filled + drawn).at(name) + "'/></svg>",
  )
  box(image(bytes(svg.join()), format: "svg", width: size))
}

// A lone 6 or 9 stands on a bar, so that it reads the same from across the table.
#let numeral(value, size, colour: ink) = {
  let weight = if saving and size > 40pt { 400 } else { 700 }
  let figure = box(text(size, weight: weight, fill: colour, str(value)))
  if str(value) not in ("6", "9") { return figure }
  box({
    figure
    place(top + center, dy: 0.78 * size, rect(width: 0.52 * size, height: 0.085 * size, radius: 50%, fill: colour))
  })
}

#let ten-frame(count, cell, colour: ink) = box(
  radius: 0.22 * cell,
  stroke: 0.06 * cell + colour,
  fill: white,
  grid(
    columns: (cell,) * 5,
    rows: (cell,) * 2,
    align: center + horizon,
    stroke: (x, y) => (left: if x > 0 { 0.03 * cell + colour }, top: if y > 0 { 0.03 * cell + colour }),
    ..range(10).map(place => if place < count { circle(radius: 0.32 * cell, fill: colour) }),
  ),
)

#let cut-line = grid(
  columns: (auto, 1fr),
  column-gutter: 1mm,
  align: horizon,
  glyph("scissors", 5mm), line(length: 100%, stroke: (paint: ink, thickness: 0.6pt, dash: "dashed")),
)
