format: jb-book
root: index
chapters:
  - file: kalah/index
  - file: kalah/sow
  - file: kalah/again
  - file: kalah/capture
  - file: kalah/play
  - file: kalah/train
  - file: kalah/analyse
  - file: kalah/rules-card
