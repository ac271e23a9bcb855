// A Gus for those with no toy. One blast among the tokens makes every limit equally likely (G5).

#import "/printing/layout/sheets.typ": *

#let (lowest, highest) = job.limits
#let token-size = 30mm
#let puff = "games/gus/art/cards/puff"

#let token(tint, picture, word, stroke: outline) = box(
  width: token-size,
  height: token-size,
  inset: 0.35mm,
  rect(width: 100%, height: 100%, radius: 4mm, fill: tint, stroke: stroke, align(
    center + horizon,
    stack(spacing: 2mm, art(picture, width: 19mm, height: 16mm), ..if word != none { (text(size: 13pt, word),) }),
  )),
)

#let safe-token = token(paper, "art/icons/smile", words.safe)
// It is as pale as the others, or it would show through the paper.
#let blast-token = token(paper, "art/reactions/stinky", words.blast)
#let token-back = token(none, puff, none, stroke: none)
#let hidden-token = token(paper, puff, none)
#let marker = token(pink.lighten(50%), "games/gus/art/portrait", words.marker)

// A bigger belly than the rulebook's needs more spaces, and so smaller ones.
#let (across, space-size) = if highest < 20 { (5, token-size + 2mm) } else { (7, 22mm) }

#let space(number) = rect(
  width: space-size,
  height: space-size,
  radius: 5mm,
  stroke: outline,
  fill: if number == 0 { blue.lighten(70%) } else if number < lowest { paper } else { gas.lighten(60% * (highest - number) / calc.max(1, highest - lowest)) },
  align(center + horizon, if number == 0 { text(size: 18pt, words.start) } else { text(size: 34pt, str(number)) }),
)

#let mat(logo) = grid(
  rows: (auto, 1fr, auto),
  row-gutter: 4mm,
  banner(words.mat, logo),
  grid(
    columns: (1fr, 1fr),
    rows: 100%,
    align: horizon,
    art("games/gus/art/gus", width: 100%, height: 100%), text(size: 15pt, words.mat_note),
  ),
  panel(tint: cream, grid(columns: (1fr,) * across, row-gutter: 3mm, align: center, ..range(highest + 1).map(space))),
)

#let token-sheet = {
  let fronts = (safe-token,) * (highest - lowest) + (blast-token, marker)
  let backs = (token-back,) * (highest - lowest + 1) + (token(none, "games/gus/art/portrait", none, stroke: none),)
  let title = place(top + center, dy: -30mm, stack(spacing: 5mm, heading(words.tokens), words.tokens_note))
  leaf(fronts, backs, 5, calc.ceil(fronts.len() / 5), token-size, token-size, extra: title)
}
