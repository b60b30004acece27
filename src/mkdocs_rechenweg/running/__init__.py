"""Runs the code of a page in a process of its own."""
