// The middle, and round it a slice of the page for each player's pile.

#import "/paper/typst/pieces.typ": *

#show: sheet.with(landscape: true, margin: (rest: 8mm, bottom: 12mm), footer: imprint(tr("Circle")))

#let middle = 52mm
#let slice = 360deg / data.players
// Two players take the ends of the page, where there is most room.
#let first = if data.players == 2 { 180deg } else { 90deg + if calc.rem(data.players, 4) == 0 { slice / 2 } else { 0deg } }

// Upright for someone who sits at the nearest edge.
#let facing(angle) = calc.round((angle - 90deg) / 90deg) * 90deg

// With eight players, the last would otherwise share the first's colour.
#let seat-hue(seat) = nth-hue(if seat < hues.len() { seat } else { 2 })

#layout(room => block(..room, radius: 8mm, clip: true, stroke: 1.4pt + ink, {
  // Stretched to the shape of the page, so that the slices are about equal in area.
  let towards(angle) = calc.atan2(calc.cos(angle) * room.width.mm(), calc.sin(angle) * room.height.mm())
  let point(angle, distance) = (room.width / 2 + distance * calc.cos(angle), room.height / 2 + distance * calc.sin(angle))
  let to-edge(angle) = calc.min(
    room.width / 2 / calc.max(0.01, calc.abs(calc.cos(angle))),
    room.height / 2 / calc.max(0.01, calc.abs(calc.sin(angle))),
  )
  for seat in range(data.players) {
    let bearing = first + seat * slice
    let rim = (-0.5, -0.25, 0, 0.25, 0.5).map(part => point(towards(bearing + part * slice), 300mm))
    place(polygon(fill: pale-of(seat-hue(seat)), stroke: 1.4pt + ink, point(0deg, 0mm), ..rim))
  }
  for seat in range(data.players) {
    let angle = towards(first + seat * slice)
    let distance = (middle + to-edge(angle)) / 2
    let colour = strong-of(seat-hue(seat))
    place(center + horizon, dx: distance * calc.cos(angle), dy: distance * calc.sin(angle), rotate(facing(angle), stack(
      spacing: 3.5mm,
      text(15pt, weight: 700, fill: colour, tr("Player {number}", number: numeral(seat + 1, 15pt, colour: colour))),
      text(9.5pt, fill: muted, trn("Start with {count} die", "Start with {count} dice", data.dice)),
    )))
  }
  place(center + horizon, circle(radius: middle, fill: if saving { white } else { game-hue }, stroke: 1.4pt + ink))
  place(center + horizon, circle(radius: middle - 4mm, fill: white, stroke: 1.4pt + ink))
  place(center + horizon, stack(
    spacing: 5mm,
    text(18pt, weight: 800, fill: strong-of(game-hue), tr("Total to make")),
    numeral(data.make, if saving { 60pt } else { 110pt }, colour: if saving { black } else { game-hue.lighten(70%) }),
    text(10.5pt, fill: muted)[#tr("Roll a die in here.") \ #tr("Take any that make {target}.", target: data.spelt)],
  ))
}))
