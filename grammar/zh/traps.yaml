# Chinese for hidden cards that wait for an event.
needs: [traps]

verbs:
  触发: spring(主)
  揭示: spring(宾)
  盖放: enter_at(主, 到|于)
