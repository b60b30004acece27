site_name: Rechenweg
site_description: Lineare Regression, Schritt für Schritt nachrechenbar
use_directory_urls: false # so that the site also works from a folder

theme:
  name: material
  language: de
  font: false # keine Schriften von Google
  features:
    - navigation.sections
    - navigation.footer
    - toc.integrate
    - content.code.copy
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: rechenweg
      accent: rechenweg
      toggle: {icon: material/circle-half-full, name: Dunkel darstellen}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: rechenweg
      accent: rechenweg
      toggle: {icon: material/circle-half-full, name: Hell darstellen}
extra_css:
  - assets/start.css

nav:
  - Start: index.md
  - Kurs:
      - vorwissen.md
      - sitzung-8.md
      - kleinste-quadrate.md
      - Quadratsummen per Hand: quadratsummen.ipynb
      - ausgabe.md
      - grenzen.md
      - fallstudie.md
      - mehrere-praediktoren.md
  - ueben.md
  - rechner.md
  - Nachschlagen:
      - formelsammlung.md
      - glossar.md
      - quellen.md
  - Für Lehrende:
      - lehrende/seiten.md
      - lehrende/notebooks.md
      - lehrende/daten.md
      - Dateien lesen: lehrende/dateien.md
      - lehrende/pruefen.md
      - lehrende/aufgaben.md
      - lehrende/formeln.md
      - lehrende/browser.md
      - lehrende/material.md
      - lehrende/aussehen.md
      - lehrende/veroeffentlichen.md
      - lehrende/paket.md
      - lehrende/messwerte.md

extra:
  # Zeilen in Markdown, die oben in Sitzung 8 erscheinen; leer bleibt der Kasten weg.
  lehrvideos: [] # etwa "[8a: Die Regressionsgerade](Adresse des Videos)"
  hinweise: [] # etwa "Die Klausur findet im Hörsaal statt."
  # Für die Fußzeile. Die drei Links sind Adressen mit https:// oder Seiten wie impressum.md.
  lehrperson:
  einrichtung:
  impressum:
  datenschutz:
  barrierefreiheit:

plugins:
  - search
  - markdown-exec:
      languages: [python, bash, sh, console, md] # ohne die Liste lädt jede Seite pyodide.js
      ansi: "off"
  - mkdocs-jupyter:
      include: ["*.ipynb"]
      execute: true
      include_source: true
  - rechenweg:
      data_dir: src/rechenweg/data/csv
      downloads: true
      browser: true
      not_in_skript: |
        /index.md
        ueben.md
        rechner.md
        lehrende/

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight:
      pygments_lang_class: true
  - pymdownx.superfences
  - tables
  - toc:
      permalink: true
      toc_depth: 2
