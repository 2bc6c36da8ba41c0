"""What a puzzle id spells in one byte. Released ids depend on the order, so add only at the end."""

ID_CODES = (
    " -5", " -4", " -3", " -2", " -1", " +1", " +2", " +3", " +4", " +5", " /", " x", "|hands:", "; row:",
    "; stock:", "; options: follow_closes=no single_closes=no rounds=4 bonus=50",
    "neutralise-hand bonus=50|", "score moves=1 at_least=50", "end-ahead moves=", "block keep_open=yes",
    "hand-score|", "cards-after pile=", "next-draw pile=", "which-cards pile=1 on_top=",
    "match-winner|sheet:",
)  # fmt: skip
