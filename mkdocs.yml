site_name: Rechenweg
site_description: Lineare Regression, Schritt für Schritt nachrechenbar
use_directory_urls: false # so that the site also works from a folder

theme: material
extra_css:
  - start.css
  - assets/aufgaben.css
extra_javascript:
  - assets/antworten.js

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
