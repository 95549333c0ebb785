# Chinese for set cards, their hosts and their groups.

verbs:
  附着 结附: attach(宾, 到|于)
  脱离附着 解除附着 脱离结附: detach(主)

nouns:
  附着牌 附着卡 结附牌 结附卡: select(in_play(), is_set_card(it))
  此附着组 本附着组: set_group(this())
  附着组 所在的附着组: set_group(_|的)
  附着对象: host_of(的)

joins:
  - is_in_group(head[Card], 的)

adjectives:
  附有 附着有 结附有 附着着: is_set_on(宾, 主)
  所附着 所结附: is_set_on(主, 题)
  附着在 结附在: is_set_on(主, 宾[Atop])

verb_patterns:
  '也可以?(?:附着|结附)[到于]': also_played_onto(主, 宾)
  '只能(?:附着|结附)[到于]': only_played_onto(主, 宾)
  '可以?不(?:附着|结附)而(?:使用|打出)': needs_no_host(主)
  '不(?:计入|占用)(?:附着|结附)(?:数量|上限)': leave_seat_free(主)

patterns:
  '[1一]个(?:友方|己方|我方)附着组':
    set_group(any_one(select(in_play(), heads_group(it), belongs_to(it, you()))))
  '[1一]个(?:敌方|对方)附着组':
    set_group(any_one(select(in_play(), heads_group(it), belongs_to(it, opponent()))))

adverbs:
  作为一个附着组 作为1个附着组: AsGroup()
