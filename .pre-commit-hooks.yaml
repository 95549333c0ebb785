- id: cardlang-lint
  name: cardlang lint
  description: Proofread card sets, decks and packs.
  entry: cardlang lint --changed
  language: python
  require_serial: true
  files: (?i)\.(ya?ml|json|csv|tsv|txt|xls[xm]|rules)$

- id: cardlang-fmt
  name: cardlang fmt
  description: Write card text in the game's house spelling.
  entry: cardlang fmt --changed
  language: python
  files: (?i)\.(ya?ml|json|csv|tsv|txt)$
