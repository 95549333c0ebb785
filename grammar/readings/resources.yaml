# How the concepts of costs and what pays them are read.

# The deck as life
pay_resources: ["デッキの上から資源<{amount}枚>を支払う", "从牌库顶支付<{amount}张>资源"]
pay_resources_for: ["{card}の資源コストの枚数をデッキの上から支払う", "按{card}的资源费用从牌库顶进行支付"]
recover: ["{deck}を<{amount}枚>回復する", "为{deck}回复<{amount}张>牌"]

# Cards as resources
Price: ["〔{printed}〕<（Xは{x}）>のリソース", "〔{printed}〕<（X为{x}）>的资源牌"]
pay_price: ["{price}をコストとして横にする", "横置{price}作为费用"]
pay_price(Price()): ["コスト〔{printed}〕<（Xは{x}）>を支払う", "支付费用〔{printed}〕<（X为{x}）>"]
Paying: ["<{cards}のための><{purpose}の>リソースの支払い", "<为{cards}所作的><{purpose}时的>资源牌支付"]
stand_in:
  - "{card}は、{paying}で、<「{colour}」の>リソース<{count}枚分>として横にできる"
  - "{card}在{paying}中可以当作<{count}张><「{colour}」色>资源牌横置"
add_to_supply:
  - "{card}は、支払いには使えない「{colour}」の供給量{amount}を加える"
  - "{card}提供{amount}点不能用于支付的「{colour}」色供给量"
supply_of: ["{player}の供給量（未使用のリソースを含む）", "{player}的供给量（含未横置的资源牌）"]
was_paid_with: ["{card}がこの効果の直近の支払いで横にされた", "{card}在此效果最近一次支付中被横置"]
is_stack_empty: [解決待ちのプレイや効果が1つもない, 没有等待结算的使用或效果]
Not(condition=is_stack_empty()): [解決待ちのプレイや効果が残っている, 尚有等待结算的使用或效果]
make_resource:
  - "{card}を<{status}で><{whose}の>リソースにする"
  - "将{card}<以{status}>变为<{whose}的>资源牌"
enter_from_resource:
  - "{card}を、リソースから本来の{kind}に戻して<{status}で>{to}に出す<（{as_it_lies}）>"
  - "将{card}由资源牌还原为{kind}并<以{status}>放到{to}<（{as_it_lies}）>"
attach_from_resource:
  - "{card}を、リソースから本来の{kind}に戻して{host}にセットする"
  - "将{card}由资源牌还原为{kind}并附着到{host}上"
tint: ["{card}は、リソースの色として「{colour}」も持つ<（{only}）>", "{card}额外带有资源颜色「{colour}」<（{only}）>"]
tint(only=True): ["{card}は、リソースの色が「{colour}」だけになる", "{card}的资源颜色变为仅有「{colour}」"]
resources_and_cards_in: ["{place}にあるかそのプレイヤーのリソースであるカード", "{place}内的牌连同该玩家的资源牌"]
is_resource_or_in: ["{card}が{place}にあるか、そのプレイヤーのリソースである", "{card}在{place}中或是该玩家的资源牌"]

# Power that is reached and never spent
Power: ["<「{colour}」の>パワー{amount}点", "{amount}点<「{colour}」色>能量"]
Requiring: ["「{colour}」<{other}>のパワーを要するコスト", "需要「{colour}」色<{other}>能量的费用"]
supply: ["{card}は、場にある間{power}を発生する", "{card}在场时产生{power}"]
void_supply: ["{card}は、パワーを発生しない", "{card}不产生能量"]
recolour_supply: ["{card}の発生するパワーは「{colour}」になる", "{card}产生的能量变为「{colour}」色"]
power_of: ["{player}の<「{colour}」の>パワーの量", "{player}的<「{colour}」色>能量总量"]
by_turn: ["自軍ターンなら{own}、敵軍ターンなら{enemy}となる値", "己方回合取{own}、敌方回合取{enemy}的值"]
has_power:
  - "自軍のパワーが合計{total}以上<、指定の色で{specific}以上>ある<（指定の色は「{colour}」）>"
  - "己方能量合计至少{total}点<、指定颜色至少{specific}点><（指定颜色为「{colour}」）>"
meet_specific: ["{card}の要する色ごとのパワーを満たす（消費はしない）", "满足{card}所需的各颜色能量（不消耗）"]
meet_total: ["{card}の要するパワーの合計値を満たす（消費はしない）", "满足{card}所需的能量合计值（不消耗）"]
payable_with: ["{card}の要する色のパワーには、「{colour}」のパワーも数えられる", "「{colour}」色能量也可计入{card}所需颜色的能量"]

# Costs in symbols
pays_for: ["{card}でシンボル〔{symbol}〕を支払える", "{card}可用于支付符号〔{symbol}〕"]
pay_symbols: ["手札でシンボル〔{symbols}〕を支払う", "用手牌支付符号〔{symbols}〕"]
add_surcharge: ["{card}のコストに、シンボル〔{symbols}〕が加わる", "{card}的费用追加符号〔{symbols}〕"]

# Gauges
Portion: ["{field}<{count}点>分", "<{count}点>{field}份额"]
gauge_of: ["{holder}の{field}の残量", "{holder}的{field}余量"]
gain_portion: ["{player}に{portion}を獲得させる", "为{player}增添{portion}"]
lose_portion: ["{player}から{portion}を差し引く", "从{player}扣除{portion}"]
restore_gauge: ["{gauge}を<{amount}点>回復させる", "使{gauge}恢复<{amount}点>"]
refill_gauge: ["{player}の{field}の残量を{to}に合わせる", "将{player}的{field}余量重设为{to}"]
reset_levels: ["{player}の各レベルを、継続する効果の供給分だけに戻す", "将{player}的各等级重置为仅剩持续效果所提供的量"]
is_dual: ["{card}が2色の指定コストを持つ", "{card}印有两项指定费用"]
supply_number: ["{card}は、その管理者に{adjustment}を供給する", "{card}为其控制者提供{adjustment}"]
supply_own_levels:
  - "{card}は、その管理者に、自身の{field}と同名の各レベルを{amount}ずつ供給する"
  - "{card}为其控制者提供与自身{field}同名的等级各{amount}点"

# Tolls
earn: ["{player}に{field}を<{amount}点>蓄えさせる", "使{player}赚得<{amount}点>{field}"]
pay_toll:
  - "{player}がプレイの代価として{field}を<{amount}点>支払う"
  - "{player}支付<{amount}点>{field}作为用牌的代价"

values:
  Paying.purpose:
    card: [カードのプレイ, 使用牌]
    text: [能力の使用, 发动能力]
  enter_from_resource.as_it_lies:
    true: [横になっていればそのまま, 若已横置则保持]
    false: [向きは引き継がない, 不保持横置状态]
  tint.only:
    true: [他の色は失う, 失去其他颜色]
    false: [他の色も残る, 保留其他颜色]
  Requiring.other:
    true: [以外の色, 以外的]
    false: [そのもの, 本身的]
