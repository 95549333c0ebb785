# How the nodes of a meaning are read, in Japanese and in Chinese: docs/extending.md.

Activated:
  - ［使用］<{protected}><{kept}><時期：{timing}。><有効条件：{requires}。><宣言：{declares}。><支払い条件：{payable}。><コスト：{cost}。><追加コスト：{extra_cost}。><使用と解決の条件：{gate}。><効果：{body}。><備考：{notes}。>
  - ［使用能力］<{protected}><{kept}><时机：{timing}。><生效条件：{requires}。><宣告：{declares}。><支付条件：{payable}。><费用：{cost}。><额外费用：{extra_cost}。><使用与结算的条件：{gate}。><效果：{body}。><备注：{notes}。>
Triggered:
  - ［誘発］<{protected}><{kept}><各自のテキストとして読む者：{players}。>契機：{events}時<{every}><{singly}>。<その時の条件：{given}。><有効条件：{requires}。><宣言：{declares}。><解決の条件：{gate}。><効果：{body}。><備考：{notes}。>
  - ［触发能力］<{protected}><{kept}><视为各自文本的玩家：{players}。>契机：{events}时<{every}><{singly}>。<当时的条件：{given}。><生效条件：{requires}。><宣告：{declares}。><结算的条件：{gate}。><效果：{body}。><备注：{notes}。>
Continuous:
  - ［常在］<{protected}><{kept}><有効条件：{requires}。><効果：{body}。><備考：{notes}。>
  - ［持续能力］<{protected}><{kept}><生效条件：{requires}。><效果：{body}。><备注：{notes}。>
Check:
  - ［随時判定］<{protected}><{kept}><有効条件：{requires}。><条件：{gate}。><行える時はいつでも：{body}。><備考：{notes}。>
  - ［随时判定］<{protected}><{kept}><生效条件：{requires}。><条件：{gate}。><只要能执行就：{body}。><备注：{notes}。>
KeywordLine: ["［キーワード］{keyword}", "［关键词］{keyword}"]

# Effects
Step: ["{acting}は、{action}<（そうしたものを{outcome}とする）>", "{acting}{action}<（其结果记为{outcome}）>"]
Change: ["<{lasts}、>{change}<（そうなったものを{outcome}とする）>", "<{lasts}，>{change}<（其结果记为{outcome}）>"]
Let: ["{label}は、<{unless_named}>この時点の{term}とする", "<{unless_named}>将此刻的{term}记为{label}"]
Pick(by='choice'):
  - "{acting}は、{among}<{shows}>から{count}を選び、{label}とする<{targeted}>"
  - "{acting}从{among}<{shows}>中选择{count}，记为{label}<{targeted}>"
Pick(by='opponent'):
  - 行う者の相手は、{among}<{shows}>から{count}を選び、{label}とする<{targeted}>
  - 由执行者的对手从{among}<{shows}>中选择{count}，记为{label}<{targeted}>
Pick(by='chance'):
  - "{acting}は、{among}から無作為に{count}を決め、{label}とする<{targeted}>"
  - "{acting}从{among}中随机决定{count}，记为{label}<{targeted}>"
Pick(by='order'):
  - "{acting}は、{among}の端から順に{count}を決め、{label}とする<{targeted}>"
  - "{acting}从{among}的一端依次取{count}，记为{label}<{targeted}>"
Pick(by='all'): ["{label}は、{among}の全てとする<{targeted}>", "将{among}全部记为{label}<{targeted}>"]
Count: ["任意の数", "任意数量"]
Count(exactly=n): ["{n}{unit}", "{n}{unit}"]
Count(least=a, most=b): ["{a}～{b}{unit}", "{a}～{b}{unit}"]
Count(least=a): ["{a}{unit}以上", "至少{a}{unit}"]
Count(most=b): ["{b}{unit}まで", "至多{b}{unit}"]
PickNumber: ["{label}の値を決める<（下限は{least}）><（上限は{most}）>", "决定{label}的值<（下限为{least}）><（上限为{most}）>"]
Forbid: ["次の事はできない：｛{event}｝", "禁止以下事项：｛{event}｝"]
Require: ["この効果は、｛{condition}｝でなければ解決できない", "只有｛{condition}｝，此效果才能结算"]
If: ["もし{condition}なら、｛{body}｝<、そうでなければ、｛{otherwise}｝>", "若{condition}，则｛{body}｝<，否则｛{otherwise}｝>"]
IfDone:
  - ｛{first}｝を行い<、全て行えたら、｛{body}｝><、行わなかったら、｛{otherwise}｝>
  - 执行｛{first}｝<，若全部完成，则｛{body}｝><，若未完成，则｛{otherwise}｝>
