# Japanese for what text says about an effect.

verbs:
  無効になる 無効となる 解決に失敗する: call_off(が)
  無効にする: call_off(を)
  対象になり、その効果が解決される: resolve_on(が, cause=EffectOf(の))
  使用する: use_this_effect(を)
  変更する: retarget(を, に)
  対象にする: targeting(を[Thing], が[CardEffect|Narrowed])
  Bを解決する: resolves_payload()
  全てのプレイヤーが使用できる: provided(usable_by('anyone'), が[ThisEffect])
  場以外でも使用できる: provided(usable_outside_play(), が[ThisEffect])
  使用できる:
    - provided(uses_a_turn(literal(unwrapped((_|まで)[Frequency]))), が[ThisEffect])
    - >-
      [counts_its_uses(), If(not exceeds(worked_out(unwrapped(まで[Frequency])), uses_so_far()),
      body=[Forbid(event(use_this_effect(が)))])]
  扱う:
    provided(reads_as(type_named(holder_of(を[int], 'Card')), field_of(を), literal(として[int])),
    で[ThisEffect])

verb_patterns:
  'しか使用(?:する(?:事|こと)が)?できない|のみ使用できる':
    - If(not is_during(に[Period]), body=[Forbid(event(use_this_effect(が)))])
    - provided(uses_a_turn(literal(unwrapped((_|まで)[Frequency]))), が[ThisEffect])
    - >-
      [counts_its_uses(), If(not exceeds(worked_out(unwrapped((_|まで)[Frequency])), uses_so_far()),
      body=[Forbid(event(use_this_effect(が)))])]
  しか起動しない: provided(uses_a_turn(literal(unwrapped((_|まで)[Frequency]))), が[ThisEffect])
  しか解決できない: provided(resolves_a_turn(literal(unwrapped((_|まで)[Frequency]))), が[ThisEffect])
  'この効果は、?敵軍(?:プレイヤー)?のみ使用できる': usable_by('opponent')
  'この効果は、?重複しない': does_not_stack()
  'この効果は、?カットを発生させない': skips_the_stack()
  'この(?:記述の)?効果は、?プレイヤー(?:毎|ごと)に、?1ターン中?に(\d+)[回度](?:(?:のみ|まで)使用できる|(?:まで)?しか(?:使用できない|起動しない))': uses_a_player(_1)
  '\(注:対象[はを]取らない\)': takes_no_target()
  'この効果は、?1ターン(?:中|の間)に、?同じ(?:ユニット|キャラ|カード|エリア|部隊)を対象に(?:する(?:事|こと)[がは])?できない': never_targets_twice()
  'この(?:記述の)?効果は、?プレイヤー(?:毎|ごと)に、?1ターン中?に(\d+)[回度](?:まで)?しか適用できない': uses_a_player(_1)
  'この効果は、?敵軍(?:プレイヤー)?も使用できる': usable_by('anyone')
  対象にできない: "Forbid(Pattern('target', [('subject', を[Card]), ('cause', が[Narrowed])]))"

adverbs:
  直ちに: instantly()

nouns:
  対象: [Picked(sort='Card'), Picked(sort='Squad'), Picked(sort='Place'), Picked(sort='Player')]
  この効果の対象部分 このカードの対象部分: OwnTarget()
  対象のエリア: Picked(sort='Place')
  同じ回数: と[int]

patterns:
  '対象([1-9])':
    - Picked(_1, sort='Card')
    - Picked(_1, sort='Squad')
    - Picked(_1, sort='Place')
    - Picked(_1, sort='Player')
  '対象([1-9])のエリア': Picked(_1, sort='Place')
  '1ターン(?:中|の間)?に、?(\d+)[回度]': a_turn(_1)

determiners:
  1ターンに 1ターン中に: a_turn(head[int])

sort_names:
  Frequency: 1ターンにN回
