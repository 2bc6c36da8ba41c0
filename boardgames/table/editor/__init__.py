"""Setting a table up by taps. The referee, the analysis board and a reader's own puzzles all use it."""
