"""Tests with a result: the end of a final test, and the quick check."""
