"""Lineare Regression, Schritt für Schritt nachrechenbar."""
