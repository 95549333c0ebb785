format: 1
name: frost-war
extends: gundam-war
plugins: [frost]

states:
  frozen: {}

mechanics:
  thaw: {period: 配備フェイズ, discards: 1}

words:
  nouns:
    凍結状態: Status('frozen')
