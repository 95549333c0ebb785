# Japanese for hidden cards that wait for an event.
needs: [traps]

verbs:
  発動する: spring(が)
  伏せて置かれる: enter_at(が, に)
