# Japanese punctuation, particles and the other words that hold a sentence together.
grammar:
  subject: が
  object: を
  topic: は
  genitive: の
  printed: 本来の
  relative_subject: [の]
  omissible: [を, に]
  cause: [で]
  where: [で]
  floating_counts: [を, が]
  partitives: [から]
  conditions_end_in_links: true
  topics_outlast_sentences: true
  other_player: [相手]
  takes_from_a_zone: [discard, remove]
  list_particles: {と: and}
  quotes: {"{": "}", 「: 」}
  text_quotes: 「

symbols:
  。: STOP
  、: COMMA
  ":": COLON
  (: TIMING_OPEN
  ): TIMING_CLOSE
  《: COST_OPEN
  》: COST_CLOSE
  【: PROTECT_OPEN
  】: PROTECT_CLOSE

halves: {BF: before, AF: after}

particles:
  を が の は に で と から まで だけ につき 中 として: null
  へ には: に
  では によって: で
  の間 中に: 中

links:
  場合 時 時に とき: if
  毎に ごとに: every
  状態で: while
  代わりに: instead
  と共に: and

joiners: {または 又は か /: or, や: or, および 及び: and}

connectives:
  その場合: if so
  その後: then
  さらに: also
  または: or
  ただし: however

counters:
  枚: [Card]
  個: [Coins]
  つ: [Place, Squad]
  人: [Player]
count_suffixes: {まで: at most, 以下: at most, 以上: at least}

# Reminder text is dropped, except where a note would change what the card does.
reminders:
  - '\(注:(?![^)]*(?:対象[はをに]取ら|下限|上限|支払い後|\d[回度](?:しか|のみ|まで)))(?:[^()]|\([^()]*\))*\)'

sort_names:
  Card: カード
  Thing: カードなど
  Player: プレイヤー
  Place: 場所
  Tally: カードN枚
  Damage: ダメージ
  Stats: 戦闘修正
  Keyword: 「特殊効果」
  Quotation: 「テキスト」
  Quality: 「特殊効果など」
  Tag: 「特徴など」
  Name: 「名称」
  Status: 状態
  Field: 項目
  Period: フェイズ
  Bound: N以上など
  int: 数
  Adjustment: 項目+N
  Alike: 同じ色など
  AsOneGroup: 1つのセットグループ
  Blank: 記述を持たないセットカード
  Delta: +N
  Handful: その中
  KeywordBoost: 「特殊効果」+N
  KeywordTargets: 「特殊効果」の対象
  MainDeck: デッキ
  Measure: 項目N以上など
  Moment: 開始時など
  OwnCost: この効果のコスト
  OwnTarget: この効果の対象部分
  Payload: 特殊効果のテキスト
  Played: カードのプレイ
  Points: ポイント
  Power: 国力
  Reason: 効果など
  Resources: 資源
  RuleName: 「ルール名」
  Shortfall: 足りない枚数
  StatsOf: カードの戦闘力
  Supplier: カードの発生する国力
  Total: 合計値
