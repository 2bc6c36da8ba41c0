"""A reader's own rules: choosing them, and the book's texts as they amend them."""
