# This game's own words in readings.

readings:
  Status('状態', 'アクティブ'): アクティブ状態
  Status('状態', 'ノンアクティブ'): ノンアクティブ状態
  Status('状態', 'ブロック可能'): ブロック可能状態
  Status('状態', '攻撃不可'): 攻撃不可状態
