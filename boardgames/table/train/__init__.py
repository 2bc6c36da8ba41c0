"""Endless puzzles, and what the book remembers of a reader."""
