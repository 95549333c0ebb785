determiners:
  不同阵营 不同阵营的 阵营不同的: unlike(head, '阵营')
