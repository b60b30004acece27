site_name: Rechenweg
site_description: Lineare Regression, Schritt für Schritt nachrechenbar

theme:
  name: material
  language: de
  font: false

plugins:
  - rechenweg

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - tables
  - toc:
      permalink: true
