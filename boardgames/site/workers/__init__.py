"""The Python that a browser runs: one worker for the tables, and one for a reader's cells."""
