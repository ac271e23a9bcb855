// Gassy Gus, from cover to cards. A card's parts sit where web/games/gus/card.css puts them.

#import "/printing/layout/card.typ": *
#import "/printing/layout/cover.typ": cover, inventory
#import "paper-gus.typ": blast-token, hidden-token, marker, mat, puff, safe-token, token-sheet
#import "/printing/layout/rules.typ": badge, rules-page
#import "/printing/layout/score-pad.typ": score-pad, score-table
#import "/printing/layout/sheets.typ": card-sheets, cutting-starts

#let logo = "games/gus/art/logo"
#let back = card("games/gus/art/cards/back")
#let most-puffs = 8
#let puffs-across = 4

#let puffs(count) = for (row, line) in range(count).chunks(puffs-across).enumerate() {
  for column in range(line.len()) {
    spot(80 - 13 * column, 7 + 11 * row, 13, 11, art(puff, width: 100%, height: 100%))
  }
}

#let face(food) = card(
  "games/gus/art/cards/frame-" + food.drawing,
  if food.pumps <= most-puffs { puffs(food.pumps) },
  portrait(8, 26, 86, food, "games/gus/art/cards/" + food.drawing),
  badge-of(4, 40, food),
  spot(2, 1, 28, 36, if food.numeral.len() == 1 { line-of(37 * cqw, 1, food.numeral) } else {
    line-of(23 * cqw, 1, food.numeral, tracking: -0.03em)
  }),
  spot(5, 113, 90, 24, name-plate(food.name, 78, 15, 10)),
)

#let (..foods, soda) = job.kinds.map(face)
// It counts round, so that any deck has enough.
#let sample(at) = foods.at(calc.rem(at, foods.len()))
#let chapters(all, pictures) = all.pairs().map(((key, it)) => (pictures.at(key), it))
#let side-by-side(..tokens) = scale(58%, reflow: true, box(width: 64mm, tokens.pos().join(h(2mm))))

#show: booklet

#cover(yellow, art(logo, height: 36mm), box(width: 100%, height: 94mm, {
  place(left + horizon, dx: 5mm, rotate(-12deg, shrunk(38mm, sample(6))))
  place(right + horizon, dx: -5mm, rotate(12deg, shrunk(38mm, soda)))
  place(center, art("games/gus/art/portrait", height: 94mm))
}))
#inventory(logo, (..foods, soda))

#new-leaf
#rules-page(common.rules, logo, size: 12pt, chapters(words.rules, (
  aim: fan(16mm, (back, back, back)),
  serve: fan(16mm, (1, 3, 6).map(sample), turn: 6deg, step: 0.66),
  pump: icon("pump", 22mm),
  blast: art("art/reactions/stinky", width: 24mm),
  soda: shrunk(18mm, soda),
  win: icon("trophy", 22mm),
)))
#pagebreak()
#rules-page(words.no_toy, logo, size: 15pt, note: badge + " " + words.no_toy_note, chapters(words.no_toy_ways, (
  screen: art("games/gus/art/portrait", width: 34mm),
  lay: side-by-side(hidden-token, hidden-token),
  move: side-by-side(marker, safe-token),
  blast: blast-token,
)))

#new-leaf
#mat(logo)
#pagebreak()
#let crown = polygon(
  stroke: (paint: ink, thickness: 0.3mm, join: "round"),
  ..((1, 6), (0, 1), (2.5, 3), (4, 0), (5.5, 3), (8, 1), (7, 6)).map(point => point.map(it => it * 1mm)),
)
#let evening = score-table(7, last-row: true, place(right + horizon, dx: -2mm, crown))
#score-pad(logo, evening, evening)

#cutting-starts
#token-sheet
#let blanks = if job.outline { (card("games/gus/art/cards/frame-beans"),) * 9 } else { () }
#card-sheets(job.cards.map(face) + blanks, back)
