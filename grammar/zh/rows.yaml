# Chinese for a card's neighbours in its row.
needs: [rows]

adjectives:
  相邻: is_beside(主, 与 or this())
