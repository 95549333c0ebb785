# Squads, sorties and battle. Each meaning is a row: see docs/extending.md.

nouns:
  部隊:
    - select(squads())
    - squad_of(の)
    - select(squads(), whole_squad_has(it, _))
  同じ部隊: select(squads(), squad_includes(it, と or Implied(sort='Card')))
  部隊戦闘力: ["Field('部隊戦闘力')", "number_of(の[Squad], '部隊戦闘力')"]
  部隊解散: Moment('end', Period('squads'))
  攻撃: Stance('attack')
  防御: Stance('defence')
  地形適性に合う戦闘エリア: terrain_of(の)
  地形適性を持つ戦闘エリア: terrain_of(が)
  エリア: [area_of(の), "select(zone('場'))"]
  交戦中の戦闘エリア: select(zone('戦闘エリア'), is_contested(it))
  同じ戦闘エリア: battle_area_of(と)
  出撃したエリア: battle_area_of(が)
  最も低い値: lowest_in_squad(で, の)
  先頭 先頭の順番 1番前の順番: position_in(の or squads(), 1)
  最後尾 1番後ろの順番 1番後ろ: position_in(の or squads(), -1)
  任意の順番: position_in(の)
  前の順番: positions_past(より, False)
  後ろの順番 後の順番: positions_past(より, True)
  同じ順番: same_position(と)
  貫通ダメージ: Damage(_[int], 'piercing')
  以外の戦闘エリア: other_places(zone('戦闘エリア'), _)
  異なる戦闘エリア: other_places(zone('戦闘エリア'), place_of(と))
  異なるエリア: other_places(zone('場'), place_of(と))

patterns:
  '([1-9])番目(?:の順番)?': position_in(の or squads(), _1)
  '([1-9])つ前(?:の順番)?': position_beside(の|より, negative(_1))
  '([1-9])つ後ろ?(?:の順番)?': position_beside(の|より, _1)

particles:
  の戦闘力は: 戦闘力は
  の格闘力と射撃力に: 格闘力と射撃力に

adverbs:
  ルール的に可能な限り: Utmost()

reminders:
  # A unit that joins a squad goes last anyway.
  - '(?<=地球エリア[にへ]移[るす]。)(?:この時、)?既に地球エリアに自軍部隊がいる場合、その部隊の(?:1番)?後ろの順番[にで]組み込む。'

determiners:
  任意の: head[Place]
  別の: other_places(head[Place], place_of(Ref(sort='Card')))

joins:
  - belongs_to(head[Squad], (_|の)[Player])
  - squad_is_in(head, の)
  - has(head[Squad], の[Measure])
  - stands_at(head, の)

adjectives:
  交戦中: ["is_engaged(が, と)"]
  非交戦中: not is_engaged(が)
  攻撃側 攻撃中: is_fighting(が, stance='attack')
  防御側 防御中: is_fighting(が, stance='defence')
  だ: is_among(が[Squad], _[Squad])

