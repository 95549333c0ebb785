game: ..
cards:
  - {id: B-1, name: 草原, type: 地, 费用: 0, text: "横置：加1点法力。"}
  - {id: B-2, name: 野狗, type: 生物, 费用: 1, 力量: 2, 防御力: 1, text: "敏捷"}
  - {id: B-3, name: 游隼, type: 生物, 费用: 2, 力量: 2, 防御力: 1, text: "飞行"}
  - {id: B-4, name: 哨兵, type: 生物, 费用: 2, 力量: 1, 防御力: 4, text: "警戒，延势"}
  - {id: B-5, name: 剑客, type: 生物, 费用: 2, 力量: 2, 防御力: 2, text: "先攻"}
  - {id: B-6, name: 巨蟒, type: 生物, 费用: 3, 力量: 2, 防御力: 3, text: "死触，系命"}
  - {id: B-7, name: 巨象, type: 生物, 费用: 5, 力量: 5, 防御力: 5, text: "践踏"}
  - {id: B-8, name: 火箭, type: 瞬间, 费用: 2, text: "对目标生物造成3点伤害。"}
  - {id: B-9, name: 援军, type: 法术, 费用: 3, text: "派出两个2/2的狼衍生生物。"}
