# Chinese for drawing, shuffling and looking through piles.

verb_patterns:
  '[抽摸抓][牌卡],其?(?:数量|张数)(?:等于|等同于|为)': draw(int(宾))
  '洗牌(?![库堆])': shuffle(Usual('deck', sort='Place'))
  '[抽摸](?:若干(?:张|数量的)?)?[牌卡],?直[到至](?:你|自己|其)?拥?有<n>张手[牌卡](?:为止)?':
    draw(shortfall(Usual('hand', sort='Place'), _1))
  '(?:[将把]?手[牌卡]补(?:充|满)?[至到])<n>张': draw_up_to(_1)
  '[抽摸](?:若干(?:张|数量的)?)?[牌卡],?直[到至](?:你的?|自己的?|其)?手[牌卡]数量等同于':
    draw(shortfall(Usual('hand', sort='Place'), 宾[int]))
  '[抽摸](?:若干(?:张|数量的)?)?[牌卡],?直[到至](?:你的?|自己的?|其)?手[牌卡](?:数量)?(?:达到|为|有)<n>张(?:为止)?':
    draw(shortfall(Usual('hand', sort='Place'), _1))
  '[抽摸抓]<n>张?(?=[。,;]|$)': draw(int(_1))
  '从(?:自己的?|其)?(?:牌库|卡组|牌堆)[中里]?(?:抽取|抽|摸|抓)(?=<n>张[牌卡])': draw(宾)

verbs:
  抽 摸 抽取:
    - draw(宾)
    - draw_these(from_an_end(宾[Card]))
  抽牌 摸牌 抽卡: draw(补)
  洗 洗切 重洗: shuffle(宾)
  查看 检视:
    - look_at(宾)
    - look_at(every(cards_of(宾[Place])))
  公开:
    - reveal(宾)
    - reveal(every(cards_of(宾[Place])))
  抽牌至 摸牌至: draw_up_to(补)
  弃牌至: discard_down_to(补)
  无牌可抽: fail_to_draw(主)
  翻开 亮出 给对手看 给对手确认 向对手展示 给对方看 给对方确认 向对方展示: reveal(宾)
  看 观看 察看 确认: ["look_at(宾)", "look_at(whole(宾[Place]))"]
  洗入 洗回 洗进: ["shuffled_in(宾[Card], 补[Place])", "shuffled_in(whole(宾[Place]), 补[Place])"]
  洗入 洗回: shuffled_in(主[Card] or unsaid(), 宾[Place])

nouns:
  其余 其余的牌 其余的卡 剩余的牌 剩余的卡 剩下的牌 剩下的卡: the_rest(Ref(via='look_at reveal', sort='Card'))

patterns:
  '(?:其余|剩余|剩下)的(?=[置放洗送加返移丢弃]|以任意|按任意|[。,;]|$)':
    the_rest(Ref(via='look_at reveal', sort='Card'))
