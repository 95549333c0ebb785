# How the concepts of playing cards and using abilities are read.

# Playing cards
play: ["{card}を<{origin}から>プレイする", "<从{origin}>使用{card}"]
resolve: ["<{origin}から>プレイされた{card}が解決される", "<从{origin}>被使用的{card}结算"]
negate_play: ["{card}のプレイを無効にする", "使{card}的使用无效"]
playable_cards: [プレイ元になる場所のカード, 可供使用之处的牌]
played_zones: [プレイされたカードの待機場所, 使用中的牌的放置处]
being_played: [プレイされている最中のカード, 正被使用的牌]
is_pending: ["{card}がプレイされて解決を待っている", "{card}已被使用且正等待结算"]
has_just_resolved: ["{card}が<{origin}から>プレイされて解決された直後である", "{card}<从{origin}>被使用且刚结算完毕"]
namesake_was_played:
  - "{card}と同名のカードを、その管理者がこのターンにプレイしている（無効になったものを除く）"
  - "{card}的控制者本回合使用过与其同名的牌（被无效的除外）"
was_played_by: ["{card}が{way}の方法でプレイされた", "{card}是以{way}的方式使用的"]
was_paid_as_usual: ["{card}が通常のコストを支払ってプレイされた", "{card}是支付通常费用使用的"]
PlayedBy: ["{way}の方法によるプレイ", "以{way}的方式进行的使用"]
Discount: ["{cost}の補正", "{cost}的调整"]
OwnCost: [この能力のコスト, 此能力的费用]
pay_usual_cost:
  - "{card}のプレイのコストを、<{less}込みで、>プレイはせずに支払う"
  - "<计入{less}后，>支付{card}的使用费用而不使用它"
convert: ["{card}を、コインもダメージもない新たな{kind}に変える", "将{card}变成没有指示物和伤害的新的{kind}"]
playable_from_there: ["{card}は、今ある場所（場を除く）からプレイできる", "{card}可以从其所在之处（场上除外）使用"]
playable_during: ["{card}は、{period}にもプレイできる", "{card}也可以在{period}使用"]
limited_apart:
  - "{card}のプレイは、その種類の枚数制限ではなく「{limit}」の枠で数える"
  - "{card}的使用不计入其种类的张数限制，改为计入「{limit}」的名额"
limited_apart(limit='none'): ["{card}のプレイは、その種類の枚数制限に数えない", "{card}的使用不占其种类的张数限制"]
cap_plays: ["{player}が1ターンにプレイできる{kind}は{most}枚までになる", "{player}每回合至多使用{most}张{kind}"]

# The terms of a play
EachX: ["プレイヤーが決めるX回分の{field}{by:+}", "由玩家决定的X次{field}{by:+}"]
playable_for: ["{card}は、コストに{cost}を適用してプレイできる", "{card}可以在费用适用{cost}后使用"]
playable_free: ["{card}は、コストを支払わずにプレイできる", "{card}可以不支付费用而使用"]
in_return_for: ["{card}をこの方法でプレイするには、{payment}を支払う", "以此方式使用{card}须支付{payment}"]
costs_besides: ["{card}のプレイには、常に追加で{payment}の支払いが要る", "每次使用{card}都须额外支付{payment}"]
if_played_so: ["{card}をこの方法でプレイしたら、{sequel}を適用する", "以此方式使用{card}后，适用{sequel}"]
if_played_onto: ["{card}をこの方法でプレイできるのは、{hosts}にセットする時に限る", "仅在附着于{hosts}时才能以此方式使用{card}"]
playable_beyond_limit:
  - "{card}は、1ターンに{times}回まで、枚数制限の外でプレイできる"
  - "{card}每回合有{times}次可以不受张数限制地使用"
playable_as:
  - "{card}は、{period}に、コストも応答の機会もなしで、そのターンの{kind}のプレイとしてプレイできる"
  - "{card}可以在{period}作为该回合的{kind}免费使用，且不能被响应"
surcharge:
  - "{card}のプレイを対象とする相手の{kind}は、コストに{cost}が適用される"
  - "对方以{card}的使用为目标的{kind}，其费用适用{cost}"
ignore_surcharges:
  - "{card}のプレイは、「{keyword}」によるコストの増加を受けない"
  - "{card}的使用不受「{keyword}」带来的费用增加"

# Limits on plays and draws
plays_this_turn: ["{player}がこのターンにプレイした枚数", "{player}本回合的用牌次数"]
plays_last_turn: ["{player}が直前のターンにプレイした枚数", "{player}在前一个回合的用牌次数"]
returns_made: ["{player}の所へこのゲームで戻ったカードの枚数", "{player}本局的牌返回次数"]
has_ever_played: ["{player}がこのゲームで{cards}のどれかをプレイした事がある", "{player}本局使用过{cards}中的任意一张"]
limit_plays:
  - "{player}が{places}からプレイできるのは、1ターンに合計{most}枚までになる"
  - "{player}每回合从{places}合计至多使用{most}张牌"
allow_plays:
  - "{player}は、{place}からカードを<1ターンに{most}枚まで>プレイしてよい"
  - "{player}获准从{place}使用牌<，每回合至多{most}张>"
limit_draws: ["{player}が1ターンに引けるカードは{most}枚までになる", "{player}每回合至多抽{most}张牌"]

# Activated abilities
use: ["{card}の使用型の能力を使う", "发动{card}的使用能力"]
counts_as_play_of: ["この能力の使用は、そのターンの{kind}のプレイに数える", "发动此能力算作该回合对{kind}的使用"]
never_targets_twice: [この能力は、1ターン中に同じものを2度対象にできない, 此能力在同一回合内不能两次以同一事物为目标]
offered_as:
  - "この能力は、行動「{verb}」として<、支払い方「{via}」で>使う<（{answers}）>"
  - "此能力作为行动「{verb}」<以支付方式「{via}」>发动<（{answers}）>"
used_by_name: ["この能力は、「{name}」の名で使う", "此能力以「{name}」之名发动"]

# Casting
CastingPrice:
  - "詠唱コスト{points}点<・必要レベル「{levels}」><・{frames}フレーム>"
  - "咏唱费用{points}点<・所需等级「{levels}」><・{frames}帧>"
pay_casting_price: ["詠唱のために{price}を支払う", "为咏唱支付{price}"]
castable_for: ["{card}は、代わりに{price}を支払っても詠唱できる", "{card}也可以改为支付{price}来咏唱"]
is_skill: ["この能力は、「{kind}」のスキルである<（{anywhere}）>", "此能力是「{kind}」类技能<（{anywhere}）>"]
cast_card: ["{card}の詠唱を始める", "开始咏唱{card}"]
cast_skill: ["{card}のスキル<「{skill}」>を詠唱する", "咏唱{card}的技能<「{skill}」>"]
finish_skill: ["{card}のスキル<「{skill}」>が効果を発揮し終える", "{card}的技能<「{skill}」>生效完毕"]
is_casting: ["{card}かそのスキルが詠唱中である", "{card}或其技能正在咏唱中"]
frame_number: [現在のフレーム数, 当前帧数]

values:
  offered_as.verb:
    guide: [誘導, 引导]
    jam: [妨害, 干扰]
  offered_as.answers:
    true: [応答の機会にのみ, 仅限响应时机]
    false: [応答の機会以外で, 响应时机除外]
  is_skill.anywhere:
    true: [場の外でも使える, 在场外也可发动]
    false: [場でのみ使える, 仅在场上可发动]
