# Words for the battle keywords: second forms and the ring.
grammar: {reached_by_name: [リングエリア, ACE, 弩級]}

nouns:
  変形形態: Status('変形')
  通常形態: Status('変形', False)
  及ばない効果: ["OutOfReach(に[Place|Keyword])", "OutOfReach(type_named(に[Card]))"]
  含む戦闘エリア: including(zone('戦闘エリア'), を)
  戦闘力の合計値:
    - stat_total(の)
    - Facet('total')
  対象: KeywordTargets(text_holder(の[HeldText]), keyword_named(text_keyword(の), '範囲兵器'))
  格闘力修正 本来の格闘力修正: Field('格闘力')
  射撃力修正 本来の射撃力修正: Field('射撃力')
  防御力修正 本来の防御力修正: Field('防御力')
  以上: provided(StatTotal(Bound(least=_)), facet(が[Facet], 'total'))
  以下: provided(StatTotal(Bound(most=_)), facet(が[Facet], 'total'))
  "*":
    - sorted_as(が[Field], 'Starred')
    - sorted_as(unwrapped(が[PrintedField]), 'PrintedStar')
  地形適性: just('Terrains')
  片方: just('Either')

patterns:
  '地形適性「(宇宙|地球)」': Tag('地形適性', _1)

quotes:
  「変形形態」: Status('変形')

joins:
  - is_status(head, の)
  - has(head[Card], の[StatTotal])
  - is_starred(head[Card], Field(の[Starred]))
  - is_starred(head[Card], Field(の[PrintedStar]), True)

verbs:
  出る: enter(が, to=に)
  なる: turn(が, に)
  効果を使用する: use_keyword_on(に or unsaid(), keyword_named(の[Keyword], '範囲兵器'))
  変更される:
    - extend_keyword(role_of(が[KeywordTargets], 'cards'), role_of(が, 'keyword'), に)
    - retargeted(sorted_as(が[TextTarget], 'HeldText'), に[Card])
  適用される: >-
    extend_keyword(role_of(role_of(が[Narrowed], 'by'), 'cards'),
    keyword_named(role_of(role_of(が, 'reason'), 'of'), '範囲兵器'), に or unsaid())
  形態を切り替える: toggle(の, Status('変形'))
  通常形態に戻す: turn(を, Status('変形', False))
  効果は、ACE以外のカードの、「弩級」に及ばない効果では防がれる: does_not(overrule(の, Keyword('弩級'), 'ACE'))
  対象となる 対象になる: provided(reaches_into('リングエリア'), が[ThisEffect], lying_in(も[Card], 'リングエリア'))
  対象にする: can(provided(reaches_into('リングエリア'), が[ThisEffect], lying_in(も[Card], 'リングエリア')))
  持つ: does_not(provided(terrain_count_is(が, 1), を[Terrains], しか[Either]))
  満たす: is_doing(has_power(0, int(を[OwnPower] or unsaid())))

adjectives:
  だ:
    - is_starred(が[Card], Field(_[Starred]))
    - is_starred(が[Card], Field(_[PrintedStar]), True)
