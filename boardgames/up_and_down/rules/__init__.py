"""All that it takes to play Up & Down in code. Nothing else knows a rule."""
