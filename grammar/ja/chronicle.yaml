# Japanese for what happened earlier in the match.
needs: [chronicle]

cues:
  この対戦で この対戦中に この対戦中: 対戦中
  前のターンに 前のターンに自分が: 前ターン
determiner_patterns:
  'この対戦(?:で|中に?)(?:自分が)?(?:手札から)?使用した':
    restrict(on_record(head[Card], played_so_far()), belongs_to(it, you()))
  '前のターンに(?:自分が)?(?:手札から)?使用した':
    restrict(on_record(head[Card], played_last_turn()), belongs_to(it, you()))
  'このターン(?:中に?|に)(?:自分が|先に)使用(?:した|された)':
    restrict(on_record(head[Card], played_this_turn()), belongs_to(it, you()))
  'この対戦(?:で|中に?)(?:自分が)?召喚した':
    restrict(on_record(head[Card], entered_so_far()), belongs_to(it, you()))
  'この対戦(?:で|中に?)(?:自分が)?破棄した':
    restrict(on_record(head[Card], discarded_so_far()), belongs_to(it, you()))
  '(?:自分が)?次に(?:手札から)?(?:使用する|使う)(?!時)': next_played(head[Card])
determiners:
  この対戦で死亡した この対戦中に死亡した: on_record(head[Card], died_so_far())
  このターンに死亡した そのターンに死亡した このターン中に死亡した: on_record(head[Card], died_this_turn())
adjectives:
  手札の端: is_outermost(が)
verbs:
  使用している:
    - provided(exists(restrict(on_record(or_more(を[Card]), played_last_turn()), belongs_to(it, you()))), 前ターン[bool])
    - provided(exists(restrict(on_record(or_more(を[Card]), played_so_far()), belongs_to(it, you()))), 対戦中[bool])
particles:
  1回につき 1回ごとに: 毎回
adverbials:
  - Times(count(毎回[Card]), True)
