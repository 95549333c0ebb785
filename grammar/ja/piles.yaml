# Japanese for looking through piles, and for referring back to what was found.
links: {後で 後 上で: and}

nouns:
  この効果: ThisEffect()
  それ それら: Ref(sort='Card')
  中: among(の[Card])
  残り 残りのカード: the_rest(Ref(via='look_at reveal', sort='Card'))
  元: Owner()
  そのコントローラー: controller_of(Ref(sort='Card'))
  その持ち主: owner_of(Ref(sort='Card'))
  一番上: end_of(の, 'top')
  一番下: end_of(の, 'bottom')
  上、または下: end_of(の, 'either')

determiners:
  任意の順番で 好きな順番で: in_any_order(head)
  いずれかの: any_one(head[Thing])

particles: {ように: まで}

patterns:
  '(\d+)枚になる': shortfall(が, _1)

adverbs:
  可能な限り: Utmost()

adverb_patterns:
  '(?<=、)その後': Then()

verbs:
  見る: look_at(whole(を[Place]))
  表にする: reveal(whole(を[Place]))
  引く: ["draw_these(from_an_end(を[Card]))", "draw(of_any_card(まで[Shortfall], を[Card]))"]
  入れ換える 入れ替える: exchange(を, と)
  取り除く: remove(を)
  シャッフルしてもらう: shuffle(を, に[Player])
