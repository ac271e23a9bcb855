// Fart!, from cover to cards. A card's parts sit where web/games/fart/card.css puts them.

#import "/printing/layout/card.typ": *
#import "/printing/layout/cover.typ": cover, inventory
#import "/printing/layout/rules.typ": rules-page
#import "/printing/layout/score-pad.typ": score-pad, score-table
#import "/printing/layout/sheets.typ": card-sheets, cutting-starts

#let logo = "games/fart/art/logo"
#let back = card("games/fart/art/back")

// Always in colour, so that it says how to colour the card in.
#let shape(suit) = spot(4.5, 3.5, 22, 22, in-colour("games/fart/art/colours/" + suit, width: 100%, height: 100%))
#let blank(suit) = card("games/fart/art/frames/" + suit, shape(suit))

#let face(kind, colour) = {
  let suit = if colour == none { "wild" } else { colour }
  let sign = if kind.power == none { "signs/" + kind.drawing } else { "marks/" + kind.power }
  card(
    "games/fart/art/frames/" + suit,
    portrait(15.5, 29.5, 79, kind, "games/fart/art/kinds/" + kind.drawing),
    shape(suit),
    if kind.power != none or kind.id not in job.badges { picture(3, 25.5, 25, "games/fart/art/" + sign) },
    badge-of(3, if kind.power == none { 25.5 } else { 51 }, kind),
    spot(70.5, 7.5, 21, 20, stack(
      line-of(cqw * if kind.points < 100 { 10 } else { 8 }, 0.85, str(kind.points)),
      line-of(4.6 * cqw, 0.85, kind.points_unit),
    )),
    spot(8, 109, 84, 25, name-plate(kind.name, 79, 14, 11)),
  )
}

// A kind in one of its colours. Both count round, so that any deck has enough.
#let sample(at, colour, kinds: job.kinds) = {
  let kind = kinds.at(calc.rem(at, kinds.len()))
  face(kind, kind.colours.at(calc.rem(colour, kind.colours.len())))
}

#show: booklet

#cover(
  blue,
  art(logo, height: 64mm),
  pad(bottom: 12mm, fan(41mm, (1, 4, 12, 11, 6).zip((1, 0, 0, 3, 2)).map(it => sample(..it)), turn: 8deg, step: 0.76, middle-on-top: true)),
)
#inventory(logo, range(job.kinds.len()).map(at => sample(at, at)))

#new-leaf
#let pictures = (
  aim: fan(16mm, (back, back, sample(3, 2))),
  match: fan(16mm, (sample(0, 0), sample(1, 0), sample(1, 3)), turn: 6deg, step: 0.66),
  draw: icon("draw", 22mm),
  noise: icon("raspberry", 20mm),
  call: icon("shout", 22mm),
  score: icon("trophy", 22mm),
)
#rules-page(common.rules, logo, words.rules.pairs().map(((key, it)) => (pictures.at(key), it)), size: 11.5pt)

#let special(at, (power, chapter)) = {
  let kinds = job.kinds.filter(kind => kind.power == power)
  (shrunk(17mm, sample(0, at, kinds: kinds)), chapter)
}
#if words.powers.len() > 0 {
  pagebreak()
  let chapters = words.powers.pairs().enumerate().map(it => special(..it))
  rules-page(words.specials, logo, chapters, note: words.specials_note, size: 11pt)
}

#new-leaf
#let corner = place(top + left, rect(width: 10mm, height: 55%, radius: (bottom-right: 2mm), stroke: 0.15mm + ink.lighten(55%)))
#for side in range(2) {
  pagebreak(weak: true)
  score-pad(logo, score-table(16, corner))
}

#cutting-starts
#let blanks = if job.outline { (("red", "yellow", "green", "blue") * 2 + ("wild",)).map(blank) } else { () }
#card-sheets(job.cards.map(it => face(it, it.colour)) + blanks, back)
