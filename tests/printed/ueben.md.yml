# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.
print(Practice(count=50)): Aufgabentypen Gerade aus einer Tabelle 0 von 50 gelöst Gerade aus Kennwerten 0 von 50 gelöst Vorhersagen und umkehren 0 von 50 gelöst Residuen 0 von 50 gelöst Korrelation und R² 0 von 50 gelöst Quadratsummen und F 0 von 50 gelöst Fortschritt löschen
