import errno
from pathlib import Path

import pytest

from rechenweg.errors import RechenwegError
from rechenweg.files import write_atomically


def test_a_file_is_replaced_and_stays_private(tmp_path):
    path = tmp_path / "neu" / "lösung.md"
    write_atomically(path, b"alt")
    path.chmod(0o600)
    mode = path.stat().st_mode
    write_atomically(path, b"neu")
    assert (path.read_bytes(), path.stat().st_mode) == (b"neu", mode)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    (path := tmp_path / "lösung.md").write_text("alt")

    def half(self, content):
        self.write_text("n")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", half)
    with pytest.raises(RechenwegError, match="nicht schreiben"):
        write_atomically(path, b"neu")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["alt"]


def test_a_folder_is_not_replaced(tmp_path):
    with pytest.raises(RechenwegError, match="keine gewöhnliche Datei"):
        write_atomically(tmp_path, b"")
