game: gundam-war
cards:
  - id: gunner
    name: 支援砲台
    type: UNIT
    text: (常時):《R》敵軍ユニット1枚に2ダメージを与える。
