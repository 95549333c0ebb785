# What may stand in the braces that describe a token.
grammar:
  described_types:
    UNIT: UNIT
    CHARACTER: CHARACTER
    CHARACTER(UNIT): CHARACTER
  described_labels: {地形適性: tag, カード名称: name, 名称: name}