verbs:
  いる ある: ["squad_is_in(が, に)", "stands_at(が, に)"]
  移す 出す 戻す 組み込む: put_in_line(を, に, status=で)
  移る: put_in_line(が, に, status=で)
  固定する: fix_power(holder_of(を[int], 'Squad'), に)
  順番を逆にする: reverse_squad(の)
  持つ: has(が[Squad], を[Measure])
  のみで編成されている: consists_of(が[Squad], _)
  含む: squad_includes(が, を)
  のみがいる: consists_of(に, _)
  加える:
    - "[adjust(格闘力と射撃力に[Card], Adjustment('格闘力', を[int])), adjust(格闘力と射撃力に, Adjustment('射撃力', を))]"
  編成する: form_squad(を)
  出撃を終える: end_sorties(が)
  出撃する:
    - sortie(が, to=に|へ, stance=に, squad=(で|として)[Squad])
    - sortie(restrict(が[Card], stands_at(it, (で|として)[Position])), to=に|へ, stance=に)
    - cannot(Forbid(event(sortie(が, squad=select(squads(), shares_area(it, card_beside(に[Place] or unsaid())))))))
    - cannot(provided(limit_squads(が, しか[int]), を[Squad]))
    - can(provided(may_sortie_spent(が, に|へ, に), same(でも[Status], Status('rolled'))))
  出撃している: is_fighting(が, place=に|へ, stance=に)
  交戦中となる 交戦中になる: become_engaged(が, enemy=と[Card|Squad])
  戦闘エリアに入る: join_battle(が)
  帰還する: return_home(が, status=で)
  地形適性に合わないエリアにいる: is_out_of_terrain(が)
  ユニットの特殊効果として数える: borrow_keyword(が, を)
  単独でもユニットの特殊効果として数える: borrow_keyword(が, を, alone=True)
  先に戦闘ダメージを与える: strike_first(が)
  余った戦闘ダメージを与える: overflow_to(が, に)
  この効果は、そのユニットが地形適性を持たないエリアを、指定する: cannot(keeps_to_terrain())
  部隊から抜き出し、任意の順番で元の部隊に戻す 部隊から抜き出し、任意の順番で元の部隊へ戻す:
    put_in_line(を[Card], position_in(squad_of(を)))
  出撃させる:
    - >-
      cannot(Forbid(event(sortie(select(squads(), squad_counts(it, を, one_sided(_[Bound], 'least'))),
      to=に[Place] or unsaid(), actor=oneself()))))
    - cannot(provided(limit_squads(が, しか[int]), を[Squad]))
  同じ部隊でなければ、出撃する:
    cannot(Forbid(event(sortie(が[Card], squad=select(squads(), not squad_includes(it, と))))))
  出撃できる状態でなければ解決する: cannot(Proviso(を[ThisEffect], could_sortie(が, に)))
  先頭以外にいる 先頭以外の順番にいる 部隊の先頭以外にいる 部隊の先頭以外の順番にいる:
    is_fighting(が) and not stands_at(が, position_in(squads(), 1))
  交戦する: is_doing(is_engaged(が, と))
  「速度1」と「速度2」の両方で与えられる: strike_twice(striker_of(が[DamageFlow]))
  部隊の後ろの順番から与えられる 敵軍部隊の後ろの順番から与えられる: strike_from_behind(striker_of(が[DamageFlow]))
  を使用して、部隊戦闘力の計算を行う を用いて、部隊戦闘力の計算を行う を使用して、戦闘ダメージの計算を行う を用いて、戦闘ダメージの計算を行う:
    add_to_power_with(が, _[Field], の代わりに[Field])
  部隊戦闘力に加える: cannot(leave_out_of_power(戦闘力は))
  戦闘ダメージの計算において、ロール状態でも*として扱う: does_not(count_while_spent(戦闘力は))
  順番を、任意に組み替える 順番を、任意に並べ替える 順番を、任意に変更する: reorder_squad(の)
  プレイされたカードである 「プレイされたカード」である: does(is_in(が, played_zones()))
  破壊する: destroy(を, cause=DamageFlow(で[Damage], source=が[Squad] or unsaid()))

verb_patterns:
  '(?<=[がは、])部隊の(?:先頭|1番目の順番)にいる(?=場合|状態)': is_in(が, select(squads(), squad_has_at(it, が, 1)))
  '先頭以外の(?=、?(?:全ての)?(?:[自敵]軍)?ユニット)':
    is_in(は[Card], の[Squad]) and not stands_at(は, position_in(の, 1))
  'ユニットが?(\d+)枚(?:のみ)?の(?=(?:[自敵]軍|自分の)?部隊)': squad_size_is(が, _1)
  'ユニットが?(\d+)枚以上の(?=(?:[自敵]軍|自分の)?部隊)': squad_size_is(が, Bound(least=_1))
  'ユニットが?(\d+)枚以下の(?=(?:[自敵]軍|自分の)?部隊)': squad_size_is(が, Bound(most=_1))

sort_names:
  Position: 順番
  Squad: 部隊
  Stance: 攻撃か防御

complements:
  - provided(Stance('defence'), same(head[Stance], 'attack'))
  - provided(Stance('attack'), same(head[Stance], 'defence'))
  - other_squads(head[Squad])
