"""One generated course, written as each tool's documentation would have it."""

import shutil
import sys
from dataclasses import dataclass

from timing import tool

PROSE = "Die Gerade beschreibt, wie sich das Kriterium im Mittel mit dem Prädiktor ändert. " * 4
SETUP = """import matplotlib.pyplot as plt
import numpy as np
from rechenweg import Table, fit

random = np.random.default_rng({seed})
x = random.uniform(0, 100, 40).round(1)
y = (3 + {seed} / 7 * x + random.normal(0, 9, 40)).round(1)
model = fit("y ~ x", Table({{"x": x, "y": y}}))
a, b = model.intercept, model.slope"""
FIGURES = [
    "axes.scatter(x, y)\naxes.plot(x, model.fitted)",
    "axes.scatter(model.fitted, model.residuals)\naxes.axhline(0)",
    "axes.hist(model.residuals)",
]
FORMULA = (
    r"$$\hat y_{{{0}}} = \bar y + \frac{{\sum_i (x_i - \bar x) y_i}}{{s_x^2}} \cdot x_{{{1}}}$$"
)

SITE = "site_name: Kurs\ntheme: {name: material, language: de, font: false}\n"
PLAIN = """plugins:
  - search
  - markdown-exec
  - mkdocs-jupyter: {execute: true}
markdown_extensions:
  - pymdownx.superfences
  - pymdownx.arithmatex: {generic: true}
"""
SAVEFIG = """import io
svg = io.StringIO()
figure.savefig(svg, format="svg")
print(svg.getvalue())
plt.close(figure)"""
MYST = """---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, language: python, display_name: Python}
---
"""
PRINTED = 'print(f"Die Steigung ist {b:.3f}, der Achsenabschnitt {a:.2f}.")'


@dataclass
class Stack:
    name: str
    build: list[str]
    files: dict[str, str]
    page: str
    fence: str
    show: str
    figure_fence: str = ""
    head: str = ""

    def write(self, folder, pages):
        names = [self.page.format(number) for number in range(pages)]
        texts = {name: self._page(seed) for seed, name in enumerate(names)}
        chapters = "".join(f"- file: {name}\n" for name in names[1:])
        files = {name: text.replace("CHAPTERS", chapters) for name, text in self.files.items()}
        for name, text in (files | texts).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")

    def _page(self, seed):
        def block(code, fence=self.fence):
            return f"```{fence.replace('PAGE', str(seed))}\n{code}\n```"

        ours = self.name == "Rechenweg"
        sentence = "Die Steigung ist {{ b:.3f }}, der Achsenabschnitt {{ a:.2f }}."
        parts = [f"{self.head}# Kapitel {seed}", PROSE, block(SETUP.format(seed=seed))]
        parts.append(sentence if ours else block(PRINTED))
        for section, drawing in enumerate(FIGURES):
            parts.append(f"## Abschnitt {section}")
            for number in range(4 * section, 4 * section + 4):
                parts += [PROSE, FORMULA.format(number, seed)]
            code = f"figure, axes = plt.subplots()\n{drawing}\n{self.show}"
            parts.append(block(code, self.figure_fence or self.fence))
        return "\n\n".join(parts) + "\n"


MKDOCS = [tool("mkdocs"), "build"]
OURS = Stack(
    "Rechenweg",
    MKDOCS,
    {"mkdocs.yml": f"{SITE}plugins: [rechenweg]\n"},
    "docs/seite{}.md",
    'python exec="on"',
    "print(figure)",
)
PLAIN_STACK = Stack(
    "plain stack",
    MKDOCS,
    {"mkdocs.yml": SITE + PLAIN},
    "docs/seite{}.md",
    'python exec="on" session="PAGE"',
    SAVEFIG,
    figure_fence='python exec="on" session="PAGE" html="on"',
)


def peers():
    """Those that are on the PATH. Each needs a Python that has this package."""
    if quarto := shutil.which("quarto"):
        config = "project: {type: website}\nexecute: {freeze: auto, echo: false}\n"
        command = ["env", f"QUARTO_PYTHON={sys.executable}", quarto, "render"]
        yield Stack(
            "Quarto", command, {"_quarto.yml": config}, "seite{}.qmd", "{python}", "plt.show()"
        )
    if book := shutil.which("jupyter-book"):
        files = {
            "_config.yml": "execute: {execute_notebooks: cache}\n",
            "_toc.yml": "format: jb-book\nroot: seite0\nchapters:\nCHAPTERS",
        }
        command = [book, "build", "--warningiserror", "."]
        yield Stack(
            "Jupyter Book", command, files, "seite{}.md", "{code-cell}", "plt.show()", head=MYST
        )
