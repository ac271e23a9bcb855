// The job that job.py makes, and the look that every page shares. The colours are web/base.css's.

#let job = json(bytes(sys.inputs.job))
#let words = job.words
#let common = job.common

#let ink = rgb("#2b1b3d")
// An outline edition is left white, to be coloured in.
#let paint(colour) = if job.outline { white } else { rgb(colour) }
#let cream = paint("#fff6e0")
#let paper = paint("#fffdf6")
#let red = paint("#f0503c")
#let yellow = paint("#ffc933")
#let green = paint("#43b85c")
#let blue = paint("#3d9bf0")
#let purple = rgb("#7a4fc9")
#let pink = paint("#ff8fb1")
#let orange = paint("#ff9436")
#let gas = paint("#b5d94c")
#let tints = (red, yellow, green, blue, pink, orange)
#let outline = 0.7mm + ink

#let square = "Noto Sans CJK JP"

// After ours come common sans-serif faces, for other scripts. Typst then tries any that it finds.
// Devanagari's are named, or a maths font that comes with Typst might be taken for it.
#let faces = (
  // Fredoka One lacks half of Polish's letters, and has Latin's shapes for Chinese's quotation marks.
  ..(pl: ((name: "Nunito", covers: regex("[^0-9]")),), zh-Hans: ((name: square, covers: regex("[“”…]")),)).at(job.language, default: ()),
  "Fredoka One", "Nunito", "Rubik", square,
  "Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans", "Arial",
  "Noto Sans Devanagari", "Nirmala UI", "Kohinoor Devanagari",
)
#let weight = if job.language == "pl" { 900 } else { 700 }
#let reading = (ltr: ltr, rtl: rtl).at(job.direction)

// Fills the gaps that job.py leaves for numbers that only the layout knows.
#let numbered(line, ..numbers) = line.replace(
  regex("\{\{(\w+)\}\}"),
  gap => str(numbers.named().at(gap.captures.first())),
)

// A family's own text, which may run from right to left.
#let isolated(name) = "\u{2068}" + name + "\u{2069}"

#let in-colour(path, ..size) = image("/web/" + path + ".svg", fit: "contain", ..size)
#let art(path, ..size) = if not job.outline { in-colour(path, ..size) } else {
  let whiten(it) = if it.text == "\"#2b1b3d\"" { it.text } else { "\"#fff\"" }
  let lines = read("/web/" + path + ".svg").replace(regex("\"#([0-9a-f]{6}|[0-9a-f]{3})\""), whiten)
  image(bytes(lines), format: "svg", fit: "contain", ..size)
}
#let icon(name, size) = art("art/icons/" + name, width: size, height: size)

#let panel(tint: paper, ..more, body) = block(
  width: 100%,
  fill: tint,
  stroke: outline,
  radius: 4mm,
  inset: 4mm,
  breakable: false,
  ..more,
  body,
)

#let banner(title, logo, tint: yellow) = panel(tint: tint, inset: (x: 6mm, y: 2mm), grid(
  columns: (1fr, auto),
  align: horizon,
  heading(title), art(logo, width: 44mm, height: 14mm),
))

// Starts on the front of a leaf, so that printing on both sides keeps fronts and backs together.
#let new-leaf = pagebreak(to: "odd", weak: true)

#let booklet(body) = {
  set document(title: common.document, author: "Whoopee")
  set page(paper: (a4: "a4", letter: "us-letter").at(job.paper), margin: 13mm)
  set text(font: faces, weight: weight, size: 11pt, fill: ink)
  set text(lang: job.language.split("-").first(), dir: reading)
  set text(region: "CN") if job.language == "zh-Hans"
  // Drawings and the sheets to cut up are never mirrored.
  set place(left)
  set par(leading: 0.5em, spacing: 0.7em)
  set block(spacing: 3mm)
  show heading: set text(size: 24pt, weight: weight)
  body
}
