"""A running `mkdocs serve`, for the tests, the benchmark and the round under Wine."""

import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from urllib.request import ProxyHandler, build_opener


class Preview:
    def __init__(self, address, process, patience):
        self._address, self._process, self._patience = address, process, patience

    def get(self, path="index.html", timeout=None):
        url = f"http://{self._address}/{path}"
        return build_opener(ProxyHandler({})).open(url, timeout=timeout or self._patience).read()

    def shows(self, text, path="index.html"):
        """Waits for the text, on a page that would also reload."""
        deadline, page = time.monotonic() + self._patience, ""
        while text not in page and time.monotonic() < deadline and self._process.poll() is None:
            time.sleep(0.03)
            # It may be starting. On Windows, a request that meets a restart is never answered.
            with suppress(OSError):
                page = self.get(path, timeout=30).decode()
        return text in page and "livereload(" in page

    def version(self, path="index.html"):
        return re.search(rb"livereload\((\d+)", self.get(path))[1].decode()

    def await_reload(self, version):
        while self.get(f"livereload/{version}/0").decode() == version:
            pass


@contextmanager
def serving(folder, command=(sys.executable, "-P", "-m", "mkdocs", "serve"), patience=60, **more):
    """`patience` is in seconds, and `more` goes to `Popen`."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    with subprocess.Popen([*command, "--dev-addr", address], cwd=folder, **more) as process:
        try:
            yield Preview(address, process, patience)
        finally:
            process.terminate()  # SIGINT is ignored where the tests run in the background
