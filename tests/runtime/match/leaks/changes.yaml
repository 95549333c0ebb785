game: gundam-war
cards:
  - id: LORD
    name: 旗艦
    type: UNIT
    格闘力: 1
    防御力: 3
    text: |
      (自動A):自軍手札にある全てのユニットは、合計国力-1を得る。
      (自動A):全ての自軍ユニットは、+1/±0/±0を得る。
  - {id: SECRET, name: 秘密, type: UNIT, 合計国力: 9, 格闘力: 1, 防御力: 1}
