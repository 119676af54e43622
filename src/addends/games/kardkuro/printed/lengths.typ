// A length has one colour on the Number cards, the track and Summing Help.

#import "/paper/typst/theme.typ": *

#let length-hue(length) = nth-hue(length - 2)
#let length-token(length, size) = token(length-hue(length), size, str(length))
