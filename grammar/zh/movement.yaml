# Chinese for moving cards.

verbs:
  移 放 置 移动: move(宾, 到|于, status=以)
  置入 放入 移入 送入: move(宾, 补, status=以)
  返回 移回 放回 送回: move(宾, back_to(补[Place]), status=以)
  加入: move(宾, ones_own(补[Place]), status=以)
  回到: move(主, 宾)
  进场 登场 进入战场: [enter(主), "enter_as(主, 以)"]
  离场 离开战场: leave(主)
  丢弃 弃置 弃掉 舍弃 弃: discard(宾)
  移出游戏 除外 从游戏中除外 从游戏中移除 移出本局游戏 放逐: remove(宾)
  替换: swap_cards(宾, 与|以)
  交换: exchange(宾, 与)
  互换 调换: exchange(宾, 与)
  收回 拿回 取回 送往 送去 放进 移往: move(宾, 补, status=以)
  进入: move(主, 宾)
  丢弃 弃置 弃掉 舍弃: discard(whole(宾[Place]))
  牺牲: discard(restrict(宾[Card], belongs_to(it, oneself())))
  返回 移回 放回 置入 放入 加入 送入 送回 送往 送去: move(主[Card] or unsaid(), 宾[Place])
  放 置: move(主[Card] or unsaid(), 到|于)
  回收: move(宾[Card], Usual('hand', sort='Place'))
  弃光: discard(whole(宾[Place]))
  弃掉 弃置: discard(主[Card] or unsaid())
  创造 生成 派出: move(new_tokens(宾[Card]), home(), status=以)
  获得 取得 夺取: gain_control(role_of(宾[Control], 'card'), 主[Player] or oneself())

nouns:
  控制权 操控权: Control(的|_)
  非拥有者 非持有者: NonOwner()
  替换后的单位 替换后的牌 替换后的卡: successor_of(this())

adjectives:
  是 为: holder_is(题, 主[Owner], 宾[Player])
  控制 操控: is_held_by((题|主)[Card], 由)
  原本名称不同: not shares_printed_name(主, 与)

verb_patterns:
  '[以按]任意顺序放回(?:原处)?(?=[。,;]|$)': >-
    move(宾 or the_rest(Ref(via='look_at reveal', sort='Card')),
    in_any_order(Usual('back', sort='End')))
  # The object is the bare type that follows 衍生.
  '(?:创造|生成|派出)<n>[个名张只](\d+|X)/(\d+|X)(?:/(\d+|X))?的?“([^“”]+)”衍生(?!物)': >-
    move(counted(with_description(Token(select(in_play(), is_token_named(it, _5))),
    Description(type_named(宾[Card]), Stats(_2, _3, _4), Listing('and', [], sort='Tag'))),
    int(_1)), home(), status=以)
