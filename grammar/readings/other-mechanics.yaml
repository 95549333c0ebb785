# How the concepts of the remaining mechanics are read.

# Coins
Coins:
  - "<「{name}」>コイン<{count}個><（最大{most}個まで選べる）>"
  - "<{count}枚><「{name}」>指示物<（可选至多{most}枚）>"
coins_out: [置かれているコイン, 现有的指示物]
is_coin_named: ["{coin}のコイン名が「{name}」である", "{coin}的指示物名为「{name}」"]
lies_on: ["{coin}が{card}に乗っている", "{coin}放在{card}上"]
give_coins: ["{holder}に{coins}を乗せる", "在{holder}上放置{coins}"]
share_out_coins: ["{cards}に{coins}を、足りる限り1個以上ずつ振り分けて乗せる", "将{coins}分配给{cards}（够分时每张至少1枚）"]
remove_coin: ["コインである{coin}を取り除く", "取走{coin}"]
move_coin: ["{coin}を{to}に乗せ替える", "将{coin}改放到{to}上"]
come_to: ["{coin}の個数が{number}に達する", "{coin}的枚数累积到{number}"]
enter_with_coins: ["{card}が{coins}を乗せて場に出るようにする", "使{card}进场时带有{coins}"]

# Tokens
Description:
  - "記述（種類：{kind}、能力値：{stats:=}<、特性：{tags}><、名称：「{name}」><、テキスト：{text}>）"
  - "描述（种类：{kind}，数值：{stats:=}<，特性：{tags}><，名称：「{name}」><，文本：{text}>）"
create_tokens:
  - "{description}のトークン「{name}」を<{count}個>作る"
  - "按{description}生成<{count}个>衍生物「{name}」"
is_token_named: ["{card}がトークン「{name}」である", "{card}是衍生物「{name}」"]
is_described: ["{card}が{description}で作られたトークンである", "{card}是按{description}生成的衍生物"]
home: [自分の場の通常の置き場, 自己场上的默认区域]
treat_as:
  - "{card}は、{description}の通りのカードとして扱う<（{also}）>"
  - "{card}视为符合{description}的牌<（{also}）>"
come_out_as:
  - "{card}を、セット先から外し、場を離れるまで{description}の通りのカードとして{to}に出す"
  - "使{card}脱离附着并放到{to}，离场前视为符合{description}的牌"
gain_no_text: ["{card}には、テキストが追加されない", "{card}不会被追加文本"]

# The board
around: ["{card}から{steps}マス以内の範囲", "{card}周围{steps}格的范围"]
coverage_of: ["{holder}の支援範囲", "{holder}的支援范围"]
is_within: ["{card}が{region}のマスにいる", "{card}处在{region}之内"]
is_next_to: ["{card}が{other}と縦か横に隣接している", "{card}与{other}纵向或横向相邻"]
is_in_own_area: ["{card}がその管理者の支援範囲に入っている", "{card}处于其控制者的支援范围内"]
project_area: ["{card}は、周囲{steps}マスを支援範囲とする", "{card}以周围{steps}格为支援范围"]
deploy:
  - "{card}を<{free}><{to}の中で>盤上に配備する<（{arrives}）>"
  - "将{card}<{free}><在{to}内>部署到棋盘上<（{arrives}）>"
deploy_anywhere: ["{card}の効果は、どの空きマスにも配備できる", "{card}的效果可以部署到任意空格"]
field_leader: ["{card}を指揮官として自陣の列の中央に置く", "将{card}作为指挥官放到己方底线的中央"]
travel: ["{card}が盤上を<{to}へ>移動する", "{card}在棋盘上<向{to}>移动"]
has_travelled: ["{card}がこのラウンドに盤上を移動した", "{card}本轮在棋盘上移动过"]
grant_free_steps:
  - "{card}は、移動ごとに、地形「{terrain}」どうしの間の{steps}歩まで移動力を使わない"
  - "{card}每次移动中，在地形「{terrain}」的格之间有{steps}步不消耗移动力"
set_terrain_cost:
  - "{card}が地形「{terrain}」に入るのに使う移動力は{cost}になる"
  - "{card}进入地形「{terrain}」消耗的移动力变为{cost}"

# Ranks
holds_cell: ["{card}が<{whose}の>{name}の枠を占めて戦うカードである", "{card}是占据<{whose}的>{name}位置的角色"]
rank_of: ["{card}の現在のランク", "{card}的当前位阶"]
highest_rank: ["{cards}の中の最高ランク", "{cards}之中的最高位阶"]
rank_reaches: ["{card}がランク{rank}に達している", "{card}已达到第{rank}位阶"]
raise_rank: ["{card}のランクを<{steps}段階>上げる", "使{card}提升<{steps}个>位阶"]
drop_rank: ["{card}のランクを<{steps}段階>下げる", "使{card}下降<{steps}个>位阶"]
halve_rank: ["{card}のランクを、その半分（端数切り捨て）だけ下げる", "使{card}下降其位阶的一半（向下取整）"]
set_rank: ["{card}をランク{rank}まで上げるか下げる", "使{card}提升或下降至第{rank}位阶"]
multiply_drop: ["ランクの下がる幅を{factor}倍にする", "使位阶的下降量变为{factor}倍"]

# Companions
is_linked_to: ["{card}の{field}が空欄か、{other}の名称を指している", "{card}的{field}为空或指名{other}"]
call_companion: ["{card}を相棒の枠に呼び出す", "将{card}召唤到同伴位置"]

# Disasters
arise: ["{card}が災厄として場に現れる", "{card}作为灾祸登场"]
provoke: ["災厄の山の上から<{count}枚を>1枚ずつ場に出して効果を適用する", "从灾祸牌堆顶逐张翻出<{count}张>灾祸并使其生效"]

# Turns and rounds
take_extra_turn: ["このターンの次に、追加のターン<（{period}）>を入れる", "在本回合之后插入一个额外回合<（{period}）>"]
skip_next:
  - "次に来る{moment}の進行を1回とばす（誰のターンか言わなければ、自分のターンの）"
  - "将下一次到来的{moment}的流程跳过1次（未指明则为自己回合的）"
skip_coming:
  - "{period}にまだ来ていない{moment}の進行をとばす"
  - "将{period}尚未到来的{moment}的流程跳过"
carry_out: ["{moment}の進行を実施する", "进行{moment}的流程"]
round_number: [現在のラウンド数, 当前轮数]
restart_game:
  - カードの位置はそのままに、継続中と解決待ちの効果を全て終わらせ、自分の先攻で第1ターンからやり直す
  - 保持各牌的位置，终止所有持续中和待结算的效果，由自己先手从第1回合重新开始

values:
  treat_as.also:
    true: [元の種類も残る, 保留原有种类]
    false: [元の種類は失う, 失去原有种类]
  deploy.free:
    true: [コストなしで, 免费]
    false: [コストを支払って, 付费]
  deploy.arrives:
    true: [どの方法で場に出ても, 不论以何种方式进场]
    false: [場に出る場合を除く, 进场的情形除外]
