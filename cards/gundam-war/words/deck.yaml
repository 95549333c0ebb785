determiners:
  同じ型番の: alike(head, '型番')
