# Chinese for tokens: 2个1/1的“士兵”衍生单位.
nouns:
  衍生物: Token(select(in_play(), is_token(it)))

patterns:
  '“([^“”]+)”衍生物': Token(select(in_play(), is_token_named(it, _1)))

determiners:
  非衍生物 非衍生 衍生物以外的: restrict(head[Card], not is_token(it))

verb_patterns:
  # The object is the bare type that follows 衍生.
  '(?:创造|生成|派出)<n>[个名张只](\d+|X)/(\d+|X)(?:/(\d+|X))?的?“([^“”]+)”衍生(?!物)': >-
    move(counted(with_description(Token(select(in_play(), is_token_named(it, _5))),
    Description(type_named(宾[Card]), Stats(_2, _3, _4), Listing('and', [], sort='Tag'))),
    int(_1)), home(), status=以)
  '(?:不能|无法)获得(?:任何)?文本': gain_no_text(主)

sort_names: {Token: 衍生物}

determiner_patterns:
  '(\d+|X)/(\d+|X)(?:/(\d+|X))?的?“([^“”]+)”衍生(?!物)':
    with_stats(head[Card], Stats(_1, _2, _3), Name(_4))
  '(\d+|X)/(\d+|X)(?:/(\d+|X))?的': with_stats(head[Card], Stats(_1, _2, _3))

verbs:
  创造 生成 派出: move(new_tokens(宾[Card]), home(), status=以)
  视为 当作: treat_as(主|宾, described(补[Card]))
  也视为 同时视为: treat_as(主|宾, described(补[Card]), also=True)
  放置 放 置: come_out_as(宾, described(作为[Card]), 到|于)

prepositions:
  作为: null
