# House-made cards.
cards:
  - {id: HS-01, name: 灯火学徒, type: MINION, class: MAGE, rarity: COMMON, cost: 2, attack: 2, health: 2,
     text: "法术伤害+1"}
  - {id: HS-02, name: 霜柱, type: SPELL, class: MAGE, rarity: COMMON, cost: 2,
     text: "对一个敌方随从造成2点伤害，并使其冻结。"}
  - {id: HS-03, name: 火星乱舞, type: SPELL, class: MAGE, rarity: COMMON, cost: 3,
     text: "造成5点伤害，随机分配到所有敌人身上。"}
  - {id: HS-04, name: 青蛙咒, type: SPELL, class: MAGE, rarity: COMMON, cost: 3,
     text: "使一个敌方随从变形成为2/2的青蛙。"}
  - {id: HS-05, name: 寒冰陷坑, type: SPELL, class: MAGE, rarity: COMMON, cost: 2,
     text: "奥秘：当一个敌方随从攻击时，对该随从造成3点伤害。"}
  - {id: HS-06, name: 古卷抄本, type: SPELL, class: MAGE, rarity: COMMON, cost: 2,
     text: "发现一张法术牌。获得2点护甲值。"}
  - {id: HS-07, name: 流星雨, type: SPELL, class: MAGE, rarity: COMMON, cost: 6,
     text: "对所有敌方随从造成3点伤害。抽一张牌。"}
  - {id: HS-08, name: 百炼柴刀, type: WEAPON, class: WARRIOR, rarity: COMMON, cost: 3, attack: 3, health: 2,
     text: "亡语：获得3点护甲值。"}
  - {id: HS-09, name: 暴怒铁匠, type: MINION, class: WARRIOR, rarity: COMMON, cost: 3, attack: 2, health: 5,
     text: "每当该随从受到伤害，便获得2点护甲值。"}
  - {id: HS-10, name: 最后一击, type: SPELL, class: WARRIOR, rarity: COMMON, cost: 2,
     text: "对一个受伤的随从造成6点伤害。"}
  - {id: HS-11, name: 先锋枪兵, type: MINION, class: WARRIOR, rarity: COMMON, cost: 4, attack: 4, health: 3,
     text: "突袭，圣盾"}
  - {id: HS-12, name: 战鼓, type: SPELL, class: WARRIOR, rarity: COMMON, cost: 3,
     text: "使你的所有随从获得+2/+1。"}
  - {id: HS-13, name: 二连斩, type: SPELL, class: WARRIOR, rarity: COMMON, cost: 2,
     text: "对一个随从造成3点伤害。连击：改为造成5点伤害。"}
  - {id: HS-14, name: 要塞之主, type: MINION, class: WARRIOR, rarity: COMMON, cost: 7, attack: 6, health: 7,
     text: "嘲讽，激励：获得+1/+2。"}
  - {id: HS-15, name: 巷猫, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 1, attack: 2, health: 1, tribe: BEAST,
     text: "潜行"}
  - {id: HS-16, name: 旗手, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 2, attack: 1, health: 3,
     text: "相邻的随从获得+1/+1。"}
  - {id: HS-17, name: 蛛母, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 3, attack: 2, health: 2, tribe: BEAST,
     text: "亡语：召唤两个1/2的幼蛛。"}
  - {id: HS-18, name: 游方药师, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 3, attack: 3, health: 3,
     text: "战吼：恢复4点生命值。"}
  - {id: HS-19, name: 缄口僧, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 4, attack: 3, health: 4,
     text: "战吼：沉默一个敌方随从。"}
  - {id: HS-20, name: 沼泽水蛭, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 4, attack: 3, health: 5, tribe: BEAST,
     text: "吸血"}
  - {id: HS-21, name: 不死守门人, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 5, attack: 3, health: 4,
     text: "嘲讽，复生"}
  - {id: HS-22, name: 风暴鹰, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 5, attack: 4, health: 6, tribe: BEAST,
     text: "风怒，过载：（1）"}
  - {id: HS-23, name: 铁壁架势, type: HERO_POWER, class: WARRIOR, cost: 2, text: "英雄技能：你获得2点护甲值。"}
