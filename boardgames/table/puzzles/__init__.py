"""Demos, puzzles and questions, and the tasks that they set."""
