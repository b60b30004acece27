"""The site machinery: runs code in pages, numbers what it prints and guards the values."""
