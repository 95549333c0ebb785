# Japanese for what text says about an effect.

verbs:
  無効になる 無効となる 解決に失敗する: call_off(が)
  無効にする: call_off(を)
  対象になり、その効果が解決される: resolve_on(が, cause=EffectOf(の))
  使用する:
    - use_this_effect(を)
    - can(use_limit((_|まで)[Frequency|PlayerFrequency], を[ThisEffect]))
    - can(provided(usable_by('anyone'), を[ThisEffect], same(も[Player], opponent())))
    - can(provided(usable_by('anyone'), を[ThisEffect], same(が[Player], every(select(players())))))
    - cannot(provided(usable_by('opponent'), を[ThisEffect], same(しか[Player], opponent())))
    - cannot(If(not is_during(にしか[Period]), body=[Forbid(event(use_this_effect(を)))]))
  変更する: retarget(を, に)
  対象にする:
    - targeting(を[Thing], が[CardEffect|Narrowed])
    - cannot(provided(never_targets_twice(), が[ThisEffect], を[TheSameInATurn]))
    - cannot(Forbid(Pattern('target', [('subject', を[Card]), ('cause', が[Narrowed])])))
  Bを解決する: resolves_payload()
  扱う:
    provided(reads_as(type_named(holder_of(を[int], 'Card')), field_of(を), literal(として[int])),
    で[ThisEffect])
  使用する 適用する 発動する: cannot(use_limit(しか[Frequency|PlayerFrequency], を[ThisEffect]))
  場以外でも使用する: can(provided(usable_outside_play(), を[ThisEffect]))
  起動する 発動する: does_not(use_limit(しか[Frequency|PlayerFrequency], が[ThisEffect]))
  解決する:
    - cannot(provided(resolution_limit(しか[Frequency|PlayerFrequency]), を[ThisEffect]))
    - can(provided(resolution_limit(まで[Frequency|PlayerFrequency]), を[ThisEffect]))
    - cannot(Proviso(を[ThisEffect], is_during(にしか[Period])))
  重複する: does_not(provided(does_not_stack(), が[ThisEffect]))
  カットを発生させる: does_not(provided(skips_the_stack(), が[ThisEffect]))

adverbs:
  直ちに: instantly()

adverb_patterns:
  '1ターンに(\d+)[回度](?:だけ|のみ)?、': uses_a_turn(_1)

nouns:
  対象: [Picked(sort='Card'), Picked(sort='Squad'), Picked(sort='Place'), Picked(sort='Player')]
  この効果の対象部分 このカードの対象部分: OwnTarget()
  同じ回数: と[int]
  対象のエリア: Picked(sort='Place')

patterns:
  '対象([1-9])':
    - Picked(_1, sort='Card')
    - Picked(_1, sort='Squad')
    - Picked(_1, sort='Place')
    - Picked(_1, sort='Player')
  '1ターン(?:中|の間)?に、?(\d+)[回度]': a_turn(_1)
  '対象([1-9])のエリア': Picked(_1, sort='Place')

determiners:
  1ターンに 1ターン中に: a_turn(head[int])
  プレイヤー毎に プレイヤーごとに: sorted_as(head[Frequency], 'PlayerFrequency')
  1ターン中に、同じ 1ターンの間に、同じ: sorted_as(head[Card|Place|Squad], 'TheSameInATurn')

sort_names:
  Frequency: 1ターンにN回
  PlayerFrequency: プレイヤー毎に1ターンにN回

verb_patterns:
  '\(注:対象[はを]取らない\)': takes_no_target()

joins:
  - provided(of_a_type(head[Card]), same(の[Card], Picked(sort='Card')))
