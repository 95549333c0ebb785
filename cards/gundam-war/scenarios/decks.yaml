# Deck building. The cards are house-made.
game: gundam-war
defs:
  - &g {name: 青基本G, type: GENERATION, 色: 青}
  - &special {type: GENERATION, 色: 青, 特徴: 特殊G}
  - &six {name: 量産機, type: UNIT, text: "(自動B):このカードは、デッキに6枚まで入れられる。"}
  - &single {name: 試作機, type: UNIT, text: "(自動B):この名称のカードは、デッキに1枚しか入れられない。"}
  - &leader {name: 旗艦, type: UNIT, text: "(自動B):ユニットは、デッキに3枚以上入れなければならない。"}
scenarios:
  - name: six 特殊G are legal, even of one name
    covers: [GW-45]
    deck: {main: [{<<: *special, name: 基地, count: 6}, {<<: *g, count: 44}]}
    legal: true
  - name: a seventh 特殊G is not, whatever its name
    covers: [GW-45]
    deck: {main: [{<<: *special, name: 基地, count: 6}, {<<: *special, name: 港}, {<<: *g, count: 43}]}
    legal: false
  - name: a deck of 40 is too small
    covers: [GW-45]
    deck: {main: [{<<: *g, count: 40}]}
    legal: false
  - name: four of a name are too many
    covers: [GW-45]
    deck: {main: [{name: 偵察機, type: UNIT, count: 4}, {<<: *g, count: 46}]}
    legal: false
  - name: a card's own limit stands in place of the game's
    deck: {main: [{<<: *six, count: 6}, {<<: *g, count: 44}]}
    legal: true
  - name: a card's own limit is still a limit
    deck: {main: [{<<: *six, count: 7}, {<<: *g, count: 43}]}
    legal: false
  - name: one card that allows only one of its name
    deck: {main: [*single, {<<: *g, count: 49}]}
    legal: true
  - name: such a card counts a namesake that lacks the text
    deck: {main: [*single, {name: 試作機, 型番: X-2, type: UNIT}, {<<: *g, count: 48}]}
    legal: false
  - name: a minimum that is met
    deck: {main: [*leader, {name: 偵察機, type: UNIT, count: 2}, {<<: *g, count: 47}]}
    legal: true
  - name: a minimum that is not met
    deck: {main: [*leader, {name: 偵察機, type: UNIT}, {<<: *g, count: 48}]}
    legal: false
