"""What is stored for a reader: its keys, a table's copy of it, shelves, and importing a file."""
