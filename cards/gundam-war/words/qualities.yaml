# Colours, costs and names as values, and what a keyword takes a card for.

nouns:
  青国力: power_of(_|の, '青')
  緑国力: power_of(_|の, '緑')
  黒国力: power_of(_|の, '黒')
  赤国力: power_of(_|の, '赤')
  茶国力: power_of(_|の, '茶')
  白国力: power_of(_|の, '白')
  紫国力: power_of(_|の, '紫')

verbs:
  代替コストを支払う: was_played_by(this(), KeywordUse('代替コスト', sort='Keyword'))
  支払う: was_played_by(this(), keyword_called(を[Keyword], '代替コスト'))
  支払ってプレイされて場に出る: enter(が, cause=PlayedBy(keyword_called(を[Keyword], '代替コスト')))
  としてプレイできる としてプレイする事ができる:
    - playable_for(が, _[Measure])
    - playable_for(が, Measure(を[Field], _[int]))
  扱う事ができる 扱うことができる:
    - seem_namesakes(namesake_of(として[Card], text_holder(で[HeldText])), text_keyword(で), を)
    - >-
      provided(seem_named(が[Card], effect_keyword((で|において)[CardEffect]), として[Name]),
      facet(を[Facet], 'name'))
  持っているものとして扱う: seem_tagged(が, effect_keyword((で|において)[CardEffect]), を)
  # A card needs stats to be a unit, and those take braces.
  としても扱う:
    - also_of_type(を, type_besides(_[Card], 'UNIT', 'ACE', 'COMMAND', 'GENERATION'))
  変更される: set_stats(戦闘力は[Card], unwrapped(に[StatLine|SameStats]))
  指定国力を支払う: meet_specific(を)
  除く: KeywordValued(valueless(が[Keyword], を[Keyword]), False)
