"""The page's `matplotlib`. It records what is drawn, and `scripts/cells/plots/` draws that."""
