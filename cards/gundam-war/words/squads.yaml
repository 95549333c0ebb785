# Squads, sorties and battle. Each meaning is a row: see docs/extending.md.
nouns:
  部隊:
    - select(squads())
    - squad_of(の)
    - select(squads(), whole_squad_has(it, _))
  同じ部隊: select(squads(), squad_includes(it, と))
  部隊戦闘力: ["Field('部隊戦闘力')", "number_of(の[Squad], '部隊戦闘力')"]
  部隊解散: Moment('end', Period('squads'))
  攻撃: Stance('attack')
  防御: Stance('defence')
  地形適性に合う戦闘エリア: terrain_of(の)

joins:
  - belongs_to(head[Squad], (_|の)[Player])
  - squad_is_in(head, の)
  - has(head[Squad], の[Measure])

adjectives:
  交戦中: ["is_engaged(が, と)", "squad_is_engaged(が, と)"]
  非交戦中: [not is_engaged(が), not squad_is_engaged(が)]
  攻撃側 攻撃中: is_fighting(が, stance='attack')
  防御側 防御中: is_fighting(が, stance='defence')
  だ: is_among(が[Squad], _[Squad])

verbs:
  いる ある: squad_is_in(が, に)
  出撃する: sortie(が, to=に|へ, stance=に, squad=で[Squad])
  出撃している: is_fighting(が, place=に|へ, stance=に)
  交戦中となる 交戦中になる: become_engaged(が, enemy=と[Card|Squad])
  戦闘エリアに入る: join_battle(が)
  帰還する: return_home(が, status=で)
  地形適性に合わないエリアにいる: is_out_of_terrain(が)
  ユニットの特殊効果として数える: borrow_keyword(が, を)
  単独でもユニットの特殊効果として数える: borrow_keyword(が, を, alone=True)
  先に戦闘ダメージを与える: strike_first(が)
  余った戦闘ダメージを与える: overflow_to(が, に)

sort_names:
  Squad: 部隊
  Stance: 攻撃か防御
