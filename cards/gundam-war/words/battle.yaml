# Words for the battle keywords: second forms and the ring.
grammar: {reached_by_name: [リングエリア, ACE, 弩級]}

nouns:
  変形形態: Status('変形')
  通常形態: Status('変形', False)
  及ばない効果: ["OutOfReach(に[Place|Keyword])", "OutOfReach(type_named(に[Card]))"]
  含む戦闘エリア: including(zone('戦闘エリア'), を)
  戦闘力の合計値: stat_total(の)
  「範囲兵器」の対象: KeywordTargets(の, Keyword('範囲兵器'))

patterns:
  '(?:本来の)?(格闘力|射撃力|防御力)修正': Field(_1)
  本来の(格闘力|射撃力|防御力): unmodified_number(の, _1)
  '地形適性「(宇宙|地球)」': Tag('地形適性', _1)

quotes:
  「変形形態」: Status('変形')

joins:
  - is_status(head, の)

verbs:
  出る: enter(が, to=に)
  なる: turn(が, に)
  効果を使用する: use_keyword_on(に or unsaid(), keyword_named(の[Keyword], '範囲兵器'))
  変更される: extend_keyword(role_of(が[KeywordTargets], 'cards'), role_of(が, 'keyword'), に)
  適用される: >-
    extend_keyword(role_of(role_of(が[Narrowed], 'by'), 'cards'),
    keyword_named(role_of(role_of(が, 'reason'), 'of'), '範囲兵器'), に or unsaid())
  形態を切り替える: toggle(の, Status('変形'))
  通常形態に戻す: turn(を, Status('変形', False))

verb_patterns:
  効果は、ACE以外のカードの、「弩級」に及ばない効果では防がれない: overrule(の, Keyword('弩級'), 'ACE')
  'この効果は、?(リングエリア)にいるカードも対象となる': reaches_into(_1)
  '戦闘力の合計値が(\d+|X)以下(?:である|の(?!場合))': stat_total_is(が, Bound(most=_1))
  '戦闘力の合計値が(\d+|X)以上(?:である|の(?!場合))': stat_total_is(が, Bound(least=_1))
  '(格闘力|射撃力|防御力)が\*(?:である|の(?!場合))': is_starred(が, _1)
  '本来の(格闘力|射撃力|防御力)が\*(?:である|の(?!場合))': is_starred(が, _1, True)
  地形適性を片方しか持たない: terrain_count_is(が, 1)
  'このカードの色の国力(\d+|X)を満たしている': has_power(0, _1)
