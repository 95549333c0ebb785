# Japanese for referring to what an ability has picked, and for limits that a player's cards share.
nouns:
  対象: Picked(sort='Card')
  対象のエリア: Picked(sort='Place')

patterns:
  '対象([1-9])': Picked(_1, sort='Card')
  '対象([1-9])のエリア': Picked(_1, sort='Place')

verb_patterns:
  'この(?:記述の)?効果は、?プレイヤー(?:毎|ごと)に、?1ターン中?に(\d+)[回度](?:(?:のみ|まで)使用できる|(?:まで)?しか(?:使用できない|起動しない))': uses_a_player(_1)
  同名の自軍カードが既に場にいる: has_namesake_in_play(が)
