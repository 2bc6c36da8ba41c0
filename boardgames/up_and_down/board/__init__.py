"""How Up & Down is drawn, tapped and told."""
