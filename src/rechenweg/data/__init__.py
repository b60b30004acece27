"""Tables of exact numbers, and the reader for files as people have them."""

from rechenweg.data.reader import read
from rechenweg.data.table import Column, Table

__all__ = ["Column", "Table", "read"]
