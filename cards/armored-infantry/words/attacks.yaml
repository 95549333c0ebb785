# Attacks, and what answers them.
nouns:
  攻击: Attack(words=_)
  『基本攻击』 基本攻击: basic_attack(_)
  『特殊攻击』 特殊攻击: Attack('special', _)

patterns:
  '「(制导|抛射|重火力|高杀伤)」': AttackWords(_1)
  '(?:一次|1次)?『?特殊攻击』?\(射程<n>(?:[,、] ?闪避((?:[①-⑳☆△◇⊙]|王牌)+))?((?:[,、]? ?「(?:制导|抛射|重火力|高杀伤)」)+)?\)':
    Attack('special', quoted_words(AttackWords(_3)), _1, _2)

joins:
  - attacks_of(的[Card], head[Attack])

adjectives:
  受引导 受到火力引导: is_guided(主)
  正受到攻击: is_under_attack(主)
  此次攻击具有: pending_attack_has(宾)

verbs:
  进行 发动: ["open_attack(对, 主, 宾)", "open_attack(对, bearer(), having(宾[Attack], 'reach'))"]
  攻击: [open_attack(attacker=主), "open_attack(宾, 主|被)"]
  『基本攻击』: ["open_attack(attacker=主, attack=basic_attack())"]
  『特殊攻击』: ["open_attack(attacker=主, attack=Attack('special'))"]
  成为攻击的目标 成为攻击目标: open_attack(主)
  受到: open_attack(主, attack=宾)
  命中 击中 『命中』: hit_piece(宾, 主|被)
  『闪避』 闪避 进行『闪避』 成功『闪避』 成功闪避: dodge_attack(主)
  『还击』 还击 进行『还击』: return_attack(主)
  具有 获得 得到: add_attack_words(主, 宾)
  提供火力引导: guide_attack(为|对, bearer())
  使此次攻击无效 此次攻击无效: avert_attack()

verb_patterns:
  '具有(「(?:制导|抛射|重火力|高杀伤)」(?:[,、]?「(?:制导|抛射|重火力|高杀伤)」)+)': add_attack_words(主, quoted_words(AttackWords(_1)))
  '的?射程([+\-](?:\d+|X))': extend_reach(主, _1)
  '的?闪避(?:费用变为)?((?:[①-⑳☆△◇⊙]|王牌)+)': set_dodge_cost(主, _1)
  '可借用引导者范围内友军的射程': relay_attacks(主)
  '可以通过丢弃(展示区|手牌)中?的<n>张A属性的牌来支付『闪避』费用': dodge_by_discarding(主, _1, _2, A)
  '可以通过丢弃(展示区|手牌)中?的<n>张([☆△◇⊙]|王牌)属性的牌来支付『闪避』费用': dodge_by_discarding(主, _1, _2, _3)
  '可以通过丢弃(展示区|手牌)中?的<n>张与其同属性的牌来支付『闪避』费用': dodge_by_discarding(主, _1, _2)
