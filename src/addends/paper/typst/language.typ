// Whole messages in the reader's language. A slot takes text, a number or content.

#let catalogue = json(bytes(sys.inputs.language))

#let with-slots(message, slots) = {
  let names = message.matches(regex("\{(\w+)\}")).map(found => found.captures.first())
  let values = names.map(name => slots.at(name))
  let values = values.map(value => if type(value) in (int, float) { str(value) } else { value })
  message.split(regex("\{\w+\}")).zip(values + ("",)).flatten().join()
}

// As in the pages, <b> marks bold.
#let filled(message, slots) = {
  let runs = message.split(regex("</?b>")).map(run => with-slots(run, slots))
  runs.enumerate().map(((index, run)) => if calc.odd(index) { strong(run) } else { run }).join()
}

#let tr(message, ..slots) = {
  filled(catalogue.translations.at(message, default: (message,)).first(), slots.named())
}

// The form that goes with `count`, which also fills the slot of that name.
#let trn(one, many, count, ..slots) = {
  let size = calc.abs(count)
  let message = if one in catalogue.translations {
    let form = catalogue.plurals.at(if size < 100 { size } else { 100 + calc.rem(size, 100) })
    catalogue.translations.at(one).at(form)
  } else if size == 1 { one } else { many }
  filled(message, (count: count, ..slots.named()))
}
