# What cards call each keyword. Scenarios and the rules use the name on the right.
keywords:
  嘲讽: taunt
  冲锋: charge
  突袭: rush
  风怒: windfury
  超级风怒: mega-windfury
  圣盾: divine shield
  潜行: stealth
  免疫: immune
  剧毒: poisonous
  吸血: lifesteal
  复生: reborn
  法术伤害: spell damage
  过载: overload
  战吼: battlecry
  亡语: deathrattle
  连击: combo
  抉择: choose one
  激励: inspire
  奥秘: secret
  英雄技能: hero power
  超杀: overkill
  流放: outcast
  回响: echo
  双生法术: twinspell
  磁力: magnetic
  潜行一回合: brief stealth
  扰魔: elusive

grammar:
  bare_keywords: true
  keywords_in_lists: true
  keyword_arguments: {spell damage: '\+(\d+)', overload: ':? ?\((\d+)\)'}
  quotes: {“: ”, 【: 】}
  text_quotes: “
patterns:
  '法术伤害\+(\d+)': KeywordUse('spell damage', [('X', int(_1))], sort='Keyword')
quotes:
  '“(.+)”': [Name(_1), "select(in_play(), is_named(it, _1))"]
