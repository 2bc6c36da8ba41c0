"""A notebook's cells, run on the site in a worker of their own."""
