"""The third host: a notebook's cells, run on the site in a worker of their own."""
