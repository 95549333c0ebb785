# Chinese for what an event happened by.

patterns:
  '(?<=的)(?:目标|对象)(?=[时后。,;]|$)': ["EffectOf(的[Card])", "的[Reason]"]

joins:
  - KeywordUsedBy(head, _)

determiners:
  伤害以外的: Narrowed(head[CardEffect], OtherThan(Damage()))

nouns:
  规则效果: RuleAction(_|的)
  效果:
    - CardEffect(_|的)
    - EffectOf(的)
    - 的[KeywordUsedBy]
  以外: OtherThan(_)
  此效果 本效果 此法: ThisEffect()
  以外的牌 以外的卡: other_than(_[Card])
  卡片效果 卡牌效果: CardEffect(_|的)

determiner_patterns:
  '(?<=因)(?:使用|打出)或': PlayOr(head[Reason])
