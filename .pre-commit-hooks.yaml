- id: cardlang-lint
  name: cardlang lint
  description: Proofread card sets, decks and packs.
  entry: cardlang lint
  language: python
  require_serial: true
  files: (^|/)(sets|decks)/[^/]+\.(ya?ml|json|csv|tsv|txt|xlsx)$|\.rules$|(^|/)game\.yaml$

- id: cardlang-fmt
  name: cardlang fmt
  description: Write card text in the game's house spelling.
  entry: cardlang fmt
  language: python
  files: (^|/)sets/[^/]+\.(ya?ml|json|csv|tsv)$
