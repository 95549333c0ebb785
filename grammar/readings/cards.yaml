# How players, cards, their qualities and their states are read.

turn_player: [手番のプレイヤー, 当前回合的玩家]
players: [両方のプレイヤー, 双方玩家]
every_card: [あらゆる場所のカード, 所有区域的牌]
owner_of: ["{card}の持ち主", "{card}的拥有者"]
controller_of: ["{card}の管理者", "{card}的控制者"]
other_player: ["{player}の相手", "{player}的对手"]
is_type: ["{card}の種類が{kind}である", "{card}的种类是{kind}"]
Not(condition=is_type()): ["{card}の種類が{kind}でない", "{card}的种类不是{kind}"]
belongs_to: ["{thing}が{player}の管理下にある", "{thing}由{player}控制"]
Not(condition=belongs_to()): ["{thing}が{player}の管理下にない", "{thing}不由{player}控制"]
is_among: ["{thing}が{others}に含まれる", "{thing}属于{others}"]
Not(condition=is_among()): ["{thing}が{others}以外である", "{thing}不属于{others}"]
is_named: ["{card}の名称が「{name}」である", "{card}的名称是「{name}」"]
Not(condition=is_named()): ["{card}の名称が「{name}」でない", "{card}的名称不是「{name}」"]
is_token: ["{card}がトークンである", "{card}是衍生物"]
Not(condition=is_token()): ["{card}がトークンでない", "{card}不是衍生物"]
card_kinds: [このゲームの各カード種類, 本游戏的各种牌类型]
is_of_kind: ["{card}が{kind}に当たる種類である", "{card}的种类符合{kind}"]
designate: ["{thing}を指定する", "指定{thing}"]
shares_name: ["{card}が{other}と同じ名称を持つ", "{card}与{other}同名"]
has_earlier_namesake:
  - "{card}より先に出た、名称と種類が同じカードが<{own_side}>場にある"
  - "<{own_side}>场上有比{card}先进场的同名同种类的牌"
has_namesake_in_play:
  - "{card}と名称も種類も管理者も同じ別のカードが場にある"
  - "场上另有与{card}名称、种类、控制者都相同的牌"
is_printed_plain:
  - "{card}の本来の記述にテキストがなく、{field}が1つだけある"
  - "{card}的牌面没有文本且只有1个{field}"
is_textless: ["{card}が元々テキストを持たない", "{card}原本没有文本"]
is_in_other_hands: ["{card}を持ち主以外が管理している", "{card}正由其拥有者以外的玩家控制"]
replace_tags: ["{card}の{field}は「{tag}」だけになる", "{card}的{field}变为只有「{tag}」"]
seem_to:
  - "{keyword}の効果は、{card}の{field}を{number}として扱う"
  - "{keyword}的效果将{card}的{field}视为{number}"
seem_tagged: ["{keyword}の効果は、{card}が{tag}も持つとみなす", "{keyword}的效果视{card}为也具有{tag}"]
seem_named:
  - "{keyword}の効果が同じ名称のカードを求める時、{card}は「{name}」としても通る"
  - "{keyword}的效果要求同名牌时，{card}也可当作「{name}」"
seem_namesakes:
  - "{card}の{keyword}の効果は、{others}もそのカードと同じ名称とみなす"
  - "{card}的{keyword}的效果将{others}也视为与该牌同名"
exempt_from_limit:
  - "{card}の{keyword}は、プレイヤーごとの回数制限を受けず、その回数にも数えない"
  - "{card}的{keyword}不受每名玩家的次数限制，也不计入该次数"

# Qualities
Tag(tag='true'): ["{field}の印", "{field}标记"]
NamePart: ["「{part}」を含む名称", "含有「{part}」的名称"]
Valued: ["何らかの{field}", "任意一种{field}"]
Both: ["{one}および{other}の両方", "{one}及{other}两者"]
AnyTag: ["{field}「{tags}」のいずれか", "{field}「{tags}」中的任一个"]
OtherTag: ["「{tag}」以外の{field}", "「{tag}」以外的{field}"]
FacetOf: ["{cards}の項目としての{facet}", "{cards}的项目中的{facet}"]
SameFacet: ["{cards}と一致する{facet}", "与{cards}一致的{facet}"]
OtherFacet: ["{cards}のどれとも違う{facet}", "与{cards}都不同的{facet}"]
Alike: ["{cards}と共通の{field}<および{also}>", "与{cards}共通的{field}<及{also}>"]
Unlike: ["{cards}とは一致しない{field}<および{also}の組>", "与{cards}不一致的{field}<及{also}的组合>"]

# States
is_status: ["{card}が{status}である", "{card}处于{status}"]
Not(condition=is_status()): ["{card}が{status}でない", "{card}不处于{status}"]
turn: ["{card}を{to}にする", "将{card}变为{to}"]
turn_and_hold:
  - "{card}を{to}にし、行う者の次のターンの開始時まで、そのセットグループをその状態に固定する"
  - "将{card}变为{to}，并使其附着组保持该状态直到执行者的下个回合开始"
