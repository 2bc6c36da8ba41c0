"""`boardgames check`: nbval runs a book's notebooks, and `suite.py` tests what they show."""
