# Chinese punctuation, prepositions and the other words that hold a sentence together.
#
# In a row, 主 is the subject, 宾 the object (after the verb, or after 将 or 把), and 补 a second
# noun after the verb: 将<宾>返回<补>. Any other particle is a preposition, as spelt on the right.

grammar:
  before_subject:
    - 每有
    - 在
    - 直到
  subject: 主
  object: 宾
  topic: 题
  genitive: 的
  printed: 原本的
  relative_subject: []
  omissible: [宾]
  cause:
    - 被
    - 因
    - 以
  where: [在]
  floating_counts: []
  partitives:
    - 的
    - 从
  list_particles: {}
  after_verb: [到, 给, 为, 于]
  unspoken: [主, 宾, 补]
  goals: [补, 到, 于]
  fronting: 将
  amounts: [等量于, 至多量]
  itself: 此牌
  role_words: {hand: [手中, 手上, 手里]}
  only_after_verb: [到, 于]
  this_turn: [本回合, 此回合, 这回合, 这个回合]
  quotes: {「: 」, 【: 】, 〖: 〗, “: ”}
  text_quotes: 「〖
  keyword_brackets: 「〖
  after_a_describing_keyword: [的, 或, 和, 与, 、, 牌, 卡, 友方, 己方, 我方, 敌方]
  partitive_nouns: [其中]
  note: '\((?:注|提示):(?:[^()]|\([^()]*\))*\)'

prepositions:
  每有 每控制 每拥有 每存在: 每有
  将 把: 将
  被: null
  使 使得 令 让: 使
  由: null
  从 自: 从
  除 除了: 除
  对 向: 对
  在: null
  直到 直至 持续到 持续至: 直到
  等同于 等于 数量等同于 相当于: 等量于
  至多等同于 最多等同于 数量至多为: 至多量
  到 至: 到
  给 为 于 以 比: null
  与 和 跟: 与
  因 由于 通过: 因
  作为: null

counters:
  个:
    - Coin
    - Coins
    - Card
    - Player
    - Place
    - NamedStep
  枚: [Coin, Coins]
  张: [Card]
  名 位: [Card, Player]
  只 台 架 辆 件 头 匹 艘 门 座 尊 份: [Card]
  条 项:
    - PrintedLine
    - HeldText
  次: [Pending]

measure_words:
  指示物 标记: [个, 枚]
  # The counters that suit a noun, by how the noun ends. A pack adds its own nouns.
  牌 卡 卡片 库 卡组 堆: [张]
  玩家 牌手: [个, 名, 位]

sort_names:
  DamageFlow: 受到的伤害
  Card: 牌
  Thing: 牌等
  Player: 玩家
  Place: 区域
  Tally: N张牌
  Damage: 伤害
  Stats: 数值修正
  Adjustment: 数值+N
  Keyword: 〖能力〗
  Quotation: 「文本」
  Quality: 〖能力〗等
  Tag: 「关键词」
  Name: 【牌名】
  Status: 状态
  Field: 数值
  Period: 阶段
  Bound: N以上等
  int: 数
  Alike: 相同的属性等
  Delta: +N
  Handful: 其中
  KeywordBoost: 〖能力〗+N
  MainDeck: 卡组
  Measure: 数值N以上等
  Modifiers: 数值修正
  Moment: 开始时等
  OwnTarget: 此效果的目标
  Payload: 能力的文本
  Played: 使用中的牌
  Points: 点数
  SomePoints: N点数值
  Reason: 效果等
  RuleName: 「规则名」
  StatsOf: 牌的数值
  Total: 总和
  PrintedLine: 文本
  Print: 牌面
  NamedStep: 步骤
  HeldText: 文本
  Pending: 能力的发动
  Token: 衍生物

# Another word for the same thing, with every row that a pack gives that one.
spellings:
  抓: 抽
  抓牌: 抽牌
  得: 获得
  丢掉: 丢弃
  牌手: 玩家
  对方玩家 敌方玩家 对手玩家: 对手

symbols:
  。 ;: STOP
  ",": COMMA
  ":": COLON
  的: OF
  → ->: ARROW

modals:
  可以 可 能 能够: potential
  不能 不可 不可以 无法 不得 不能再 无法再: negative potential
  不 不会: negative
  未 没 没有 尚未: negative past
  已 已经: past
  被: passive
  只能 只会: only negative
  都 均 各 各自 分别: each
  也 额外 多 必须 须 而: all
  即将 将要 将会 将: imminent
  每 每次: every

openers:
  若 如果 假如 只要: if
  当: when
  每当: every
  除非: unless

links:
  时 的时候 的场合: if
  后: after

sequels:
  则 就 那么 便 则再 就再 便再: so
  并 并且 且 然后 再 而且 然后再 之后 随后 接着 那之后: and

joiners:
  或 或者 /: or
  和 与 及 以及: and
  、: list

connectives:
  若如此做 若如此 如此做后 如果这样做 若这样做 如果如此做 如果这么做 若这么做 如果你这样做 如果你如此做 若你如此做 若如此作 如此做的话 这样做的话: if so
  然后 之后 随后 其后 那之后 接着: then
  此外 另外 并且: also
  或者 或: or
  否则: otherwise
  若不如此做 若未如此做 如果不这样做 若不这样做 如果没有这样做: if not
  "选择一项: 选择1项: 选择以下一项: 选择其中一项: 选择其一: 选择一个效果: 二选一: 抉择:": choose
  但是 但: however

count_suffixes:
  以下 或以下 或更少: at most
  以上 或以上 或更多: at least

count_prefixes:
  至多 最多: at most
  至少 最少: at least

asides:
  - '\(X(?:为|等于|的值为)[^()]*\)'
