# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.
'print(f"Erwartet: {modell.predict(6):.1f} ({von:.1f} bis {bis:.1f})")  …': |-
  Erwartet: 2,7 (1,8 bis 3,7)
  | Term | b | SE | t | p | 2,5 % | 97,5 % | Beta |
  | :-- | --: | --: | --: | --: | --: | --: | --: |
  | (Intercept) | 4,132 | 0,272 | 15,21 | < 0,001 | 3,267 | 4,997 | – |
  | stunden | −0,2320 | 0,0401 | −5,79 | 0,010 | −0,3595 | −0,1045 | −0,958 |
