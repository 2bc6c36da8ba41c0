"""What a puzzle id spells in one byte. Released ids depend on the order, so add only at the end."""

ID_CODES = (
    " 0-0", " 0-1", " 0-2", " 0-3", " 0-4", " 0-5", " 0-6", " 0-7", " 0-8", " 0-9", " 1-1", " 1-2", " 1-3",
    " 1-4", " 1-5", " 1-6", " 1-7", " 1-8", " 1-9", " 2-2", " 2-3", " 2-4", " 2-5", " 2-6", " 2-7", " 2-8",
    " 2-9", " 3-3", " 3-4", " 3-5", " 3-6", " 3-7", " 3-8", " 3-9", " 4-4", " 4-5", " 4-6", " 4-7", " 4-8",
    " 4-9", " 5-5", " 5-6", " 5-7", " 5-8", " 5-9", " 6-6", " 6-7", " 6-8", " 6-9", " 7-7", " 7-8", " 7-9",
    " 8-8", " 8-9", " 9-9", " /", "go-out at_least=0|hands:", "; direction: up; to move: 0",
    "; direction: down; to move: 0", "; trick: 1:", "; passed: 2",
    "; options: double_opens=no rounds=4 switches=yes switch_sum=9", "most-cards|hands:",
)  # fmt: skip
