# Words for the battle keywords: second forms and the ring.
nouns:
  変形形態: Status('変形')
  通常形態: Status('変形', False)
  及ばない効果: OutOfReach(に)
  含む戦闘エリア: including(zone('戦闘エリア'), を)

quotes:
  「変形形態」: Status('変形')

joins:
  - is_status(head, の)

verbs:
  形態を切り替える: toggle(の, Status('変形'))
  通常形態に戻す: turn(を, Status('変形', False))

verb_patterns:
  'このカードの色の国力(\d+|X)を満たしている': has_power(0, _1)
