# Japanese for deck building. A pack adds determiners for its own fields: see docs/packs.md.

nouns:
  デッキ: MainDeck()

determiners:
  同名の: ["alike(head, 'name')", "also_alike(head, 'name')"]

verbs:
  入れる:
    - can(Building(limit_total(が|を, に, one_sided(_[Bound], 'most'))))
    - can(Building(limit_each(が|を, に, one_sided(_[Bound], 'most'))))
    - can(provided(Building(lift_limit(が|を, に)), one_sided(_[Bound], 'least')))
    - can(provided(Building(lift_limit(が|を, に)), 何枚でも[bool]))
    - cannot(Building(limit_total(が|を, に, Bound(most=しか[int]))))
    - cannot(Building(limit_each(が|を, に, Bound(most=しか[int]))))
    - cannot(Building(bar(が|を, に)))
    - cannot(Building(bar_mixing(が|を, に)))
    - cannot(Building(bar_others(しか, に)))
    - must(Building(limit_total(が|を, に, one_sided(_[Bound], 'least'))))

adjectives:
  だ: must(Building(part_must_number(が, _)))
