# Japanese punctuation, particles and the other words that hold a sentence together.

particles:
  より よりも: より
  も: null
  に対して に対し: に
  によっては: で
  分だけ: だけ
  ごとに: につき
  を対象とした、まだ未解決の全ての効果から: 効果から
  への ずつ の代わりに: null
  を が の は に で と から まで だけ につき 中 として: null
  へ には: に
  では によって: で
  の間 中に: 中
  ように: まで
  でも: null
  にも: null
  と、まだ未解決のその効果を とまだ未解決のその効果を と、未解決のその効果を: 効果ごと
  の、まだ未解決のその効果を のまだ未解決のその効果を: 未解決
  とテキストを: null
  と同じ個数の: 同個数
  中は の間は: 中
  と同じ枚数の と、同じ枚数の: 同数
  しか までしか をしか: しか
  にしか へしか: にしか
  でしか: null
  のみ のみを のみが だけを だけが: のみ
  にのみ のみに にだけ: にのみ
  でのみ でだけ: でのみ
  までの: null
  としては: として
  とは: と
  における: の

count_openers:
  最大 最大で 最高: at most
  最低 少なくとも: at least
  合計 合計で 合わせて: in all

count_suffixes:
  ずつ: apiece
  まで: at most
  以下: at most
  以上: at least

grammar:
  offering_links: [if, as long as]
  # Anywhere in a sentence, these put it under the conditions of the one before.
  inner_connectives: {それ以外の場合: also, そうでない場合: also, そうしな: also}
  bare_keywords: true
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
  other_player: [相手]
  takes_from_a_zone: [discard, remove]
  list_particles: {と: and}
  quotes: {"{": "}", 「: 」}
  text_quotes: 「
  signs: [プラス, マイナス]
  never_omitted:
    - として
    - とテキストを
    - 未解決
    - 攻撃で
  during: [中, に]
  forward_quote: 以下のテキスト|以下(?=に変更)
  per: [につき]
  role_words: {deck: [山札], discard: [墓地]}
  events_default_to_itself: true
  causee: に
  passive_agent: に
  also: も
  time: に
  itself: このカード
  count_before_noun: の
  implied_verbs: {Damage: 与える}
  modes: '(?:以下|次)(?:の効果|の中|の能力)?(?:から|のうち|の内|の)、?(?:いずれか)?[1一]つを?選(?:ぶ|択する|んで解決する)'
  closes_a_noun: [だけ]
  note: '\(注:(?:[^()]|\([^()]*\))*\)'
  only: {のみ: しか, にのみ: にしか, でのみ: でしか}
  # What a phrase's complement is marked with. も stands for either を or が.
  all_but: {しか: も, にしか: に, でしか: で}

links:
  限り かぎり 間 間は: as long as
  場合のみ 場合にのみ 時のみ: only if
  場合 時 時に とき ときに 時は ときは なら ならば 際 際に: if
  毎に ごとに: every
  状態で: while
  代わりに: instead
  と共に とともに: and
  後で 後 上で: and
  事で ことで: by
  あれば: if
  場合は 場合に 場合には: if
  度に たびに 度 たび: every

connectives:
  そうした場合 そうしたら そうしたなら そうすれば: if so
  その場合: if so
  その後 そのあと その後で: then
  さらに: also
  または: or
  ただし: however
  また そして 加えて: also
  更に: also

counters:
  個:
    - Coin
    - Token
    - Coins
  枚 体 機: [Card]
  つ:
    - Place
    - Squad
    - PrintedLine
    - NamedStep
    - HeldText
    - Pending
  人 名: [Player, Card]

sort_names:
  Token: チップ
  SomePoints: N点のポイント
  Description: "{…}"
  Coin: コイン
  Coins: コインN個
  Atop: カードの上
  DamageFlow: 受けるダメージ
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
  Modifiers: 戦闘修正
  PrintedLine: テキスト
  Print: 本来の記述
  NamedStep: ステップ
  NextMoment: 次の開始時など
  HeldText: テキスト
  Pending: テキストのプレイ

stop_patterns:
  '(?:[。:]\s*(?:<br ?/?>)?|\s*(?:[\r\n]|<br ?/?>))\s*(?:[・●①-⑨]|[1-9][).](?!\d))': option

# Other spellings of a word, and words that mean the same.
spellings:
  のせる 載せる: 乗せる
  あたえる: 与える
  もどす: 戻す
  送る: 移す
  全員 全体 全部: 全て
  もつ: 持つ
  うける: 受ける
  えらぶ: 選ぶ
  ドローする ひく: 引く
  除外する 追放する: ゲームから取り除く
  公開する 見せる: 表にする
  少なくなる 小さくなる: 減る
  多くなる 大きくなる: 増える
  切り直す: シャッフルする
  払う: 支払う
  ランダムに ランダムで: 無作為に
  対戦相手 相手プレイヤー: 相手
  味方: 自軍
  敵: 敵軍
  お互い 両者 双方 両方: 両軍
  終わり 終わりの時 終了: 終了時
  始め 初め 開始: 開始時
  合計: 合計値
  居る: いる
  有る: ある

link_patterns:
  (?<=[ただ])ターン中に?: in that turn

reminders:
  - '(?:^|(?<=[。、:》]))もし、?(?=[^。]*(?:場合|なら|たら|れば))'
  # Each is dropped only where the tense already says so: …ている場合 looks back, and the rest ahead.
  - '\(この効果の解決以[降後]\)(?![^。]*(?:てい(?:る|ない)場合|た全ての))'
  - '\(この効果の解決(?:までに|以前に?)\)(?=[^。]*た、?(?:全ての|[自敵]軍))'
  - '\(この効果の解決以前に?\)(?=(?:(?!場合|毎に)[^。])*てい(?:る|ない)場合)'
  # Words that repeat what the phrase around them says.
  - '(?<=から[\dX]枚)のカード'
  - '(?<=\d枚)のみ(?=の場合|である場合)'
  - '(?<!本来)の種類(?=が(?:ユニット|キャラ|コマンド|オペ|G))'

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

halves:
  BF: before
  AF: after
  ":BF": before
  ":AF": after

joiners:
  または 又は か /: or
  や: or
  および 及び: and

asides:
  - '\((?:注:)?(?P<kept>[^()]*を除く)\)(?=$|\s|<br)'
  - '『[^『』]*(?:枚|つ|枚のプレイ)』(?=に変更)'

complements:
  - other_cards(head[Card])
  - elsewhere(head[Place])
  - OtherThan(head[Reason])

cues:
  最も 1番 一番 もっとも: 最も
  既に すでに: 既に
  1枚も 1体も: 一切
  何枚でも: null
