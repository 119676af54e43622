// What every printed page shares: the inputs, the screen's colours and type, and the heading.

#import "language.typ": catalogue, tr, trn

#let paper = json(bytes(sys.inputs.paper))
#let data = json(bytes(sys.inputs.data))

#let saving = paper.ink == "black"
#let ink = if saving { black } else { rgb("#33254a") }
#let muted = if saving { luma(70) } else { rgb("#5e5273") }
#let hairline = if saving { luma(130) } else { rgb("#b9afc8") }
#let sun = if saving { white } else { rgb("#ffc93c") }
#let hues = (
  red: rgb("#c2361f"),
  orange: rgb("#a85100"),
  green: rgb("#1a7540"),
  teal: rgb("#09726e"),
  blue: rgb("#235ec2"),
  purple: rgb("#7043bf"),
  pink: rgb("#b82a72"),
)
#let brand = hues.purple

// A colour for lines and type, and a pale area of it. Saving ink, they are black and white.
#let strong-of(colour) = if saving { black } else { colour }
#let pale-of(colour) = if saving { white } else { oklch(95%, 0.035, oklch(colour).components().at(2)).rgb() }

// Tells neighbouring players, or digits, apart.
#let nth-hue(index) = {
  let order = ("red", "blue", "green", "purple", "orange", "teal", "pink")
  hues.at(order.at(calc.rem(index, order.len())))
}

// Home printers leave up to a quarter of an inch at each edge.
#let unprintable = 6.35mm
#let page-size = if paper.size == "a4" { (width: 210mm, height: 297mm) } else { (width: 8.5in, height: 11in) }

#let sheet(body, margin: 13mm, landscape: false, lang: catalogue.code.split("-").first(), footer: none) = {
  set page(
    ..page-size,
    flipped: landscape,
    margin: margin,
    footer-descent: 2.5mm,
    footer: if footer != none { text(7pt, fill: muted, footer) },
  )
  // The others are for Greek and Cyrillic, where Typst's own choice might have serifs.
  set text(font: ("Lexend", "Noto Sans", "Segoe UI", "Helvetica Neue"))
  set text(size: 10.5pt, fill: ink, lang: lang)
  set par(leading: 0.6em, spacing: 0.9em)
  show heading: set text(weight: 700)
  body
}

// Someone's name, kept apart from the text around it and set in its own direction.
#let person(name) = {
  let right-to-left = name.contains(regex("^\P{L}*[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}]"))
  box(text(dir: if right-to-left { rtl } else { ltr }, name))
}

#let picture(svg, ..size) = image(bytes(svg), format: "svg", ..size)

// The screen's art. Saving ink, only its dark lines are left, as in a colouring book.
#let art(svg, ..size) = {
  let outline(found) = {
    let (property, colour) = found.captures
    let dark = luma(rgb(colour)).components().first() < 30%
    property + "=\"" + if dark { "#000" } else if property == "fill" { "#fff" } else { "#999" } + "\""
  }
  picture(if saving { svg.replace(regex("(fill|stroke)=\"(#\w+)\""), outline) } else { svg }, ..size)
}

#let logo(size) = art(read("/web/static/art/logo.svg"), width: size)

// One line, scaled down if it would be wider than its container.
#let squeeze(body) = layout(room => {
  let width = measure(body).width
  let factor = calc.min(1, room.width / calc.max(width, 1pt))
  scale(factor * 100%, reflow: true, box(width: width + 0.1pt, body))
})

// A name in bold: on one line if that stays legible, or else on several small ones.
#let fitted-name(name, size) = layout(room => {
  let bold = text.with(weight: 700)
  if measure(bold(size, person(name))).width < 1.5 * room.width { return squeeze(bold(size, person(name))) }
  set par(leading: 0.4em)
  // A line can break between boxes, and so inside a word that is too long for one.
  show regex("[^\s-]{18}"): box
  bold(size * if name.clusters().len() > 50 { 0.48 } else { 0.62 }, person(name))
})

// The rest of the page, in the largest type with which `body` still fits it.
#let fill-page(body, largest: 13pt) = block(height: 1fr, width: 100%, layout(room => {
  let (low, high) = (6pt, largest)
  for _ in range(5) {
    let size = (low + high) / 2
    if measure(text(size, body), width: room.width).height <= room.height { low = size } else { high = size }
  }
  text(low, body)
}))

// White on a colour. Saving ink, black in an outline.
#let solid(colour, body, ..shape) = box(
  fill: if not saving { colour },
  stroke: if saving { 0.8pt },
  ..shape,
  text(fill: if saving { black } else { white }, body),
)

#let token(colour, size, body) = solid(
  colour,
  width: size,
  height: size,
  radius: 50%,
  align(center + horizon, text(0.62 * size, weight: 700, body)),
)

#let panel(colour, body, ..shape) = block(
  width: 100%,
  inset: 0.9em,
  radius: 3.5mm,
  fill: pale-of(colour),
  stroke: if saving { 0.6pt },
  ..shape,
  body,
)

#let banner(title, subtitle: none, colour: brand, height: 17mm) = block(below: 4mm, solid(
  colour,
  width: 100%,
  height: height,
  inset: (left: 3mm, right: 5mm),
  radius: 4mm,
  grid(
    columns: (auto, 1fr, auto),
    rows: 100%,
    column-gutter: 3mm,
    align: horizon,
    logo(0.72 * height),
    squeeze(text(0.45 * height, weight: 800, title)),
    align(right, text(10.5pt, weight: 500, subtitle)),
  ),
))

#let subheading(colour, title) = block(
  above: 1.3em,
  below: 0.7em,
  sticky: true,
  text(1.2em, weight: 700, fill: strong-of(colour), title),
)

#let numbered(colour, steps, gap: 0.65em) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.6em,
  row-gutter: gap,
  align: horizon,
  ..steps.enumerate(start: 1).map(((number, step)) => (token(colour, 1.5em, str(number)), step)).flatten(),
)

#let tick-box = box(width: 1em, height: 1em, radius: 0.2em, stroke: 0.8pt + ink)

// A label, and a line to write on.
#let blank(label) = [#label #box(width: 1fr, stroke: (bottom: 0.6pt + ink), outset: (bottom: 0.2em))]

// Pages of a game's kit are given `data.game`.
#let game-hue = if type(data) == dictionary and "game" in data { hues.at(data.game.colour) } else { brand }
#let imprint(part) = [Addends · #data.game.title · #data.game.preset · #part]
