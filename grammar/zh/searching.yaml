# Chinese for searching and shuffling the deck, and for what a step turned up.
nouns:
  上方 上面 最上面 最上方 顶上 最顶端: end_of(_|的, 'top')
  下方 下面 最下面 最下方 最底端: end_of(_|的, 'bottom')

patterns:
  '其(?=手[牌卡]|牌[库堆]|卡组|[一-龥]{2}[区堆])': Ref(sort='Player')
  '(?:其余|剩余|剩下)的(?=[置放洗送加返移丢弃]|以任意|按任意|[。,;]|$)':
    the_rest(Ref(via='look_at reveal', sort='Card'))
  '(?:丢弃|弃置|弃掉|舍弃)的(?=是|为)': Ref(via='discard', sort='Card')
  '抽到的(?:[牌卡](?!片)|卡片|(?=是|为))': Ref(via='draw', sort='Card')
  '(?:翻开|公开)的(?=是|为)': Ref(via='reveal', sort='Card')

adverbs:
  全部: ["all_of(宾[Card|Place])", "all_of(主[Card|Place])"]

verbs:
  搜寻 搜索 寻找 找出: designate(sought(宾[Card]))
  翻开 亮出: reveal(宾)
  洗入 洗回 洗进: ["shuffled_in(宾[Card], 补[Place])", "shuffled_in(whole(宾[Place]), 补[Place])"]
  收回 拿回 取回 送往 送去 放进 移往: move(宾, 补, status=以)
  进入: move(主, 宾)
  丢弃 弃置 弃掉 舍弃: discard(whole(宾[Place]))
  牺牲: discard(restrict(宾[Card], belongs_to(it, oneself())))
  返回 移回 放回 置入 放入 加入 送入 送回 送往 送去: move(主[Card] or unsaid(), 宾[Place])
  放 置: move(主[Card] or unsaid(), 到|于)
  洗入 洗回: shuffled_in(主[Card] or unsaid(), 宾[Place])
  看 观看 察看 确认: ["look_at(宾)", "look_at(whole(宾[Place]))"]
  回收: move(宾[Card], Usual('hand', sort='Place'))
  弃光: discard(whole(宾[Place]))
  弃掉 弃置: discard(主[Card] or unsaid())

verb_patterns:
  '洗牌(?![库堆])': shuffle(Usual('deck', sort='Place'))
  '[以按]任意顺序放回(?:原处)?(?=[。,;]|$)': >-
    move(宾 or the_rest(Ref(via='look_at reveal', sort='Card')),
    in_any_order(Usual('back', sort='End')))
  '(?:抽牌|摸牌|抽卡),?直到(?:你|自己)?有<n>张手[牌卡](?:为止)?': draw_up_to(_1)
  '(?:[将把]?手[牌卡]补(?:充|满)?[至到])<n>张': draw_up_to(_1)
  '(?:抽牌|摸牌|抽卡),?直到(?:你的?|自己的?)?手[牌卡](?:达到|为|有)<n>张(?:为止)?':
    draw(shortfall(Usual('hand', sort='Place'), _1))
  '[抽摸]<n>张?(?=[。,;]|$)': draw(int(_1))
  '从(?:自己的?|其)?(?:牌库|卡组|牌堆)[中里]?(?:抽取|抽|摸)(?=<n>张[牌卡])': draw(宾)
  '在场(?![上外])': is_among(主[Card], in_play())
  '(?<=全部)(?:消灭|摧毁|破坏)': destroy(主[Card] or unsaid())
