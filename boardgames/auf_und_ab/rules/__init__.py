"""All that it takes to play Auf & Ab in code. Nothing else knows a rule."""
