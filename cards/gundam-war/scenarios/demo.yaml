# A turn with the house-made cards of sets/house.yaml.
game: gundam-war

scenarios:
  - name: a pilot boards his own unit, draws a card, and strikes first
    given:
      p1:
        手札: [{card: シラヌイ, as: unit}, {card: ミナト・アオイ, as: pilot}]
        配備エリア: [{card: 青基本G, count: 4}]
      p2:
        配備エリア: [{card: オオヅチ, as: foe}]
    when:
      - {p1: play, card: unit}
      - {p1: play, card: pilot, host: unit}
      - {expect: {unit: {格闘力: 5, 防御力: 6, has: [速攻]}, p1: {手札: 1, 本国: 16}}}
      - {p1: sortie, 地球エリア: [unit]}
      - {p2: sortie, 地球エリア: [foe]}
      - {advance: 帰還ステップ AF}
    then:
      foe: {zone: ジャンクヤード}
      unit: {zone: 配備エリア, damage: 0, rolled: true}

  - name: a cut-in negates a play, and the cost stays paid
    given:
      active: p2
      p1:
        手札: [{card: 通信妨害, as: jam}]
        配備エリア: [{card: 青基本G, count: 3}]
      p2:
        手札: [{card: オオヅチ, as: hammer}]
        配備エリア: [{card: 緑基本G, count: 4}]
    when:
      - {p2: play, card: hammer, hold: true}
      - {p1: play, card: jam, pick: [hammer]}
    then:
      hammer: {zone: ジャンクヤード}
      p2: {本国: 18, 捨て山: 2}
