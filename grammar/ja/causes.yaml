# Japanese for what an event happened by.

verbs:
  対象にする: ["targeting(を[Card], が[ThisEffect])", "targeting(を[Card], ThisEffect())"]
  持つ: Narrowed(を[CardEffect], EffectOf(が))

determiners:
  プレイ、または プレイまたは: PlayOr(head[Reason])
  ダメージ以外の: Narrowed(head[CardEffect], OtherThan(Damage()))

nouns:
  この記述の効果: ThisEffect()
  効果:
    - CardEffect(_|の)
    - EffectOf(の)
    - の[KeywordUsedBy]
  以外:
    - OtherThan(_)
    - other_than(_[Card])
  規定の効果: [RuleAction(の), "Moment('action', の)"]
  この効果: ThisEffect()
  このダメージ この効果によるダメージ: ThisEffect()

joins:
  - KeywordUsedBy(head, _)
  - Narrowed(qualified(head[CardEffect]), EffectOf(の))

adjectives:
  以外: Narrowed(が[CardEffect], OtherThan(EffectOf(_[Card])))
