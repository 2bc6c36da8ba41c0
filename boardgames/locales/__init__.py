"""A folder of catalogues for each language, and the code that reads, writes and compiles them."""
