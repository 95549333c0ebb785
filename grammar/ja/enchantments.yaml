# Japanese for changes that stay on a card, and for wiping them.
needs: [enchantments]
overrides: {失う: lose_quality}

verbs:
  沈黙する: silence(が or implied('again'))
  失う: strip(が or implied('own'), を)
