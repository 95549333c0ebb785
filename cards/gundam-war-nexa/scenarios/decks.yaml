# Deck building. The cards are house-made.
game: gundam-war-nexa
defs:
  - &graphic {name: 青グラフィック, type: GRAPHIC, 色: 青}
scenarios:
  - name: a deck of 49 is too small
    covers: [NX-1]
    deck: {main: [{<<: *graphic, count: 49}]}
    legal: false
  - name: text lifts the limit on copies
    covers: [NX-1, NX-34]
    deck:
      main:
        - {name: 量産機, type: UNIT, count: 9, text: 『恒常』：このカードは、デッキに４枚以上入れられる。}
        - {<<: *graphic, count: 41}
    legal: true
