"""On paper: the sheet for whoever teaches a game, and worksheets."""
