"""What the `boardgames` command does, and the upkeep of the translations."""
