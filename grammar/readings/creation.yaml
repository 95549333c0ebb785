# How new cards are read.

Design:
  - "新しい「{name}」<（数値{stats}）><（能力{keywords}）><（種類{kind}）><（特徴{tag}）><（{count}枚）>"
  - "新的「{name}」<（数值{stats}）><（能力{keywords}）><（类型{kind}）><（特征{tag}）><（{count}张）>"
Copies: ["{cards}の複製<（数値{stats}）><（各{count}枚）>", "{cards}的复制品<（数值{stats}）><（各{count}张）>"]
RandomCards: ["{among}から無作為に作るカード<（{count}枚）>", "从{among}中随机生成的牌<（{count}张）>"]
FromFamily: ["系列「{family}」から無作為に作るカード<（{count}枚）>", "从系列「{family}」中随机生成的牌<（{count}张）>"]
collection: [収集できる全カード, 全部可收集的牌]
summon: ["{what}を<{player}の側に>召喚する", "<为{player}>召唤{what}"]
bring_out: ["{card}を<{player}の側に>呼び出す", "<为{player}>调出{card}"]
finish_entering: ["{card}が場に出終える", "{card}完成进场"]
create: ["{card}が場の外に生まれる", "{card}在场外生成"]
create_in: ["{what}を{to}に<（無作為な位置：{shuffled}）>作る", "在{to}<（随机位置：{shuffled}）>生成{what}"]
discover: ["{what}の数枚から1枚を選んで手札に作る", "从数张{what}中选1张生成到手牌"]
transform: ["{card}を<「{was}」から>{into}に変身させる", "将{card}<从「{was}」>变形为{into}"]
