"""A few puzzles a day: the rules that are due, and the mistakes of the reader's own matches."""
