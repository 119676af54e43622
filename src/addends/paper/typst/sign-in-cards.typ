// A card for each pupil: a QR code, and the class code and pictures for when it will not scan.

#import "cards.typ": *
#import "language.typ": filled

#let small(body) = text(6.5pt, fill: muted, body)

#let sign-in-card(pupil) = card(brand, fill: white, block(inset: 2.5mm, width: 100%, height: 100%, grid(
  columns: 1fr,
  rows: (auto, 1fr, auto, auto, auto),
  row-gutter: (0.8mm, 0mm, 2mm),
  align: center + horizon,
  grid(
    columns: (10.5mm, 1fr),
    column-gutter: 2mm,
    align: left + horizon,
    art(pupil.avatar, width: 100%),
    stack(spacing: 1.8mm, fitted-name(pupil.name, 12pt), squeeze({
      if pupil.on-screen != "" [#text(8.5pt, weight: 600, person(pupil.on-screen)) #h(1mm)]
      small(person(data.class))
    })),
  ),
  picture(pupil.qr, height: 100%),
  stack(
    spacing: 1.8mm,
    squeeze[#small(filled(pupil.words.address, (address: text(8.5pt, weight: 500, fill: ink, pupil.address))))],
    [#small(pupil.words.code) #text(12.5pt, weight: 700, tracking: 0.1em, pupil.code)],
  ),
  stack(dir: ltr, spacing: 1.5mm, ..pupil.pictures.enumerate(start: 1).map(((place-in-order, (label, svg))) => box(
    width: 15.5mm,
    inset: 1mm,
    radius: 2mm,
    stroke: 0.5pt + hairline,
    stack(spacing: 0.8mm, art(svg, width: 9.5mm), squeeze(text(6.5pt)[*#place-in-order* #label])),
  ))),
  squeeze(small(pupil.words.care)),
)))

#card-sheets(data.pupils.map(sign-in-card), [Addends · #tr("Sign-in cards")])
