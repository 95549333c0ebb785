# Chinese for what happened earlier in the match.
needs: [chronicle]

determiners:
  在本局对战中死亡的 本局对战中死亡的: on_record(head[Card], died_so_far())
  在本回合中死亡的 本回合中死亡的: on_record(head[Card], died_this_turn())
  你在本局对战中死亡的: restrict(on_record(head[Card], died_so_far()), belongs_to(it, you()))
  在本局对战中死亡,并 在本局对战中死亡的,并: on_record(head[Card], died_so_far())
  你在本局对战中死亡的,并: restrict(on_record(head[Card], died_so_far()), belongs_to(it, you()))
determiner_patterns:
  '你?在?上个?回合你?(?:使用|施放)过?的':
    restrict(on_record(head[Card], played_last_turn()), belongs_to(it, you()))
  '(?<=在本局对战中,你每)(?:施放|使用)过?':
    restrict(on_record(head[Card], played_so_far()), belongs_to(it, you()))
  '(?<=在本局对战中,你每)召唤':
    restrict(on_record(head[Card], entered_so_far()), belongs_to(it, you()))
  '(?<=在本局对战中,你每)弃掉':
    restrict(on_record(head[Card], discarded_so_far()), belongs_to(it, you()))
  '(?<=在上个回合,你每)(?:施放|使用)过?':
    restrict(on_record(head[Card], played_last_turn()), belongs_to(it, you()))
  '(?<=你在本回合中每)(?:施放|使用)过?':
    restrict(on_record(head[Card], played_this_turn()), belongs_to(it, you()))
  '你所?(?:施放|使用)?的下一[个张]': next_played(head[Card])
verb_patterns:
  '在上个回合(?:使用|施放)过':
    exists(restrict(on_record(or_more(宾[Card]), played_last_turn()), belongs_to(it, 主[Player])))
  '在本局对战中(?:使用|施放)过(?!的)':
    exists(restrict(on_record(or_more(宾[Card]), played_so_far()), belongs_to(it, 主[Player])))
  '在本回合中?(?:使用|施放)了(?=[两三四五六2-9])':
    exists(restrict(on_record(or_more(宾[Card]), played_this_turn()), belongs_to(it, 主[Player])))
  '(?<=在本回合中,如果)你(?:使用|施放)过(?=[两三四五六2-9])':
    exists(restrict(on_record(or_more(宾[Card]), played_this_turn()), belongs_to(it, you())))
  '在本回合中?有(?=[^,。]*死亡)': exists(on_record(each(sorted_as(宾[Dead], 'Card')), died_this_turn()))
  '在一个?回合[中内](?:使用|施放)了?': play(nth_this_turn(宾[Card]))
adjectives:
  位于手牌两端: is_outermost(主)
prepositions:
  在本局对战中,你每 在上个回合,你每 你在本回合中每: 每有
  在本局对战中,每有 在本局对战中每有: 每局
  在本回合中,每有 在本回合中每有: 每回
reminders:
  - 在本回合中,(?=如果你(?:使用|施放)过[两三四五六2-9])
grammar:
  before_subject: [每局, 每回]
nouns:
  死亡: sorted_as(_[Card], 'Dead')
adverbials:
  - Times(count(each(on_record(sorted_as(每局[Dead], 'Card'), died_so_far()))), True)
  - Times(count(each(on_record(sorted_as(每回[Dead], 'Card'), died_this_turn()))), True)
sort_names:
  Dead: 死亡的牌
