# The cards that monsters create. The source describes them and prints no text: these are reworded.
game: evolution
cards:
  - {id: EV-C1, name: 荒谬的猫毛, source: reworded}
  - id: EV-C2
    name: 诸神之战
    type: 特殊类型卡
    source: reworded
    text: 任何区域：当此卡被抽到时，你的主角色立即变为第12位阶，你获胜。
  - id: EV-C3
    name: 灭神诛天
    type: 特殊类型卡
    source: reworded
    text: 任何区域：当此卡被抽到时，对手的主角色立即变为第0位阶，你获胜。
