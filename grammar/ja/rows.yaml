# Japanese for a card's neighbours in its row.
needs: [rows]

verbs:
  隣接する 隣り合う: ["is_beside(が, without_count(に[Card] or implied('near')))", "is_beside(が, without_count(と[Card]))"]
  合体する: merge_into(が, に)
determiners:
  両隣の 隣の: restrict(head[Card], is_beside(it, implied('near')))
  右隣の: restrict(head[Card], is_right_of(it, this()))
