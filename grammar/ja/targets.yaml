# Japanese for referring to what an ability has picked, and for limits that a player's cards share.
nouns:
  対象: [Picked(sort='Card'), Picked(sort='Squad'), Picked(sort='Place'), Picked(sort='Player')]
  この効果の対象部分 このカードの対象部分: OwnTarget()
  対象のエリア: Picked(sort='Place')

patterns:
  '対象([1-9])':
    - Picked(_1, sort='Card')
    - Picked(_1, sort='Squad')
    - Picked(_1, sort='Place')
    - Picked(_1, sort='Player')
  '対象([1-9])のエリア': Picked(_1, sort='Place')

asides:
  - '『[^『』]*(?:枚|つ|枚のプレイ)』(?=に変更)'

verbs:
  変更する: retarget(を, に)

verb_patterns:
  'この(?:記述の)?効果は、?プレイヤー(?:毎|ごと)に、?1ターン中?に(\d+)[回度](?:(?:のみ|まで)使用できる|(?:まで)?しか(?:使用できない|起動しない))': uses_a_player(_1)
  同名の自軍カードが既に場にいる: has_namesake_in_play(が)
  '\(注:対象[はを]取らない\)': takes_no_target()
  '持ち主以外にコントロールされている': is_in_other_hands(が)
  '同じで(?=あれば)': compares(が[int], と[int])

links: {あれば: if}
