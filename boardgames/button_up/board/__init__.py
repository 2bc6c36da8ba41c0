"""How Button Up! is drawn, tapped and told."""
