# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.
print(Path("docs/lehrende/gemeinden.csv").read_text("utf-8")): |-
  Erfundene Gemeinden, Stand 2025;;
  Gemeinde;Einwohner;Kita-Plätze
  A-Dorf;12.400;410
  B-Heim;3.150;95
  C-Tal;820;-
  D-Kirchen;7.900;
  E-Stadt;21.300;760
  F-Hausen;5.600;205
  Insgesamt;51.170;1.470
  Quelle: eigenes Beispiel;;
print(f"$ {befehl}" + (f" \\\n {optionen}" if optionen else "")) with  …: "$ rechenweg fit gemeinden.csv '`Kita-Plätze` ~ Einwohner'\nFehler: Zeile 10: Das ist offenbar keine Beobachtung, sondern eine\nZusammenfassung oder ein Teil des Tabellenkopfs. Wählen Sie --totals\ndrop (weglassen) oder --totals keep (mitrechnen).\n$ rechenweg fit gemeinden.csv '`Kita-Plätze` ~ Einwohner' \\\n    --totals drop\nFehler: Zeile 6, Spalte „Kita-Plätze“: „-“ bedeutet in amtlichen\nTabellen 0, anderswo einen fehlenden Wert. Wählen Sie --dash zero oder\n--dash missing.\n$ rechenweg fit gemeinden.csv '`Kita-Plätze` ~ Einwohner' \\\n    --totals drop --dash zero\nFehler: Zeile 4, Spalte „Einwohner“: „12.400“ kann eine Dezimalzahl\nsein oder Tausender trennen. Nennen Sie das Dezimalzeichen: --decimal\ncomma oder --decimal point.\n$ rechenweg fit gemeinden.csv '`Kita-Plätze` ~ Einwohner' \\\n    --totals drop --dash zero --decimal comma\nCall:\nlm(formula = `Kita-Plätze` ~ Einwohner)\nResiduals:\n      1       2       3       5       6\n-20.216   1.142  -9.132   6.154  22.053\nCoefficients:\n              Estimate Std. Error t value Pr(>|t|)\n(Intercept) -20.685306  12.658113  -1.634    0.201\nEinwohner     0.036363   0.001111  32.739 6.26e-05 ***\n---\nSignif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1\nResidual standard error: 18.42 on 3 degrees of freedom\n  (1 observation deleted due to missingness)\nMultiple R-squared:  0.9972,\tAdjusted R-squared:  0.9963\nF-statistic:  1072 on 1 and 3 DF,  p-value: 6.264e-05\nEine Zeile wurde wegen fehlender Werte weggelassen; es bleiben 5."
'{{ design.MAX_TERMS }}': '40'
'{{ reader.MAX_COLUMNS }}': '2000'
'{{ round(engine.MAX_BITS * 0.301, -2):d }}': '2400'
'{{ sources.MAX_BYTES / 10**9 }}': '1'
'{{ sources.SAMPLE }}': '200'
'{{ table.MAX_DIGITS }}': '40'
'{{ table.MAX_EXPONENT }}': '60'
'{{ table.MAX_ROWS }}': 2 000 000
