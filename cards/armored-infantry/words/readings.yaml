# This game's own words in readings.

readings:
  Status('orientation', '正置'): 正置状态
  Status('orientation', '横置'): 横置状态
  Status('orientation', '倒置'): 倒置状态
  Status('orientation', '反向横置'): 反向横置状态