May: ["望むなら、｛{body}｝", "可以选择执行｛{body}｝"]
Then: ["その後、行えるなら、｛{body}｝", "然后，若能执行，则｛{body}｝"]
Utmost: ["可能な限り、｛{body}｝", "尽可能地｛{body}｝"]
Bill: ["支払いとして、｛{body}｝", "作为支付，｛{body}｝"]
Together: ["同時に、｛{body}｝", "同时地｛{body}｝"]
Follow: ["カードをその移動先で見つけて<{later}>、｛{body}｝", "在牌所去之处找到它<{later}>，｛{body}｝"]
Repeat: ["{times}回繰り返して、｛{body}｝", "重复{times}次｛{body}｝"]
ForEach: ["{among}の1つ1つを{label}として、｛{body}｝", "将{among}逐一记为{label}，｛{body}｝"]
As: ["{players}が順に<{as_own}>行う：｛{body}｝", "由{players}依次<{as_own}>执行：｛{body}｝"]
OneOf: ["次から1つを選ぶ：{options}", "选择其中一项：{options}"]
Option: ["｛{body}｝<（{condition}場合にのみ選べる）>", "｛{body}｝<（仅当{condition}时可选）>"]
Keep: ["{lasts}、常に｛{body}｝", "{lasts}，持续地｛{body}｝"]
Delay: ["{lasts}、次の効果が待機する：｛{trigger}｝", "{lasts}，以下效果等待触发：｛{trigger}｝"]
Intercept(instead=True):
  - ｛{events}｝の代わりに<、{given}なら>、｛{body}｝
  - 即将｛{events}｝时<，若{given}>，改为｛{body}｝
Intercept:
  - ｛{events}｝の直前に<、{given}なら>、｛{body}｝
  - 即将｛{events}｝时<，若{given}>，先｛{body}｝

# Conditions and events
Not: ["｛{condition}｝のではない", "并非｛{condition}｝"]
AllOf: ["{conditions}", "{conditions}"]
AnyOf: ["{conditions}", "{conditions}"]
Every: ["{things}があり、そのどれについても｛{test}｝", "存在{things}且其中每一个都满足｛{test}｝"]
Happened: ["このターンに｛{event}｝事があった", "本回合发生过｛{event}｝"]
Event:
  - "{action}<（行う者：{actor}）><（原因：{cause}）><（場所：{where}）><（期間：{during}）><（条件：{given}）>"
  - "{action}<（执行者：{actor}）><（原因：{cause}）><（地点：{where}）><（期间：{during}）><（条件：{given}）>"

# Terms
Label: ["対象{name}", "对象{name}"]
Number: ["値{name}", "数值{name}"]
Variable: ["{name}", "{name}"]
It: ["<{outer}つ外側の>それ", "<外{outer}层的>它"]
Listing: ["{items}", "{items}"]
Anything: ["任意の{of}", "任意{of}"]
Whatever: [何か, 任何]
Named: ["{term}（以下{label}）", "{term}（下称{label}）"]
Where: ["{things}（{tests}もの）", "{things}（限{tests}者）"]
Select(source=in_play(), types=kinds): ["場にある<{side}>{kinds}", "场上的<{side}>{kinds}"]
Select(source=in_play()): ["場にある{side}カード", "场上的{side}牌"]
Select(source=cards_in(), types=kinds): ["{place}の<{side}>{kinds}", "{place}中的<{side}>{kinds}"]
Select(source=Anything(of='Card'), types=kinds): ["任意の<{side}>{kinds}", "任意<{side}>{kinds}"]
Select(types=kinds): ["{source}のうちの<{side}>{kinds}", "{source}之中的<{side}>{kinds}"]
Select: ["{source}のうち{side}のもの", "{source}之中属于{side}者"]
Quote: ["『{lines}』", "『{lines}』"]
Keyword:
  - 「{name}」<（{X}）><〔{A}〕><＞｛{B}｝><（時期とコスト：{frame}）><{protected}><{kept}>
  - 〖{name}〗<（{X}）><〔{A}〕><＞｛{B}｝><（时机与费用：{frame}）><{protected}><{kept}>

values:
  separators:
    Effect: [。, 。]
    Condition: [、かつ, ，且]
    AnyOf.conditions: [、または, ，或]
    Event: [時、または, 时，或]
    Intercept.events: [、または, ，或]
    Option: [、または, ，或]
    Note: [。, 。]
    Line: [／, ／]
    Term: [と, 和]
    Select.types: [／, ／]
  "*.acting": {false: [自軍プレイヤー, 你], true: [そのプレイヤー, 该玩家]}
  "*.protected": {true: [（無効にされない）, （不会被无效）]}
  "*.kept": {true: [（他の種類になっても残る）, （变为其他种类后仍保留）]}
  Triggered.every: {true: [（その度に）, （每次都触发）]}
  Triggered.singly: {true: [（同時でも1つずつ）, （同时发生也逐个触发）]}
  Let.unless_named: {true: [まだ決まっていなければ、, 若尚未确定，]}
  Pick.shows: {true: [（見て）, （查看后）]}
  Pick.targeted: {true: [（対象に取る）, （取为目标）]}
  Follow.later: {true: [（後からでも）, （即使是稍后）]}
  As.as_own: {true: [、各自を自軍として, 以各自为己方]}
  Count.unit: {Card: [枚, 张], Player: [人, 名], Coin: [個, 枚], other: [つ, 个]}
  Select.side: {you: [自軍, 己方], opponent: [敵軍, 敌方], oneself: [自分の, 自己的]}
  Variable.name: {X: [X, X], A: [A, A], B: [B, B], host: [セット先, 所附的牌], cell: [選んだマス, 所选的格]}
  Anything.of:
    Card: [カード, 牌]
    Thing: [もの, 事物]
    Player: [プレイヤー, 玩家]
    Place: [場所, 区域]
    Squad: [部隊, 部队]
    SetGroup: [セットグループ, 附着组]
    Coin: [コイン, 指示物]
    Damage: [ダメージ, 伤害]
    HeldText: [テキスト, 文本]
    Pending: [未解決の効果, 未结算的效果]
    int: [数, 数量]
