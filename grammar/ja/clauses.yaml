# Japanese for joining clauses: conditions, options and references back.

adverb_patterns:
  '(?:以下|次)(?:の効果|の中|の能力)?(?:から|のうち|の内|の)、?(?:いずれか)?[1一]つを?選(?:ぶ|択する|んで解決する)': Modes()
  '(\d+|X)回(?!復)': Times(int(_1))

nouns:
  いずれか1つ いずれか: one_of(の[Listing])
  それ: Ref(sort='Card')
  これ: Ref(near=True, sort='Card')
  それら: Ref(plural=True, sort='Card')
  どちらか どちらか1つ どちらか一方 いずれか一方: one_of(の[Listing])
  選択 この選択 その選択 カードの選択 移すカードの選択: just('Choice')
  いずれか: of_several_kinds(の[Card])

adverbs:
  (この効果の解決時に) (解決時に) この効果の解決時に 解決時に その後: Then()
  (あるならば) (いるならば): Then()
  無作為に: ["at_random(を[Card])", "at_random(cards_of(を[Place]))"]
  コストとして: AsCost()
  可能な限り できる限り: Utmost()
  お互いに 互いに: As(every(select(players())))
  それぞれ: Severally()
  毎ターン開始時 毎ターン開始時に 各ターン開始時 各ターン開始時に 各ターンの開始時 各ターンの開始時に: When([event(reach(Moment('start', Period('turn'))))], True)
  毎ターン終了時 毎ターン終了時に 各ターン終了時 各ターン終了時に 各ターンの終了時 各ターンの終了時に: When([event(reach(Moment('end', Period('turn'))))], True)
  さらに 更に: Further()
  それ以外の場合 それ以外の場合は そうでない場合 そうでない場合は: Otherwise(False)
  そうしない場合 そうしない場合は そうしなかった場合 そうしなかった場合は: Otherwise(True)
  代わりに: Instead()

verbs:
  除く: Excepting(を[Card|Quality])
  対象とする 対象に取る: [designate(を), "is_aimed_at(が, uncounted(を[Card|Place]))"]
  探す: ["picked(found_in(を[Card], から[Place]), 'chosen')", "picked(ones(を[Card], 'deck'), 'chosen')"]
  置く: move(を[Card], に[Place], status=で)
  捨てる: discard(ones(を[Card], 'hand'))
  選ぶ:
    - picked(を[Thing], 'chosen')
    - provided(picked(を[Card], 'by opponent'), same(が[Player], opponent()))
  抜き出す: taken_out(を[Card])
  行う: provided(OpponentChooses(), を[Choice], same(が[Player], opponent()))
  適用する 解決する 行う 繰り返す: provided(Again(), を[Marked], もう一度[bool])

determiners:
  その: ["that(head[Thing])", "number_of(Ref(sort='Card'), head[Field])"]
  この: this_one(head[Thing])
  それらの これらの: those(head[Thing])
  それぞれの: ["head[Owner]", "each_one(head[Player|Card|Squad])"]
  他の ほかの その他の: restrict(head[Card], not is_among(it, Contrasted(sort='Card')))
  ランダムな 無作為な: at_random(head[Card])
  各: each_one(head[Player|Card|Squad])

patterns:
  '[”“"] ?[”"]内の効果': just('Marked')

cues:
  もう一度 もう1度 もう1回 もう一回: もう一度

stop_patterns:
  '。?[”"](?=.*[”“"] ?[”"]内の効果)(?! ?[”"]内)(?<=[。るすく][”"])': null

reminders:
  - '(?<![るすく])[”“"](?=[^”“" ]+[”"].*[”“"] ?[”"]内の効果)'
