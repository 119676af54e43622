// What every printed page shares: the inputs, the colours, the type and the heading.

#let paper = json(bytes(sys.inputs.paper))
#let data = json(bytes(sys.inputs.data))

#let saving = paper.ink == "black"
#let ink = if saving { black } else { rgb("#23284a") }
#let muted = if saving { luma(70) } else { rgb("#565b78") }
#let hairline = if saving { luma(130) } else { rgb("#b4b7c9") }
#let brand = rgb("#0b7a75")

// A colour for lines and type, and a pale area of it. Saving ink, they are black and white.
#let strong-of(colour) = if saving { black } else { colour }
#let pale-of(colour) = if saving { white } else { colour.lighten(88%) }

// Home printers leave up to a quarter of an inch at each edge.
#let unprintable = 6.35mm

#let sheet(body, margin: 13mm, landscape: false, lang: "en", footer: none) = {
  set page(
    paper: if paper.size == "a4" { "a4" } else { "us-letter" },
    flipped: landscape,
    margin: margin,
    footer-descent: 2mm,
    footer: if footer != none { text(7pt, fill: muted, footer) },
  )
  set text(font: "Lexend", size: 10.5pt, fill: ink, lang: lang)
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

// One line, scaled down if it would be wider than its container.
#let squeeze(body) = layout(room => {
  let width = measure(body).width
  let factor = calc.min(1, room.width / calc.max(width, 1pt))
  scale(factor * 100%, reflow: true, box(width: width + 0.1pt, body))
})

#let banner(title, subtitle: none, colour: brand) = block(
  width: 100%,
  inset: (x: 5mm, y: 4mm),
  radius: 4mm,
  below: 5mm,
  fill: if not saving { colour },
  stroke: if saving { 1pt },
  {
    set text(fill: if saving { black } else { white })
    grid(
      columns: (1fr, auto),
      column-gutter: 5mm,
      align: horizon,
      squeeze(text(20pt, weight: 800, title)),
      text(11pt, weight: 500, subtitle),
    )
  },
)
