import csv
import io

import matplotlib.image
import pytest
from lxml import etree

from mkdocs_rechenweg import markup
from mkdocs_rechenweg.reader import downloads, spreadsheet
from mkdocs_rechenweg.reader.citation import Citation
from mkdocs_rechenweg.reader.work import Licence, Work

CREDIT = (
    "Darstellung: „<B>“, aus „Kurs“, Lizenz: L (u). Fingerabdruck 0. "
    "Für Daten Dritter gelten deren Bedingungen."
)
DRAWING = (
    '<svg role="img" aria-label="a &lt; b" viewBox="0 0 144 72">'
    '<rect width="72" height="72" style="fill: var(--rw-negative, #c4362b)"/></svg>'
)
TABLE = "<table><tr><th>Größe</th></tr><tr><td>{}</td></tr></table>"


def offer(html, png=False, data=b""):
    page, citation = (
        markup.parse(html),
        Citation(Work("Kurs", licence=Licence("L", "u")), "<B>", "a/b.html", "0"),
    )
    files = downloads.offer(page, citation, {"d.csv": data}, png=png)
    links = [link.removeprefix("../downloads/a/") for link in page.xpath(".//a/@href")]
    return links, {path.removeprefix("downloads/"): file for path, file in files.items()}


def test_the_points_in_a_table_from_pandas_are_decimal_points():
    table = markup.parse(TABLE.format("12.40").replace("<table", '<table class="dataframe"'))
    assert spreadsheet.rows(table[0]) == [["Größe"], ["12,40"]]


@pytest.mark.parametrize(
    ("shown", "stored"),
    [
        ("−1\u202f277\u202f504,50", "-1277504,50"),
        ("<math><mo>−</mo><mn>0,5</mn></math>", "-0,5"),
        ('a; "b" &amp; c', 'a; "b" & c'),
        ("4,13\u202f·\u202f10⁻⁵", "4,13E-5"),
        ("1 2 3", "1 2 3"),
        ("1.234", "'1.234"),
        ("=1+1", "'=1+1"),
        ("-2+A1", "'-2+A1"),
        ("@Name", "'@Name"),
    ],
)
def test_table_for_german_excel(shown, stored):
    caption = "<figcaption>Zeiten</figcaption>"
    _, files = offer(f'<figure id="tab-x">{caption}{TABLE.format(shown)}</figure>')
    content = files["a/b-tab-x.csv"]
    assert content.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert rows == [["Größe"], [stored], [], ["Zeiten"], [CREDIT]]


@pytest.mark.parametrize(
    ("link", "data", "stored"),
    [
        ("d.csv", b"a,b\r\n-1.234,x.y\r\n-2.5e-3,NA\r\n", ["a;b", "-1,234;x.y", "-2,5e-3;NA"]),
        ("other.csv", b"a,b\n1,2\n", None),
        ("d.csv", b"a, m;b\n1,5;2\n", None),
        ("d.csv", b"a\n1,5\n", None),
        ("d.csv", "Größe\n1\n".encode("cp1252"), None),
    ],
)
def test_shortened_table_is_offered_whole_or_not_at_all(link, data, stored):
    caption = f'<figcaption><a href="{link}">Daten</a></figcaption>'
    _, files = offer(f"<figure>{caption}{TABLE.format('⋮')}</figure>", data=data)
    found = [content.decode("utf-8-sig").splitlines()[:3] for content in files.values()]
    assert found == ([stored] if stored else [])


@pytest.mark.parametrize("shape", ["<figure>{}{}</figure>", '<div class="rw-scroll">{}</div>{}'])
def test_data_keep_their_source_and_do_not_take_our_licence(shape):
    credited = shape.format(TABLE.format(1), '<p class="rw-source">Daten: Straube</p>')
    _, files = offer(f"{credited}<div>{TABLE.format(2)}</div>")
    assert [file.decode().splitlines()[-2:] for file in files.values()] == [
        ["Daten: Straube", CREDIT],
        ["Auf derselben Seite stehen Daten: Straube", CREDIT],
    ]


def test_spanning_cells_keep_the_columns_aligned():
    table = '<tr><th rowspan="2">a</th><th colspan="2">b</th></tr><tr><td>1</td><td>2</td></tr>'
    assert spreadsheet.rows(markup.parse(f"<table>{table}</table>")) == [
        ["a", "b", ""],
        ["", "1", "2"],
    ]


def test_figure_stands_alone_with_its_credit():
    links, files = offer(f'<figure id="abb-x">{DRAWING}</figure>', png=True)
    assert links == ["b-abb-x.svg", "b-abb-x.png"]
    svg = files["a/b-abb-x.svg"]
    assert list(etree.fromstring(svg).itertext())[:2] == [
        "a < b",
        "Darstellung: „<B>“, aus „Kurs“, Lizenz: L",
    ]
    pixels = matplotlib.image.imread(io.BytesIO(downloads.as_png(svg))) * 255
    assert pixels.shape[1] == 600
    assert pixels[150, 150, :3].round().tolist() == [0xC4, 0x36, 0x2B]
    assert pixels[150, 450].round().tolist() == [255] * 4
    assert pixels[305:, :, :3].min() < 150  # the credit is drawn


def test_unnamed_exhibits_are_counted_and_text_tables_left_alone():
    unnamed = f"<figure>{DRAWING}</figure>{DRAWING}{TABLE.format('Wort')}{TABLE.format('1,5')}"
    links, files = offer(f'{unnamed}<div class="rw-screen">{DRAWING}</div>')
    assert links == ["b-abbildung-1.svg", "b-abbildung-2.svg", "b-tabelle-1.csv"]
    assert list(files) == [f"a/{link}" for link in links]
