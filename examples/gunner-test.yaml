game: gundam-war
include: [gunner.yaml]
scenarios:
  - name: the gunner rolls, and destroys a unit
    given:
      p1: {配備エリア: [{card: gunner, as: gun}]}
      p2: {配備エリア: [{type: UNIT, 防御力: 2, as: foe}]}
    when:
      - {p1: use, card: gun, pick: [foe]}
    then: {gun: {rolled: true}, foe: {zone: ジャンクヤード}}
