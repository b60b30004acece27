"""Decides which pages run. A result holds while its code, environment and project are the same.

The project is all files but the text of its pages. Code that reads anything else, or whose reads
cannot be seen, runs in every build.
"""

import os
from concurrent.futures import Future
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from mkdocs_rechenweg.cache import Cache, digest, is_ours
from mkdocs_rechenweg.jobs import Job, Run
from mkdocs_rechenweg.running.pool import Pool
from mkdocs_rechenweg.running.project import Snapshot, differences, is_known, snapshot

if TYPE_CHECKING:  # Workers and kernels import this package, and have no use for MkDocs.
    from mkdocs.config.defaults import MkDocsConfig

_SUFFIXES = (".md", ".markdown", ".ipynb")
_PAGE = ("page",)  # In place of its stamp.


class Runner:
    """Serves one build."""

    def __init__(self, config: "MkDocsConfig", cache: Cache, timeout: float) -> None:
        settings = Path(config.config_file_path or "mkdocs.yml").absolute()
        self._folder, self._settings = settings.parent.resolve(), os.path.realpath(settings)
        self._docs = os.path.realpath(config.docs_dir)
        self._products = {os.path.realpath(config.site_dir), str(self._folder / "tests/printed")}
        self._cache, self._pool = cache, Pool(self._folder, timeout)
        self._jobs: dict[str, tuple[Job, Future[Run]]] = {}  # By their slot in the cache.
        self._ran: set[str] = set()
        self.watched: set[str] = set()  # What the pages read beyond the project.
        self.byproducts: Snapshot = {}  # What changed while code ran that will run again.

    @cached_property
    def state(self) -> str:
        """A hash of the project and the environment."""
        return self._state_of(self._files)

    @property
    def is_busy(self) -> bool:
        return not all(future.done() for _, future in self._jobs.values())

    def start(self, uri: str, job: Job) -> Future[Run]:
        """In the background, unless the cache has the result."""
        slot = f"run {uri}"
        while slot in self._jobs and self._jobs[slot][0] != job:  # A hook has changed the page.
            slot += " changed"
        if slot not in self._jobs:
            self._jobs[slot] = job, self._cached_or_submitted(slot, job)
        return self._jobs[slot][1]

    def result(self, uri: str, job: Job) -> Run:
        return self.start(uri, job).result()

    def close(self) -> None:
        """Stops what is still running, and stores what is done."""
        done = {
            slot: (job, future.result())
            for slot, (job, future) in self._jobs.items()
            if future.done() and not future.exception()
        }
        self._pool.close()
        if self._ran:
            self._store(done)
        self._jobs, self._ran = {}, set()

    def _cached_or_submitted(self, slot: str, job: Job) -> Future[Run]:
        run = self._cache.load(slot, (job, self.state)) if job.requests else Run()
        if run is None:
            self._ran.add(slot)
            return self._pool.submit(job)
        future = Future[Run]()
        future.set_result(run)
        return future

    def _store(self, done: dict[str, tuple[Job, Run]]) -> None:
        after = self._snapshot()
        changed = differences(self._files, after)
        # What a page wrote is a product, and must not make the next build run everything again.
        only_products = changed <= {path for _, run in done.values() for path in run.reads.written}
        state = self._state_of(after) if only_products else self.state
        for slot, (job, run) in done.items():
            beyond = {path for path in run.reads.read if not self._is_in_state(Path(path))}
            self.watched |= beyond
            if beyond or run.reads.read & changed or not run.reads.complete:
                self.byproducts = {path: after[path] for path in changed & after.keys()}
            elif not run.error and (slot in self._ran or state != self.state):
                self._cache.store(slot, (job, state), run)

    @cached_property
    def _files(self) -> Snapshot:
        return self._snapshot()

    def _snapshot(self) -> Snapshot:
        files = snapshot(str(self._folder), skipped=self._products)
        if self._docs not in files:
            files |= snapshot(self._docs)
        return files | {path: _PAGE for path in files if self._is_page(path)}

    def _is_page(self, path: str) -> bool:
        """Or mkdocs.yml, of which code sees only `extra`, as part of its job."""
        in_docs = path.endswith(_SUFFIXES) and path.startswith(self._docs + os.sep)
        return (in_docs or path == self._settings) and not Path(path).is_symlink()

    def _is_in_state(self, path: Path) -> bool:
        is_page = self._files.get(str(path)) == _PAGE
        return is_ours(path) or (is_known(self._files, path) and not is_page)

    def _state_of(self, files: Snapshot) -> str:
        return digest(sorted(files.items()), sorted(self._pool.environment.items()))
