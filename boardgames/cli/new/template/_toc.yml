format: jb-book
root: index
chapters:
  - file: my-game/index
  - file: my-game/take
  - file: my-game/play
  - file: my-game/train
  - file: my-game/analyse
