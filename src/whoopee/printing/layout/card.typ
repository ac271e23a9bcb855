// What every game's cards share. Their parts are placed in the units of web/games/*/card.css.

#import "style.typ": *

#let card-width = 63mm
#let card-height = 88mm
#let cqw = card-width / 100

// How far a browser puts our font's baseline below the middle of a line.
#let baseline = 0.369em
// Below this size it is better to break a word.
#let smallest-name = 6 * cqw
// A second line must make the letters this much larger.
#let worth-a-break = 0.5 * cqw

#let card(frame, ..parts) = box(width: card-width, height: card-height, {
  set text(dir: ltr)
  place(art(frame, width: card-width, height: card-height))
  parts.pos().join()
})

#let spot(x, y, width, height, body) = place(top + left, dx: x * cqw, dy: y * cqw, box(
  width: width * cqw,
  height: height * cqw,
  align(center + horizon, body),
))

#let picture(x, y, size, path) = spot(x, y, size, size, art(path, width: 100%, height: 100%))

// A card's own picture, if it has come with one. Typst reads no file from outside its folder.
#let own-picture(kind, side) = {
  let png = job.pictures.at(kind.at("own_picture", default: ""), default: none)
  if png != none {
    let inside = "<image width='1' height='1' href='data:image/png;base64," + png + "'/>"
    let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'>" + inside + "</svg>"
    image(bytes(svg), format: "svg", width: side * cqw, height: side * cqw)
  }
}

#let portrait(x, y, size, kind, borrowed) = {
  let own = own-picture(kind, size)
  if own != none { spot(x, y, size, size, own) } else if borrowed != none { picture(x, y, size, borrowed) }
}

#let badge-of(x, y, kind) = if kind.id in job.badges {
  let (letters, hue) = job.badges.at(kind.id)
  let own = own-picture(kind, 22)
  let tint = color.hsl(hue * 1deg, 85%, 75%)
  spot(x, y, 25, 25, box(width: 24 * cqw, height: 24 * cqw, radius: 6 * cqw, fill: tint, stroke: 1.5 * cqw + ink, clip: true, align(
    center + horizon,
    if own != none { own } else { text(size: 13 * cqw, letters) },
  )))
}

#let line-of(size, height, body, ..more) = box(text(
  size: size,
  top-edge: baseline + height * 0.5em,
  bottom-edge: baseline - height * 0.5em,
  ..more,
  body,
))

#let halves(pieces, joint) = range(1, pieces.len()).map(cut => (
  pieces.slice(0, cut).join(joint),
  pieces.slice(cut).join(joint),
))

// The name on one line or two, whichever gives the larger letters.
#let name-plate(name, width, one-line, two-lines) = context {
  let ems(line) = calc.max(0.1, measure(text(size: 10pt, isolated(line))).width / 10pt)
  let size(lines) = cqw * calc.min(
    if lines.len() == 1 { one-line } else { two-lines },
    width / calc.max(..lines.map(ems)),
  )
  let best(ways) = ((name,), ..ways).sorted(key: lines => -size(lines) + (lines.len() - 1) * worth-a-break).first()
  let lines = best(halves(name.split(), " "))
  if size(lines) < smallest-name { lines = best(halves(name.clusters(), "")) }
  let plate = stack(..lines.map(line => line-of(size(lines), 0.97, isolated(line))))
  // Accents can be piled to any height.
  box(width: 100%, height: 100%, clip: true, align(center + horizon, plate))
}

#let shrunk(width, card) = box(scale(width / card-width * 100%, reflow: true, card))

// Cards as a hand holds them.
#let fan(width, cards, turn: 12deg, step: 0.5, middle-on-top: false) = {
  let middle = (cards.len() - 1) / 2
  box(width: width * (1 + 2 * middle * step), height: width / card-width * card-height, {
    let layer((at, card)) = if middle-on-top { -calc.abs(at - middle) } else { at }
    for (at, card) in cards.enumerate().sorted(key: layer) {
      let off = at - middle
      let drop = width * step * off * calc.tan(turn * off / 2)
      place(left, dx: at * step * width, dy: drop, rotate(turn * off, shrunk(width, card)))
    }
  })
}
