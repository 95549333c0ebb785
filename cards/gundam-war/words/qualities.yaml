# Colours, costs and names as values, and what a keyword takes a card for.

verbs:
  代替コストを支払う: was_played_by(this(), KeywordUse('代替コスト', sort='Keyword'))
  支払う: was_played_by(this(), keyword_called(を[Keyword], '代替コスト'))
  支払ってプレイされて場に出る: enter(が, cause=PlayedBy(keyword_called(を[Keyword], '代替コスト')))
  持っているものとして扱う: seem_tagged(が, effect_keyword((で|において)[CardEffect]), を)
  # A card needs stats to be a unit, and those take braces.
  としても扱う:
    - also_of_type(を, type_besides(_[Card], 'UNIT', 'ACE', 'COMMAND', 'GENERATION'))
  変更される: set_stats(戦闘力は[Card], unwrapped(に[StatLine|SameStats]))
  指定国力を支払う: meet_specific(を)
  除く: KeywordValued(valueless(が[Keyword], を[Keyword]), False)
  としてプレイする: can(playable_for(が, Measure(を[Field], _[int])))
  扱う:
    - can(seem_namesakes(namesake_of(として[Card], text_holder(で[HeldText])), text_keyword(で), を))
    - >-
      can(provided(seem_named(が[Card], effect_keyword((で|において)[CardEffect]), として[Name]),
      facet(を[Facet], 'name')))
