"""What a table exchanges with a browser: markup, forms, links and storage."""
