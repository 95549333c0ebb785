# Japanese for what an event happened by. This file sorts before core.yaml, so that
# 「プレイ、または」 is read as below and not as the verb プレイする.
determiners:
  プレイ、または プレイまたは: PlayOr(head[Reason])
  ダメージ以外の: Narrowed(head[CardEffect], OtherThan(Damage()))

nouns:
  以外: other_than(_[Card])
  この記述の効果: ThisEffect()
  効果: の[KeywordUsedBy]

links:
  場合のみ 場合にのみ 時のみ: only if

link_patterns:
  (?<=[ただ])ターン中に?: in that turn

particles:
  を対象とした、まだ未解決の全ての効果から: 効果から

adverbs:
  (この効果の解決時に) (解決時に) この効果の解決時に 解決時に: Then()

adjectives:
  だ: compares(count(が[Card]), _[Bound])
  同じ: compares(が[int], と[int])

verb_patterns:
  無い: [not exists(が), "not is_in(が, に)"]

# Each is dropped only where the tense already says so: …ている場合 looks back, and the rest ahead.
reminders:
  - '\(この効果の解決以降\)(?![^。]*てい(?:る|ない)場合)'
  - '\(この効果の解決以前に?\)(?=(?:(?!場合|毎に)[^。])*てい(?:る|ない)場合)'

joins:
  - KeywordUsedBy(head, _)
  - Narrowed(qualified(head[CardEffect]), EffectOf(の))

adverb_patterns:
  代わりに: Instead()

verbs:
  対象になり、その効果が解決される: resolve_on(が, cause=EffectOf(の))
  破壊を無効にする: cancel_destruction(を)
  なる:
    - comes_true(compares(が, に))
    - comes_true(compares(count(が[Card|Place]), に))
  解決される ゲーム中で解決される: [resolve(が), "resolution_by(が[Reason])"]
  引く: draw(one_or_more(を[Card]))
  回復する: recover(が)
  使用する: use_this_effect(を)
  対象にする: targeting(を[Thing], が[CardEffect|Narrowed])
  対象を無効にする: evade(named_twice(効果から[Card], への[Card]))
  持つ: Narrowed(を[CardEffect], EffectOf(が))
  適用される: [apply_text(が), "resolution_by(が[Reason])"]
  プレイされて解決される:
    - resolve_text(が, played=True)
    - played_resolution_by(が[Reason])
    - resolve(が, origin=から)
  無効になる: negate_play(が, cause=EffectOf(で))
