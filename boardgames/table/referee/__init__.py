"""For people with the box: keeping the score, and ruling on a move."""
