format: jb-book
root: index
parts:
  - caption: Up & Down
    chapters:
      - file: up-and-down/index
      - file: up-and-down/sum
      - file: up-and-down/draw
      - file: up-and-down/discard
      - file: up-and-down/neutralise
      - file: up-and-down/no-mixing
      - file: up-and-down/open-or-close
      - file: up-and-down/round-end
      - file: up-and-down/perfect-hand
      - file: up-and-down/row
      - file: up-and-down/match
      - file: up-and-down/final-test
      - file: up-and-down/rules-card
      - file: up-and-down/play
      - file: up-and-down/strategy
      - file: up-and-down/train
      - file: up-and-down/referee
  - caption: Auf & Ab
    chapters:
      - file: auf-und-ab/index
      - file: auf-und-ab/going-out
      - file: auf-und-ab/two-numbers
      - file: auf-und-ab/lead
      - file: auf-und-ab/beat
      - file: auf-und-ab/pass
      - file: auf-und-ab/doubles
      - file: auf-und-ab/switch
      - file: auf-und-ab/down
      - file: auf-und-ab/opener
      - file: auf-und-ab/match
      - file: auf-und-ab/final-test
      - file: auf-und-ab/rules-card
      - file: auf-und-ab/play
      - file: auf-und-ab/strategy
      - file: auf-und-ab/train
      - file: auf-und-ab/referee
  - caption: Button Up!
    chapters:
      - file: button-up/index
      - file: button-up/height
      - file: button-up/white
      - file: button-up/sow
      - file: button-up/overflow
      - file: button-up/extra-turn
      - file: button-up/last-move
      - file: button-up/match
      - file: button-up/final-test
      - file: button-up/rules-card
      - file: button-up/play
      - file: button-up/strategy
      - file: button-up/train
      - file: button-up/referee
  - caption: The laboratory
    chapters:
      - file: laboratory/button-up-solved
      - file: laboratory/the-match
      - file: laboratory/odds-of-50
      - file: laboratory/switch-cards
      - file: laboratory/your-own-bot
      - file: laboratory/change-a-rule
      - file: laboratory/add-a-game
  - caption: Reference
    chapters:
      - file: progress
      - file: worksheet
      - file: glossary
      - file: credits
      - file: api
