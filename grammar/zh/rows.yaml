# Chinese for a card's neighbours in its row.
needs: [rows]

adjectives:
  相邻: is_beside(主, 与 or implied('near'))
determiners:
  其相邻的: restrict(head[Card], is_beside(it, that_or_this()))
  右侧相邻的: restrict(head[Card], is_right_of(it, this()))
verbs:
  吸附: merge_into(主, 到|于)
