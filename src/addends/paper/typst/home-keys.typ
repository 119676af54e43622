// The answers to each pupil's sheet, in the places that their sums have on it.

#import "theme.typ": *

#show: sheet.with(footer: tr("Answer keys. Keep these at school."))

#banner(tr("Answer keys"), subtitle: box(width: 70mm)[#squeeze(person(data.class)) #v(-1mm) #data.day])

#let key(pupil) = block(breakable: false, width: 100%, inset: 2.5mm, radius: 2mm, stroke: 0.6pt + hairline, {
  set text(9pt)
  block(below: 2.2mm, text(10pt, weight: 700, person(pupil.name)))
  grid(columns: (1fr,) * 3, row-gutter: 1.8mm, ..pupil.sums.map(((sum, answer)) => {
    let (before, after) = sum.split("?")
    [#before#underline(text(weight: 800, str(answer)))#after]
  }))
})

#grid(columns: (1fr, 1fr), gutter: 2.5mm, ..data.pupils.map(key))
