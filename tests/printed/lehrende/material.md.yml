# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.
print("Die Typen heißen", ", ".join(f"`{name}` ({typ.title})" for name …: Die Typen heißen `tabelle` (Gerade aus einer Tabelle), `kennwerte` (Gerade aus Kennwerten), `vorhersage` (Vorhersagen und umkehren), `residuen` (Residuen), `determination` (Korrelation und R²), `quadratsummen` (Quadratsummen und F).
print(aufgabe.text) print(Grid(["Frage", "Ergebnis", "richtig"], zeile …: |-
  Untersucht wurden 27 Wetterstationen eines Mittelgebirges. Prädiktor $x$: Höhe in m. Kriterium $y$: Jahresniederschlag in mm.
  | $\bar{x}$ | $\bar{y}$ | $s_x^2$ | $s_y^2$ | $s_{xy}$ |
  | --: | --: | --: | --: | --: |
  | 522,3 | 778,8 | 14 787,78 | 4750,36 | 6814,21 |
  Bestimmen Sie die Regressionsgerade.
  | Frage | Ergebnis | richtig |
  | :-- | --: | :-- |
  | Steigung $b$ | 0,461 | 0,461 |
  | Achsenabschnitt $a$ | 538,02 | 538,02 bis 538,12 |
