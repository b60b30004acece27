"""From the text of a page, and what its code printed, to HTML."""
