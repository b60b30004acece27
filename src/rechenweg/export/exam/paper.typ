// The three papers of an exam. `paper.py` writes their tasks.

#let blank(width) = box(width: width, height: 1em, stroke: (bottom: 0.5pt + colour.ink))

#let variant-head(title, number) = {
  counter(page).update(1)
  show heading: it => it.body
  masthead(title, aside: text(9pt, heading[Variante #number]))
}

#let task-head(task) = block(sticky: true, above: 1.4em, below: 0.8em, grid(
  columns: (1fr, auto),
  align: bottom,
  heading(level: 2, task.title), quiet(task.points),
))

#let side = 5mm
#let squares(columns, rows) = {
  let across(y) = (curve.move((0mm, y * side)), curve.line((columns * side, y * side)))
  let down(x) = (curve.move((x * side, 0mm)), curve.line((x * side, rows * side)))
  let lines = range(rows + 1).map(across).join() + range(columns + 1).map(down).join()
  pdf.artifact(curve(stroke: 0.4pt + colour.grid, ..lines))
}

// Squared paper in the room that is left, shared evenly among the tasks of a page.
#let room() = block(height: 1fr, width: 100%, layout(size => {
  squares(..(size.width, size.height).map(length => calc.floor(length / side)))
}))

#let worksheet(task) = {
  let field = rect(width: 100%, height: 7mm, stroke: 0.6pt + colour.ink)
  task-head(task)
  task.body
  room()
  grid(
    columns: (1fr, auto, 3cm, 2.6cm),
    align: horizon,
    gutter: 0.45em,
    ..for (prompt, terms, unit) in task.answers { (prompt, quiet(terms), field, small(unit)) },
  )
}

#let sheets(title, variants, total: 0, advice: none) = base(title: title, {
  set text(10pt)
  set page(margin: (x: 2cm, top: 1.5cm, bottom: 2cm))
  set par(justify: false)
  for (number, pages) in variants.enumerate(start: 1) {
    set page(footer: foot[#title · Variante #number · Name: #blank(4cm)])
    variant-head(title, number)
    block(above: 2em)[
      Name: #blank(1fr) #h(0.5em) Matrikelnummer: #blank(2.8cm) #h(0.5em)
      Punkte: #blank(1cm) von #total
    ]
    small[Schreiben Sie Ihren Rechenweg auf. #advice]
    pages.map(tasks => tasks.map(worksheet).join()).join(pagebreak())
    // Printed on both sides, each variant still begins on a sheet of its own.
    if calc.odd(pages.len()) { pagebreak() + quiet[Platz für Nebenrechnungen] + room() }
  }
})

#let solutions(title, variants, seed: none) = base(title: title + " – Lösungen", {
  set text(9pt)
  set page(margin: (x: 1.6cm, top: 1.8cm, bottom: 2.2cm), columns: 2)
  set par(justify: false)
  for (number, tasks) in variants.enumerate(start: 1) {
    set page(footer: foot[#title · Startwert #seed · Lösungen zu Variante #number])
    place(top, float: true, scope: "parent", clearance: 1.2em, variant-head[Lösungen][#number])
    for task in tasks {
      task-head(task)
      task.body
      panel(tone: colour.positive, block(breakable: false, for (prompt, value, span) in task.answers {
        block(spacing: 0.7em, [#prompt: *#value* #h(1fr) #box(quiet(span))])
      }))
    }
  }
})

#let key(title, rows, heads: (), seed: none) = base(
  title: title + " – Korrektur",
  footer: [#title · Startwert #seed],
  {
    set page(flipped: true, margin: (x: 1.4cm, top: 1.5cm, bottom: 2cm))
    set par(justify: false, leading: 0.45em, spacing: 0.45em)
    masthead(title, aside: quiet[Korrektur])
    small[
      Fett steht das Ergebnis der Musterlösung. Richtig ist, was gerundet diesen Wert ergibt. Steht
      darunter ein Wert oder ein Bereich, gilt dieser, die Grenzen eingeschlossen.
    ]
    set text(calc.min(9pt, 115pt / heads.len()), number-width: "tabular")
    block(above: 1.2em, table(
      columns: (auto,) + (1fr,) * heads.len(),
      align: right,
      inset: (x: 0.3em, y: 0.45em),
      fill: (_, y) => if calc.even(y) { colour.grid.lighten(50%) },
      table.header([*Variante*], ..heads.map(((name, symbol, points)) => [*#name* \ #symbol \ #points P.])),
      ..for (number, row) in rows.enumerate(start: 1) {
        let cell((value, ..accepted)) = (strong(value), ..accepted).join("\n")
        ([*#number*], ..row.map(cell)).map(table.cell.with(breakable: false))
      },
    ))
  },
)
