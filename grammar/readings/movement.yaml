# How places, piles and the moving of cards are read.

Owner: [持ち主, 拥有者]
LastHolder: [最後の管理者, 最后的控制者]
Anyone: [各プレイヤー, 各玩家]
end_of: ["{place}の一番{edge}", "{place}的最{edge}"]
in_any_order: ["{end}（順番は任意）", "{end}（顺序任意）"]
place_of: ["{card}のある場所", "{card}所在的区域"]
elsewhere: ["{places}以外の全ての場所", "{places}以外的所有区域"]
other_places: ["{places}のうち{but}を除く場所", "{places}之中除{but}外的区域"]
including: ["{places}に{part}を加えた場所", "{places}连同{part}在内的区域"]
every_zone: [両プレイヤーの全ての場所（プレイ中を含む）, 双方的所有区域（含打出中的牌）]
cards_in(place=end_of()): ["{place}の{edge}から数えたカード", "{place}从{edge}数起的牌"]
first(options=cards_in(place=end_of())):
  - "{place}の{edge}から{count}枚のカード"
  - "{place}从{edge}起的{count}张牌"
first: ["{options}の、場所ごとに先頭の{count}枚", "{options}在每个区域的前{count}张"]
is_in: ["{card}が{place}にある", "{card}位于{place}"]
Not(condition=is_in()): ["{card}が{place}にない", "{card}不位于{place}"]
is_one_of: ["{thing}が、既に挙げた{things}の1つである", "{thing}是已提到的{things}之一"]

# Moving
enter:
  - "{card}が<{played}><{host}にセットされて><{status}で>場<（{to}）>に出る"
  - "{card}<{played}><附着于{host}><以{status}>进场<到{to}>"
enter_as: ["場に出ようとしている{card}を、{status}で出るようにする", "使即将进场的{card}以{status}出现"]
leave: ["{card}が場を離れる", "{card}离场"]
discard:
  - "{card}を<{origin}から><{destroyed}>持ち主の捨て札にする"
  - "将{card}<从{origin}><{destroyed}>置入拥有者的弃牌区"
remove: ["{card}をゲームから取り除く", "将{card}移出游戏"]
set_aside: ["{cards}を、戻す効果があるまでゲームの外に置く", "将{cards}置于游戏外，直到有效果将其移回"]
exchange: ["場の外にある{cards}と{others}の場所を交換する", "交换场外的{cards}与{others}所在的区域"]
swap_zones:
  - "自分の{one}と{other}の中身を、順番を変えずに入れ替える"
  - "将自己的{one}与{other}的内容保持顺序互换"
trade_zones: ["{places}の中身を、持ち主ごと両プレイヤーの間で交換する", "使双方互换{places}的内容及其所有权"]
change_sides:
  - "{card}を、そのまま反対側の同じ場所へ渡し、持ち主も変える"
  - "将{card}原样交到另一方的同名区域，并改变其拥有者"
trade_numbers: ["両プレイヤーの{field}を交換する", "交换双方玩家的{field}"]
swap_cards:
  - "{card}と{other}を、状態やセットカードや効果を引き継いで<{status}で>置き換える<（{discarded}）>"
  - "将{card}与{other}<以{status}>互相替换，并继承状态、附着的牌及效果<（{discarded}）>"
take_over:
  - "{card}が<{predecessor}との>置き換えでその位置を引き継ぐ"
  - "{card}通过替换接替<{predecessor}的>位置"
shares_printed_name: ["{card}の本来の名称が{other}のそれと一致する", "{card}的牌面名称与{other}的一致"]
successor_of:
  - "{card}をこのターン最後に置き換えて場に残っているカード"
  - "{card}在本回合最后的、仍在场的接替者"

# Control
NonOwner: [持ち主でないプレイヤー, 非拥有者的玩家]
Control: ["{card}の管理権", "{card}的控制权"]
is_held_by: ["{card}を現に管理しているのが、その{holder}である", "{card}的现任控制者是其{holder}"]
holder_is: ["{card}の{holder}が{player}と同一である", "{card}的{holder}正是{player}"]
gain_control:
  - "{card}の管理を<、{period}に限って、>{player}に渡す"
  - "将{card}<限于{period}>交给{player}控制"
move_for:
  - "{card}を、{period}に限って{to}に<{status}で>移す（その後、元の管理者に返す）"
  - "将{card}限于{period}<以{status}>借到{to}（之后还给原控制者）"

# Piles
draw_card: ["{card}を1枚のドローとして引く", "抽到{card}"]
fail_to_draw: ["{player}が空のデッキから引こうとする", "{player}要从空的牌库抽牌"]
draw_these: ["{cards}を手札に移し、引いたものとして扱う", "将{cards}加入手牌并视为抽牌"]
draw_up_to: ["手札が{size}枚になるまで引く", "抽牌直到手牌为{size}张"]
discard_down_to: ["手札が{size}枚になるまで選んで捨てる", "选择并弃置手牌直到剩下{size}张"]
shuffle: ["{place}を<{by}の手で>シャッフルする", "<交由{by}>洗切{place}"]
look_at: ["{card}を自分だけ見る", "私下查看{card}"]
reveal: ["{card}を両プレイヤーに見せる", "向双方展示{card}"]
the_rest: ["{cards}のうち見た後に動かしていない残り", "{cards}之中查看后尚未移动的其余牌"]
shortfall: ["{place}が{size}枚になるのに足りない枚数", "{place}距{size}张所差的张数"]
search_out:
  - "{cards}から{count}枚（足りなければ全て）を探して手札に移し、{place}を切り直す"
  - "从{cards}中检索{count}张（不足则全部）加入手牌，再洗切{place}"
print_cards:
  - "新しいカード「{name}」<{count}枚>を{to}に作る<（{shuffled}）>"
  - "在{to}生成<{count}张>新牌「{name}」<（{shuffled}）>"

values:
  Edge:
    top: [上, 上方]
    bottom: [下, 下方]
    either: [上か下, 上方或下方]
  enter.played:
    true: [プレイされて, 经打出]
    false: [プレイされずに, 未经打出]
  discard.destroyed:
    true: [破壊によって, 因破坏而]
    false: [破壊によらず, 非因破坏而]
  swap_cards.discarded:
    true: [場を離れる方は捨て札にする, 离场的一方置入弃牌区]
    false: [場を離れる方は他方の元の場所へ移す, 离场的一方移到另一方原处]
  print_cards.shuffled:
    true: [その後シャッフルする, 随后洗切]
    false: [シャッフルしない, 不洗切]
