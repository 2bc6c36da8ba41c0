"""All that it takes to play Button Up! in code. Nothing else knows a rule."""
