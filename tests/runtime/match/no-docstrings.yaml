game: gundam-war
scenarios:
  - name: an operation is set on a unit
    given:
      p1:
        手札: [{type: OPERATION, as: op, text: "(自動A):このカードがセットされているユニットは、+1/+1/+1を得る。"}]
        配備エリア: [{type: UNIT, as: u, 格闘力: 1, 防御力: 1}]
    when: [{p1: play, card: op}]
    then: {u: {格闘力: 2}}
