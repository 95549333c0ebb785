# Chinese for changes that stay on a card, and for wiping them.
needs: [enchantments]
overrides: {失去: lose_quality}

verbs:
  沉默: silence(宾 or implied('again'))
  失去: strip(主, 宾)
  沉默并消灭 沉默并摧毁: "[silence(宾), destroy(宾)]"
