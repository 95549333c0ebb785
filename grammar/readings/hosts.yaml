# How the concepts of cards that are set on others are read.

# Set cards
host_of: ["{card}のセット先のカード", "{card}所附着的牌"]
set_group: ["{card}のセットグループ", "{card}的附着组"]
group_size: ["{cards}のセットグループを成す枚数", "{cards}所在附着组的总张数"]
group_heads: ["{cards}のうち他のセット先になる1枚", "{cards}之中供其余牌附着的那一张"]
earlier_occupants: ["{card}と同じセット先にある他の{kind}", "{card}所附之处的其他{kind}"]
lately_in_play: [場にあるかセット先と共に場を離れたばかりのカード, 在场或刚随所附的牌离场的牌]
usual_hosts: [通常セット先になる場所のカード, 通常可供附着之处的牌]
is_set_on: ["{card}が{host}にセットされている", "{card}附着于{host}"]
Not(condition=is_set_on()): ["{card}が{host}にセットされていない", "{card}未附着于{host}"]
is_new_host: ["{host}が{card}の元のセット先とは別である", "{host}不同于{card}原先所附的牌"]
carries: ["{host}に{kind}がセットか内蔵されている", "{host}附有或内置{kind}"]
Not(condition=carries()): ["{host}に{kind}がセットも内蔵もされていない", "{host}既未附有也未内置{kind}"]
is_occupied: ["{host}の{kind}の枠にカードがセット済みである", "{host}的{kind}栏位上已附有牌"]
is_set_card: ["{card}がセットカードである", "{card}是附着牌"]
Not(condition=is_set_card()): ["{card}がセットカードでない", "{card}不是附着牌"]
heads_group: ["{card}がセットグループの本体である", "{card}是附着组的主体"]
is_in_group: ["{card}が{group}の一員である", "{card}是{group}的一员"]
is_set_down: ["{card}がセット先なしで場にあるセットカードである", "{card}是在场却未附着的附着牌"]
has_seat_for: ["{host}に{kind}をセットする事が可能である", "{host}可供{kind}附着"]
attach: ["{card}を{host}に<{played}>セットする", "将{card}<{played}>附着到{host}上"]
attach_anew: ["{card}を、場にあれば一度場から離して、{host}に新たにセットする", "将{card}（若在场则先离场）重新附着到{host}上"]
set_down: ["{card}をセット先なしで<{played}>自分の場に置く", "将{card}不附着地<{played}>放到自己场上"]
regroup: ["{cards}の残りを、元のセット先か、そのうち場に出た1枚にセットし直す", "将{cards}中其余的牌附回原先所附的牌或其中已进场的那一张"]
detach: ["{card}がセット先から外れる", "{card}脱离所附的牌"]
also_played_onto: ["{card}は、{hosts}をセット先にしてもプレイできる", "{card}使用时也可以附着于{hosts}"]
only_played_onto: ["{card}は、{hosts}をセット先にしてしかプレイできない", "{card}使用时只能附着于{hosts}"]
played_onto_newcomer:
  - "{card}は、{hosts}の1枚を{to}に<{status}で>出し、それをセット先にしてもプレイできる"
  - "{card}使用时也可以将{hosts}中的1张<以{status}>放入{to}并附着于其上"
needs_no_host: ["{card}は、セット先なしでプレイできる", "{card}使用时可以不附着"]
seat_any_number: ["{host}には、セットできる枚数の制限がない", "{host}可附着的张数不受限制"]
take_a_full_seat: ["{card}は、枠の埋まったセット先にもプレイできる", "{card}使用时可以附着于栏位已满的牌"]
leave_seat_free: ["{card}は、セット先の枠を埋めない", "{card}不占用所附的牌的栏位"]
borrow_no_stats: ["{host}は、セットカードの能力値を加算されない", "{host}不获得附着牌的数值加成"]

# Set cards with nothing written on them
Blank: [記述のないセットカード, 空白附着牌]
is_blank: ["{card}が記述なしでセットされたカードである", "{card}是以空白状态附着的牌"]
attach_blank:
  - "{card}を{as_a}に変えて{host}に<{face}で>セットする"
  - "将{card}变为{as_a}并<以{face}>附着到{host}上"

# Hosts that are built for a named card
would_match: ["{host}が{card}の専用のセット先に当たる", "{host}是{card}的专用附着对象"]
is_built_for: ["{host}が名称「{name}」の専用である", "{host}为名称「{name}」所专用"]
is_matched: ["{card}で専用のセットが成立している", "{card}已达成专用附着"]
Not(condition=is_matched()): ["{card}で専用のセットが成立していない", "{card}未达成专用附着"]
become_matched: ["{card}で専用のセットが成立する", "{card}达成专用附着"]
Matching: [専用のセットの判定, 专用附着的判定]
for_matching: ["{purpose}での名称「{name}」", "{purpose}中的名称「{name}」"]
match_as: ["{card}は、専用のセットの判定に限り「{name}」としても扱う", "{card}仅在专用附着的判定中也视为「{name}」"]
match_as(name=for_matching(purpose=Matching(), name=alias)):
  - "{card}は、専用のセットの判定でのみ名称「{alias}」も持つ"
  - "{card}仅在判定专用附着时也具有名称「{alias}」"
if_played_to_match:
  - "{card}をこの方法でプレイできるのは、{hosts}との間で専用のセットを成立させる時に限る"
  - "仅在与{hosts}达成专用附着时才能以此方式使用{card}"

# Equipment
bearer: [このカードの装備者（なければ自身）, 此牌的装备者（若无则为自身）]
DoneBy: ["{cards}かその装備による攻撃や効果", "{cards}或其装备所作的攻击或效果"]

values:
  attach.played:
    true: [プレイによって, 通过使用]
    false: [プレイによらず, 不经使用]
  set_down.played:
    true: [プレイによって, 通过使用]
    false: [プレイによらず, 不经使用]
