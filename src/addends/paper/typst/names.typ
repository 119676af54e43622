// Sets names as every other template does, to learn whether the fonts cover them.
#import "theme.typ": *
#show: sheet
#set document(date: datetime(year: 2000, month: 1, day: 1))

#for name in data [#person(name) \ ]
