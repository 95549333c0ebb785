game: gundam-war
cards:
  - {id: G, type: GENERATION, 色: 青}
  - &unit {id: HELPER, type: UNIT, 格闘力: 1, 射撃力: 1, 防御力: 3, text: ホゲ}
  - {<<: *unit, id: CLOSURE}
  - {<<: *unit, id: PARTIAL}
  - {<<: *unit, id: WARD}
  - {<<: *unit, id: ZAP}
  - {<<: *unit, id: TIMELY}
  - {<<: *unit, id: STUBBORN}
  - {<<: *unit, id: GUARDED, text: ["【(常時):《(2)》ホゲる。】", "(常時):《(1)》カード1枚を引く。"]}
  - {<<: *unit, id: THINKER, text: 思案(2)}
  - {<<: *unit, id: SMITH, text: "(常時):《(1)》ユニット1枚を烙印する。"}
  - {<<: *unit, id: EMBER, text: "(自動A):くすぶっている全てのユニットは、+1/+0/+0を得る。"}
  - {id: BOLT, type: COMMAND, text: ホゲ}
