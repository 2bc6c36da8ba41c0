"""What a puzzle id spells in one byte. Released ids depend on the order, so add only at the end."""

ID_CODES = (
    " -", " R", " B", " W", " RR", " RB", " RW", " BR", " BB", " BW", " WR", " WB", " WW", " RRR", " RRB",
    " RRW", " RBR", " RBB", " RBW", " RWR", " RWB", " RWW", " BRR", " BRB", " BRW", " BBR", " BBB", " BBW",
    " BWR", " BWB", " BWW", " WRR", " WRB", " WRW", " WBR", " WBB", " WBW", " WWR", " WWB", " WWW",
    "win by=", "last-move", "|towers:", "; to move: red", "; to move: black",
    "; options: each=3 whites=3 extra_turn=yes target=15",
    "score", "liftable", "where-lands lift=", " height=", "last-tower lift=", "next-mover lift=",
    "last-mover lift=", "next-battle lift=", "|sheet: ", "; seed: 0; starter: red | towers:",
    "; seed: 0; starter: black | towers:",
)  # fmt: skip
