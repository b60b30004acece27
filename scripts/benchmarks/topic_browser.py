"""From a blank page to a first regression, against webR. Needs npm and `chromium`. Medians."""

import gzip
import shutil
import tarfile
import threading
import time
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright
from timing import ROOT, row, seconds, table, tool

WEBR = "0.6.1"
BYTES_PER_SECOND = 20e6 / 8
X = [121, 125, 293, 370, 246, 281, 169, 328, 388, 131, 299, 324]
Y = [17.94, 23.15, 44.31, 42.46, 35.51, 28.46, 18.47, 56.77, 40.11, 12.64, 24.54, 46.37]

WEBR_PAGE = """<!doctype html><link rel="icon" href="data:,"><script type="module">
import { WebR } from "./webr.js";
const here = new URL(".", location).href; // By default it would load from its own servers.
window.R = new WebR({ baseUrl: here, repoUrl: here });
window.ready = R.init();
</script>"""
# Each solves the same data and resolves with the page's clock once the result stands on it.
SOLVE = {
    "Rechenweg": """([x, y]) => new Promise((resolve) => {
        const result = document.getElementById("rechner-ergebnis");
        const done = () => result.textContent.includes("0,646") && resolve(performance.now());
        new MutationObserver(done).observe(result, { childList: true });
        const form = document.querySelector("#rechner form");
        form.daten.value = `x ${x.join(" ")}\\ny ${y.join(" ")}`;
        form.daten.dispatchEvent(new Event("input", { bubbles: true }));
        form.requestSubmit();
    })""",
    "webR": """async ([x, y]) => {
        await ready;
        const code = `x <- c(${x}); y <- c(${y}); toString(capture.output(summary(lm(y ~ x))))`;
        document.body.textContent = await R.evalRString(code);
        if (!document.body.textContent.includes("0.6462")) throw new Error("wrong result");
        return performance.now();
    }""",
}


class Line(ThreadingHTTPServer):
    """Serves a folder, gzipped, through one line that all requests share."""

    def __init__(self, folder, limited):
        super().__init__(("127.0.0.1", 0), lambda *more: Handler(*more, directory=folder))
        self.limited, self.sent, self.free_at, self.turn = limited, 0, 0, threading.Lock()
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, size):
        with self.turn:
            self.sent += size
            # A sleep that ran a little long must not count as an idle line.
            start = max(self.free_at, time.perf_counter() - 0.005)
            self.free_at = arrival = start + size / BYTES_PER_SECOND * self.limited
        time.sleep(max(0, arrival - time.perf_counter()))


@cache
def compressed(path):
    content = path.read_bytes()
    packed = gzip.compress(content, 6)
    return (packed, "gzip") if len(packed) < 0.95 * len(content) else (content, "identity")


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        path = Path(self.translate_path(self.path))
        if not path.is_file():
            self.send_error(404)
            return
        content, encoding = compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", encoding)
        self.send_header("Content-Length", len(content))
        self.send_header("Cache-Control", "max-age=600")  # as on GitHub Pages
        # These two let webR use its fastest channel.
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        self.end_headers()
        for start in range(0, len(content), 32_768):
            self.server.carry(len(chunk := content[start : start + 32_768]))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


def visit(chromium, name, page_path, limited):
    """In a new browser: megabytes, and seconds to the first result, a later one, a second visit."""
    with (
        Line(page_path.parent, limited) as line,
        # An empty name means a new profile, whose cache is on disk as a reader's is.
        chromium.launch_persistent_context("", executable_path=shutil.which("chromium")) as browser,
    ):
        page = browser.new_page()
        address = f"http://127.0.0.1:{line.server_port}/{page_path.name}"
        page.goto(address, wait_until="domcontentloaded")
        first = page.evaluate(SOLVE[name], [X, Y])
        megabytes, start = line.sent / 1e6, page.evaluate("performance.now()")
        later = page.evaluate(SOLVE[name], [[x + 1 for x in X], Y]) - start
        page.goto(address, wait_until="domcontentloaded")
        again = page.evaluate(SOLVE[name], [X, Y])
        line.shutdown()
    return megabytes, first / 1000, later / 1000, again / 1000, line.sent / 1e6 - megabytes


def run(folder, options):
    seconds(tool("mkdocs"), "build", "--site-dir", folder / "site", cwd=ROOT)
    seconds(shutil.which("npm"), "pack", f"webr@{WEBR}", cwd=folder)
    with tarfile.open(folder / f"webr-{WEBR}.tgz") as archive:
        archive.extractall(folder, filter="data")
    pages = {"Rechenweg": folder / "site/rechner.html", "webR": folder / "package/dist/blank.html"}
    pages["webR"].write_text(WEBR_PAGE)
    compare(pages, options.repeat)


def compare(pages, repeat):
    table("", "line", "MB", "first result, s", "later result, s", "second visit, s", "its MB")
    with sync_playwright() as playwright:
        for name, page in pages.items():
            visit(playwright.chromium, name, page, False)  # compresses the files
        for line, limited in (("20 Mbit/s", True), ("loopback", False)):
            runs = {name: [] for name in pages}
            for _ in range(repeat):
                for name, page in pages.items():
                    runs[name].append(visit(playwright.chromium, name, page, limited))
            for name, results in runs.items():
                row(name, line, *map(median, zip(*results, strict=True)))
