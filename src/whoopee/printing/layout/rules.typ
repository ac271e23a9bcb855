// Pages of rules: a picture, a heading and a few lines for each, with our rulings marked.

#import "style.typ": *

#let tag(word, tint) = box(
  fill: tint,
  radius: 1mm,
  inset: (x: 1.2mm),
  outset: (y: 0.8mm),
  baseline: -0.2mm,
  text(size: 0.72em, fill: white, word),
)
#let badge = tag(common.ruling, purple)

#let rule(line) = par(if type(line) == str { line } else if "house" in line {
  tag(common.house, ink) + " " + line.house
} else { badge + " " + text(fill: purple.darken(25%), line.ours) })

#let chapter(at, (picture, (heading, lines))) = panel(
  tint: tints.at(calc.rem(at, tints.len())).lighten(88%),
  inset: 3mm,
  grid(
    columns: (40mm, 1fr),
    column-gutter: 3mm,
    align: (center + horizon, start + horizon),
    picture, par(text(size: 1.4em, heading)) + lines.map(rule).join(),
  ),
)

// Each chapter is a picture and its words.
#let rules-page(title, logo, chapters, note: none, size: 11pt) = {
  banner(title, logo)
  set text(size: size)
  if note != none { align(center, note) }
  for (at, each) in chapters.enumerate() { chapter(at, each) }
  align(center, text(size: 9pt, badge + " " + common.ruling_key))
}
