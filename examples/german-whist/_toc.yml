format: jb-book
root: index
chapters:
  - file: german-whist/index
  - file: german-whist/follow
  - file: german-whist/trumps
  - file: german-whist/prize
  - file: german-whist/play
  - file: german-whist/train
  - file: german-whist/analyse
  - file: german-whist/rules-card
