# Japanese for what an event happened by. This file sorts before core.yaml, so that
# 「プレイ、または」 is read as below and not as the verb プレイする.
determiners:
  プレイ、または プレイまたは: PlayOr(head[Reason])
  ダメージ以外の: Narrowed(head[CardEffect], OtherThan(Damage()))

nouns:
  効果: の[KeywordUsedBy]

reminders:
  - '\(この効果の解決以降\)'

joins:
  - KeywordUsedBy(head, _)
  - Narrowed(qualified(head[CardEffect]), EffectOf(の))

adverb_patterns:
  代わりに: Instead()

verbs:
  持つ: Narrowed(を[CardEffect], EffectOf(が))
  適用される: [resolve_text(が), "resolution_by(が[Reason])"]
  プレイされて解決される: [resolve_text(が), "resolution_by(が[Reason])", "resolve(が, origin=から)"]
  無効になる: negate_play(が, cause=EffectOf(で))
