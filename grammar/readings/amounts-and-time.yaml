# How amounts, comparisons, time and a player's numbers are read.

Bound(): [いくつでもよい数, 不限的数量]
Bound: ["<{least}以上><{most}以下>", "<{least}以上><{most}以下>"]
Measure: ["値が{bound}の{field}", "值为{bound}的{field}"]
has(quality=Measure()): ["{thing}の{field}が{bound}である", "{thing}的{field}为{bound}"]
number_of: ["{thing}の{field}の値", "{thing}的{field}的值"]
count: ["{things}の数", "{things}的数量"]
plus: ["{one}に{other}を足した値", "{one}加{other}所得的值"]
minus: ["{one}から{other}を引いた値", "{one}减{other}所得的值"]
times: ["{one}に{other}を掛けた値", "{one}乘{other}所得的值"]
compares: ["{number}が{bound}に当てはまる", "{number}符合{bound}"]
compares(bound=Bound(least=a)): ["{number}が{a}以上になっている", "{number}不小于{a}"]
compares(bound=Bound(most=b)): ["{number}が{b}以下になっている", "{number}不大于{b}"]
exceeds: ["{number}が{other}より大きい", "{number}大于{other}"]
capped: ["{number}（ただし最大で{most}）", "{number}（但最多为{most}）"]
at_least: ["{number}（ただし最小で{least}）", "{number}（但最少为{least}）"]
extremes: ["{things}のうち{field}が最も{highest}もの全て", "{things}之中{field}最{highest}的全部"]
is_extreme: ["{thing}の{field}が場で最も{highest}", "{thing}的{field}为场上最{highest}"]
gap_between: ["{one}と{other}の差の絶対値", "{one}与{other}之差的绝对值"]
half_of: ["{number}の半分（切り捨て）", "{number}的一半（向下取整）"]
bundles_of: ["{number}を{size}で割った値（切り捨て）", "{number}除以{size}所得的值（向下取整）"]
by_case:
  - "条件{test}を満たせば{then}、満たさなければ{otherwise}となる値"
  - "满足{test}时取{then}、不满足时取{otherwise}的值"
x_played_for: ["{card}のプレイ時のXの値", "{card}被打出时的X值"]
counts_after_paying: [Xの値はコストを支払った後に数える, X的值在支付费用后计算]

# Time
Period('turn'): ["<{whose}の>ターン中<（{half}）>", "<{whose}的>回合期间<（{half}）>"]
Period('any time'): ["任意の時期<（{half}）>", "任何时候<（{half}）>"]
Period('arising'): [災厄として発生する際, 作为灾厄发生之际]
Period: ["<{whose}のターンの>{name}中<（{half}）>", "<{whose}的回合的>{name}期间<（{half}）>"]
Moment('end', Period('squads')): [部隊の解散時, 部队解散的时点]
Moment(period=Period('turn')): ["<{whose}の>ターンの{edge}時", "<{whose}的>回合的{edge}时点"]
Moment(period=Period()): ["<{whose}のターンの>{name}の{edge}時", "<{whose}的回合的>{name}的{edge}时点"]
Moment: ["{period}の{edge}時", "{period}的{edge}时点"]
Duration(): [このターンの間, 本回合内]
Duration(until=moment): ["{moment}まで", "到{moment}为止"]
Duration(turns=None):
  - "<{after}ターン後から><{until}までは>無期限に"
  - "<从{after}个回合后起><在{until}之前>无限期地"
Duration(turns=2): [このターンと次のターンの間, 本回合及下个回合内]
Duration(turns=2, after=1): [次のターンの間だけ, 仅在下个回合内]
Duration:
  - "<{after}ターン後から><{until}までで><{within}に限り>このターンを含む<{turns}>ターンの間"
  - "<从{after}个回合后起><在{until}之前><仅限{within}>含本回合的<{turns}个>回合内"
reach: ["{moment}を迎える", "到达{moment}"]
is_during: ["現在が{period}である", "现在是{period}"]
Not(condition=is_during()): ["現在が{period}でない", "现在不是{period}"]
turn_number: [ゲーム開始からの通算ターン数, 开局以来的总回合数]
current_phase: [進行中のフェイズ, 正在进行的阶段]
current_step: [進行中のステップ, 正在进行的步骤]
steps_of_turn: [ターンを構成する各ステップ, 构成回合的各步骤]
phases_of_turn: [ターンを構成する各フェイズ, 构成回合的各阶段]
starts_of_other_phases: ["{kept}以外の各フェイズが始まる時点", "{kept}以外各阶段开始的时点"]
only_during: ["このターンの{steps}の間だけ", "仅在本回合的{steps}之内"]
only_within: ["<{lasts}のうち>{periods}に限って", "<{lasts}且>仅限{periods}"]
until_gone: ["{cards}が場に残っている間", "{cards}留在场上的期间"]
NextPeriod: ["次に来る{period}", "下一次到来的{period}"]
Departure: ["{card}の退場", "{card}的退场"]
only_once: ["{lasts}の最初の1回だけ", "仅限{lasts}的第一次"]
until_next: ["次回の{moment}まで", "到下一次{moment}为止"]
during_next: ["次回の{period}ずっと", "下一次{period}全程"]
through_next_turns: ["このターンとその後{count}ターンの間", "本回合及其后{count}个回合内"]
coming_turn_of: ["{player}の次のターンの間", "{player}的下个回合内"]
at_any_time: [この能力は、通常の時期の制限を受けずに使用できる, 此能力的使用不受通常的时机限制]

# A player's numbers, and the end of the game
change_points: ["{player}の{field}を{by:+}する", "使{player}的{field}{by:+}"]
clear_points: ["{player}の{field}を0に戻す", "将{player}的{field}清零"]
calls_for: ["{card}の要件として、行う者が{quality}を持っている", "作为{card}的要求，执行者具有{quality}"]
gain_points: ["{field}を{amount}点得る", "获得{amount}点{field}"]
lose_points: ["{field}を{amount}点失う（0未満にはならない）", "失去{amount}点{field}（最低到0）"]
spend_points: ["{field}を{amount}点消費する", "消耗{amount}点{field}"]
lose: ["{player}を敗北させる", "使{player}败北"]
win: ["{player}を勝利させる", "使{player}获胜"]
end_in_a_draw: ["{player}とその相手の両方を引き分けにする", "使{player}与其对手都以平局告终"]
get_a_draw: ["{player}だけを引き分けにする", "仅使{player}以平局告终"]

values:
  extremes.highest:
    true: [高い, 高]
    false: [低い, 低]
  is_extreme.highest:
    true: [高い, 高]
    false: [低い, 低]
  Period.name:
    turn: [ターン, 回合]
    any time: [あらゆる時期, 任意时期]
    stack: [連鎖, 连锁]
    squads: [部隊の存続, 部队存续]
    round: [ラウンド, 轮]
    game: [ゲーム, 游戏]
    arising: [災厄の発生, 灾厄发生]
  Period.half:
    before: [規定の処理の前, 规则处理之前]
    after: [規定の処理の後, 规则处理之后]
  Moment.edge:
    start: [開始, 开始]
    action: [規定の処理, 规则处理]
    end: [終了, 结束]
    cleanup: [終了後の整理, 结束后清理]
    aftermath: [効果が切れた直後の, 效果到期之后]
