# Gundam War's notation and its own words. Each meaning is a row: see docs/extending.md.

markers:
  (自動A) (自動D): automatic()
  (自動B): automatic(anywhere=True)
  (自動C): automatic(stacked=True)

costs:
  '\((\d+|X)\)': pay_resources(_1)
  '(\d+|X)': pay_resources(_1)
  '\[(\d+|X)\]': >-
    turn_and_hold(counted(select(in_play(), belongs_to(it, you()), not is_type(it, 'UNIT')),
    int(_1)), Status('rolled'))
  '\[([青緑黒赤茶白紫])?(\d+|X)・(\d+|X)\]': has_power(_3, _2, _1)
  '(?<=自軍ターン/敵軍ターン\):《)\[(\d+)\]/\[(\d+)\]': >-
    turn_and_hold(counted(select(in_play(), belongs_to(it, you()), not is_type(it, 'UNIT')),
    by_turn(_1, _2)), Status('rolled'))
  R: turn(this(), Status('rolled'))
  毎: repeatable()

nouns:
  ロール状態: Status('rolled')
  リロール状態: Status('rolled', False)
  カット: Period('stack')

patterns:
  '\((\d+|X)\)(?:\(資源\1\))?': Resources(_1)
  '(\d+|X)\(資源\1\)': Resources(_1)

verbs:
  ダメージが防御力に達している: damage_reaches(が, '防御力')
  ロールする: turn(を, Status('rolled'))
  リロールする: turn(を, Status('rolled', False))

asides:
  # A phrase in brackets is part of its sentence.
  - '\((?!注|端数|切り|この効果の解決以)[^()「」>]{1,16}(?:[のにたるはて]|場合|それぞれ|を除く|から|が|(?<!ま)で|可能な限り)\)(?!:)'

reminders:
  # A word that only guides the reader.
  - '新たに(?= |置か|ジャンクヤードに置か|カードが置か)'
  # Notes that restate a rule, or what their sentence has said.
  - '\(注:(?:コストとテキストは、?従来の記述を引き継ぐ。)?この効果は、?場から離れるまで継続する\)'
  - '\(注:(?:戻す場所は)?個別[でに]は?選択は?できない\)'
  - '\(注:(?:効果の)?選択は、?(?:個別に行う|プレイヤー毎に選択できる)\)'

break_patterns:
  # The print sometimes runs on into the next ability.
  - '。 *(?=\([^()]{2,16}\)(?:〔[^〕]*〕)?:|『[^『』]{2}』:)'
