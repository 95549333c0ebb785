# Chinese for what an event happened by.
determiners:
  伤害以外的: Narrowed(head[CardEffect], OtherThan(Damage()))

nouns:
  规则效果: RuleAction(_|的)
  以外的牌 以外的卡: other_than(_[Card])

verbs:
  生效: apply_text(主)
  使用并结算 使用且结算: resolve_text(主, played=True)

determiner_patterns:
  '(?<=因)(?:使用|打出)或': PlayOr(head[Reason])