toggle: ["{card}が{status}かどうかを反転させる", "切换{card}是否处于{status}"]
Status('destroyed'): [破壊された状態, 已被破坏的状态]
Status('face down'): [裏向きの状態, 背面朝上的状态]
Status('face down', False): [表向きの状態, 正面朝上的状态]
Status(value=False): ["「{name}」でない状態", "非「{name}」状态"]

# Printed values
Original: ["本来の記述での{quality}", "牌面上的{quality}"]
OfType: ["{kind}という種類", "{kind}这一种类"]
Called: ["「{name}」という名称", "「{name}」这一名称"]
Print: [本来の記述, 牌面记述]
printed_number: ["{card}に印刷された{field}の値", "{card}上印刷的{field}的值"]
unmodified_number: ["{card}の修正前の{field}の値", "{card}修正前的{field}的值"]
other_printed_lines:
  - "{card}の本来のテキストのうちコピーできるもの（このキーワードを除く）"
  - "{card}的牌面文本中可复制的各条（此关键词除外）"
has_line: ["{card}が{text}と同じテキストを持っている", "{card}已有与{text}相同的文本"]
gain_line: ["{card}は、本来の記述である{text}の写しを得る", "{card}获得牌面文本{text}的副本"]
stat_total: ["{card}の能力値の合計", "{card}的各项能力值之和"]
printed_stat_total: ["{card}に印刷された能力値の合計", "{card}上印刷的各项能力值之和"]
StatTotal: ["合計が{bound}の能力値", "合计为{bound}的能力值"]
StatsAre: ["ちょうど{stats:=}の能力値", "恰为{stats:=}的能力值"]
stat_total_is: ["{card}の能力値を合計すると{bound}になる", "{card}的各项能力值合计为{bound}"]
is_starred: ["{card}の<{printed}>{field}が数値でなく「*」である", "{card}的<{printed}>{field}是「*」而非数字"]
stats_as_modifier: ["{cards}の現在の能力値の合計に等しい修正", "等于{cards}当前能力值合计的修正"]
modifiers_gained: ["{cards}が得ている修正の合計", "{cards}已获得的修正的合计"]

# Deck building
MainDeck: [メインデッキ, 主牌组]
alike: ["{cards}を「{aspect}」ごとに分けた組", "{cards}按「{aspect}」分成的组"]
also_alike: ["{group}をさらに「{aspect}」ごとに分けた組", "{group}再按「{aspect}」细分成的组"]
unlike: ["{cards}のうち「{aspect}」が多数派と異なるカード", "{cards}之中「{aspect}」与多数不同的牌"]
part_must_number:
  - "デッキ構築で、{part}の枚数は{bound}でなければならない"
  - "构筑时，{part}的张数必须为{bound}"
limit_total:
  - "デッキ構築で、{part}に入れる{cards}は、合計枚数が{bound}でなければならない"
  - "构筑时，{part}里{cards}的合计张数必须为{bound}"
limit_each:
  - "デッキ構築で、{part}に入れる{group}は、どの組も枚数が{bound}でなければならない"
  - "构筑时，{part}里{group}每组的张数必须为{bound}"
limit_copies:
  - "デッキ構築で、{part}に入れる{card}と同名のカードは、通常の制限に代えて枚数が{bound}でなければならない"
  - "构筑时，{part}里与{card}同名的牌不按通常限制，张数必须为{bound}"
lift_limit:
  - "デッキ構築で、{part}に入れる{card}は、同じカードの枚数制限を受けない"
  - "构筑时，{part}里的{card}不受相同牌的张数限制"
bar: ["デッキ構築で、{part}に{cards}を入れられない", "构筑时，{part}里不能放入{cards}"]
bar_mixing: ["デッキ構築で、{part}に{mixed}を混ぜられない", "构筑时，{part}里不能混入{mixed}"]
bar_others: ["デッキ構築で、{part}には{cards}しか入れられない", "构筑时，{part}里只能放入{cards}"]
AbilityCount: ["キーワード以外でちょうど{count}個の{activated}能力", "关键词以外恰好{count}个{activated}能力"]

values:
  has_earlier_namesake.own_side:
    true: [同じ側の, 同一方的]
    false: [どちらかの, 任一方的]
  is_starred.printed:
    true: [元々の, 原本的]
    false: [現在の, 当前的]
  AbilityCount.activated:
    true: [使用型の, 主动]
    false: [自動型の, 自动]
  Facet:
    name: [カード名称, 牌名]
    type: [カード種類, 牌的种类]
    stats: [各能力値, 各项能力值]
    modifier: [修正としての各能力値, 作为修正的各项能力值]
    printed stats: [本来の各能力値, 牌面的各项能力值]
    printed total: [本来の能力値の和, 牌面能力值之和]
  Aspect:
    name: [名称, 名称]
  Status.name:
    rolled: [行動済み, 已行动]
    destroyed: [破壊, 破坏]
    face down: [裏向き, 背面朝上]
    orientation: [向き, 朝向]
    activated: [起動済み, 已激活]
    commander: [指揮官, 指挥官]
    damage: [蓄積ダメージ, 累积伤害]
  Status.value:
    true: [真, 是]
    false: [偽, 否]
