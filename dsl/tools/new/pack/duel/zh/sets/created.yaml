# Cards that the rules and other cards bring in.
game: ..
cards:
  - {id: LEADER, name: 队长, type: 主战者, 生命值: 20}
  - {id: GHOST, name: 亡灵, type: 随从, 费用: 1, 攻击力: 1, 生命值: 1}
