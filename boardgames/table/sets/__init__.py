"""Puzzles that a reader has set: proving one, and collecting them into a set to share."""
