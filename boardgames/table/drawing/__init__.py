"""Showing a position: its board as markup, as a picture and as text, and the scores beside it."""
