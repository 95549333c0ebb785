# The wording of the keywords that change how a card is played.
nouns:
  戦闘修正X: given_stats(X)
  手札の上限枚数: ["just('HandLimit')", "sorted_as((_|の)[Player], 'HandLimitOf')"]
  という制限 の制限: _[PlayLimit]

verbs:
  Gに変える: convert(を, 'GENERATION')
  増える:
    - provided(adjust((が|は)[Player], Adjustment('手札の上限', _[int])), が[HandLimit])
    - adjust(Player(が[HandLimitOf]), Adjustment('手札の上限', _[int]))
  減る:
    - provided(adjust((が|は)[Player], Adjustment('手札の上限', negative(_))), が[HandLimit])
    - adjust(Player(が[HandLimitOf]), Adjustment('手札の上限', negative(_)))
  なる:
    - provided(set_number((が|は)[Player], '手札の上限', に), が[HandLimit])
    - set_number(Player(が[HandLimitOf]), '手札の上限', に)
  する: adjust(Player((に|を)[HandLimitOf]), Adjustment('手札の上限', _[Delta]))
  プレイする:
    - cannot(cap_plays(が, type_named(を[Card]), unwrapped(しか[Frequency])))
    - can(provided(playable_beyond_limit(が, unwrapped(まで[Frequency])), 無視して[bool]))
  含まれる: does_not(provided(limited_apart(Card(が[Played]), 'none'), に[PlayLimit]))
  艦船・拠点の枠でプレイされる: limited_apart(が, '艦船・拠点')
  カットを発生させずに、Gとしてプレイする: can(playable_as(が, 'GENERATION', に))
  この効果のプレイは、Gのプレイとしても扱う: counts_as_play_of('GENERATION')
  プレイを対象とする敵軍コマンドは、合計国力+Xを得る: surcharge(の, 'COMMAND', Adjustment('合計国力', X))
  「プリベント」の影響を受ける: does_not(ignore_surcharges(が[Played], 'プリベント'))
  プレイする場合、通常のコストの後にBを支払う: costs_besides(を, B)
  Bを支払う事で、コストにXを適用してプレイする: can([in_return_for(が, B), playable_for(が, X)])

adverbs:
  ハンガーのように ハンガーにあるかのように ハンガーにあるカードのように: Manner('playable_from_there')
  自軍ハンガーのように 自軍ハンガーにあるかのように 自軍ハンガーにあるカードのように: Manner('playable_from_there')

cues:
  枚数の制限を無視して: 無視して

quotes:
  '「(?:[^「」]+は)?ターン中1枚しかプレイできない」': just('PlayLimit')

reminders:
  # The limit applies at no other time.
  - '自軍ターンの?終了時の「手札の調整」で、(?=手札の上限枚数)'
