# Chinese for joining clauses: conditions, options and references back.

nouns:
  它: Ref(sort='Card')
  它们: Ref(plural=True, sort='Card')
  其: Ref(sort='Card')
  之一 其中之一 中的一项: one_of((_|的)[Listing])

determiner_patterns:
  '(?<=[个名张台架辆件只])目标(?![的\d])': head[Thing]

patterns:
  '其(?=手[牌卡]|牌[库堆]|卡组|[一-龥]{2}[区堆])': Ref(sort='Player')
  '(?:丢弃|弃置|弃掉|舍弃)的(?=是|为)': Ref(via='discard', sort='Card')
  '抽到的(?:[牌卡](?!片)|卡片|(?=是|为))': Ref(via='draw', sort='Card')
  '(?:翻开|公开)的(?=是|为)': Ref(via='reveal', sort='Card')

determiners:
  该 那个 那张 那名 那位 那只 那台 那架 那辆 那件: that(head[Thing])
  此 本 这个 这张 这名 这位 这只 这台 这架 这辆 这件: this_one(of_a_type(head[Card]))
  那些 这些: those(head[Thing])
  任何: unquantified(head[Card])

joins:
  - typed_card(_[Card], head[Card])

adverbs:
  随机: picked(宾[Card], 'random')
  改为: Instead()
  作为代价 作为费用: AsCost()
  尽可能 尽量: Utmost()
  选择并: picked(宾[Thing], 'chosen')
  全部: ["all_of(宾[Card|Place])", "all_of(主[Card|Place])"]

adverb_patterns:
  '作为(?:(?:使用|打出|发动)[此本][牌卡]的)?额外的?(?:费用|代价)': AsCost()
