# What cards call each keyword. Scenarios and the other language use the name on the right.
keywords:
  挑発: taunt
  突撃: charge
  急襲: rush
  疾風: windfury
  メガ疾風: mega-windfury
  聖なる盾: divine shield
  隠れ身: stealth
  無敵: immune
  猛毒: poisonous
  生命奪取: lifesteal
  蘇り: reborn
  呪文ダメージ: spell damage
  オーバーロード: overload
  雄叫び: battlecry
  断末魔: deathrattle
  コンボ: combo
  選択: choose one
  激励: inspire
  秘策: secret
  ヒーローパワー: hero power
  血祭: overkill
  異端: outcast
  木霊: echo
  双呪文: twinspell
  超電磁: magnetic
  1ターンの間、隠れ身: brief stealth
  魔法回避: elusive

grammar:
  keywords_in_lists: true
  card_counters: 枚体個つ
  keyword_arguments: {spell damage: '\+(\d+)', overload: ':? ?\((\d+)\)'}

patterns:
  '呪文ダメージ\+(\d+)': KeywordUse('spell damage', [('X', int(_1))], sort='Keyword')
markers:
  【ヒーローの行動】: "[Period('turn', you()), offered_as('power'), pay_usual_cost(this())]"
