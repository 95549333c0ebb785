# Chinese words for what every game has. Each meaning is a row: see docs/extending.md.
nouns:
  此牌 本牌 此卡 本卡 这张牌 这张卡 此卡牌 本卡牌: this()
  牌 卡 卡牌 卡片: select(in_play())
  你 友方 己方 我方: you()
  对手 敌方 对方: opponent()
  自己: oneself()
  玩家: select(players())
  双方 双方玩家: every(select(players()))
  回合玩家 当前玩家 当前回合玩家: turn_player()
  它 它们: Ref(sort='Card')
  拥有者 持有者 所有者: [Owner(), owner_of(_|的)]
  控制者 操控者: controller_of(_|的)
  其中: among(Ref(sort='Card'))
  中 里 内: ["_[Place]", "_[Period]"]
  顶 顶部 顶端: end_of(_|的, 'top')
  底 底部 底端: end_of(_|的, 'bottom')
  顶或底 顶部或底部: end_of(_|的, 'either')
  数 数量 张数: count(_|的)
  以上 或以上: Bound(least=_)
  以下 或以下: Bound(most=_)
  伤害: Damage(amount=(_|的)[int])
  战斗伤害: Damage(kind='battle')
  效果: [CardEffect(_|的), EffectOf(的)]
  以外: OtherThan(_)
  回合: Period('turn', _|的)
  开始 开始时: Moment('start', _|的)
  结束 结束时: Moment('end', _|的)
  为止: _[Moment]
  回合数: turn_number()
  状态: _[Status]

patterns:
  '(\d+|X)': int(_1)
  '<n>点': int(_1)
  '([+\-](?:\d+|X))': Delta(_1)
  '([+\-](?:\d+|X)|±0|\*)/([+\-](?:\d+|X)|±0|\*)(?:/([+\-](?:\d+|X)|±0|\*))?': Stats(_1, _2, _3)

quotes:
  '【(.+)】': [Name(_1), "select(in_play(), is_named(it, _1))"]

determiners:
  所有 全部:
    - every_one(head[Card])
    - every(head[Player])
    - every(cards_of(head[Place]))
  每个 每名 每位: ["every(head[Card])", "every(head[Player])"]
  任意数量 任意张:
    - quantify(head[Card], Quantity())
    - quantify(cards_of(head[Place]), Quantity())
  该 那个 那张 那些 这些 那名: that(head[Thing])
  非: without(head[Tag|Keyword])
  其他 其它 另外的 别的: restrict(head[Card], not is_among(it, Contrasted(sort='Card')))
  另一个 另1个 另外一个 另外1个 另一名 另一张:
    any_one(restrict(head[Card], not is_among(it, Contrasted(sort='Card'))))
  任何: unquantified(head[Card])

adverbs:
  随机: picked(宾[Card], 'random')
  立即 立刻: instantly()
  改为: Instead()
  本回合 此回合 这回合 这个回合 本回合中 本回合内 在本回合 在本回合中 在本回合内: Lasting(Duration(), floating=True)

joins:
  - belongs_to(head[Card], (_|的)[Player])
  - is_in(head, 的|从)
  - is_one_of(head[Card], 的|从)
  - has(head[Card], 的[Measure])
  - Measure(_, head)
  - Adjustment(_, head)
  - restrict(head[Card], not has(it, lacked(_[Lacking])))

adverbials:
  - When([event(reach(在))])
  - If(is_during(在))
  - until(直到[Moment])

adjectives:
  是 为:
    - has(主[Card], 宾)
    - is_status(主, 宾)
    - is_among(主[Card], 宾[Card])
    - compares(主, 宾)
    - compares(count(主[Place]), 宾)
  处于: is_status(主, 宾)
  有 存在:
    - exists(宾[Card])
    - is_in(宾, 主|在)
    - is_one_of(宾[Card], 主|在|的)
    - has(主[Card], 宾)
    - exists(owned(spoken(宾[Card|Place]), 主[Player]))
  控制 操控: ["exists(owned(spoken(宾[Card]), 主[Player]))", "belongs_to(题[Card], 主[Player])"]
  在 位于: is_in(主, 宾)
  具有 拥有 带有: has(主, 宾)
  达到 不少于 不小于 不低于 大于等于:
    - compares(主, Bound(least=宾))
    - compares(count(主[Place]), Bound(least=宾))
    - has(题[Card], Measure(主, Bound(least=宾)))
  不多于 不大于 不高于 不超过 小于等于:
    - compares(主, Bound(most=宾))
    - compares(count(主[Place]), Bound(most=宾))
    - has(题[Card], Measure(主, Bound(most=宾)))
  大于 多于 高于 超过:
    - exceeds(主, 宾)
    - exceeds(count(主[Place]), 宾)
    - exceeds(count(主[Place]), count(宾[Place]))
    - has(题[Card], Measure(主, Bound(least=plus(宾, 1))))
  小于 少于 低于 不足 不满:
    - exceeds(宾, 主)
    - exceeds(宾, count(主[Place]))
    - exceeds(count(宾[Place]), count(主[Place]))
    - has(题[Card], Measure(主, Bound(most=minus(宾, 1))))
  等于: ["compares(主, 宾)", "compares(count(主[Place]), 宾)"]
  以外 之外 外: not is_among(题[Card], (主|除)[Card])

verbs:
  选择 选 指定: designate(宾)
  移 放 置 移动: move(宾, 到|于, status=以)
  返回 移回 放回 置入 放入 加入 移入 送入 送回: move(宾, 补, status=以)
  回到: move(主, 宾)
  进场 登场 进入战场: [enter(主), "enter_as(主, 以)"]
  离场 离开战场: leave(主)
  丢弃 弃置 弃掉 舍弃 弃: discard(宾)
  移出游戏 除外 从游戏中除外 从游戏中移除 移出本局游戏 放逐: remove(宾)
  抽 摸 抽取: draw(宾)
  抽牌 摸牌 抽卡: draw(补)
  洗 洗切 重洗: shuffle(宾)
  查看 检视: look_at(宾)
  公开: reveal(宾)

  造成: deal_damage(对, 宾, source=主)
  受到: deal_damage(主, 宾)
  破坏 摧毁 击毁 消灭: destroy(宾)

  获得 得到: ["gain_stats(主, 宾)", "gain_text(主, 宾)", "gain_tag(主, 宾)", "adjust(主, 宾)"]
  失去: lose_quality(主, 宾)

  使用 打出: play(宾)
  败北 输掉游戏 输掉本局游戏 决斗失败 游戏失败: lose(主)
  胜利 获胜 赢得游戏 获得胜利 获得游戏胜利 赢得本局游戏: win(主)

verb_patterns:
  '[此本]效果不(?:能|可|会)?叠加': does_not_stack()
  '[此本](?:效果|能力)每回合(?:只能|最多|至多|可以)(?:使用|发动)<n>次': uses_a_turn(_1)
  'X(?:最大|至多|最多)为<n>': Limit(X, _1)
