"""How Auf & Ab is drawn, tapped and told."""
