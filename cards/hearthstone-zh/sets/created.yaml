# Cards that the rules bring in. A set that has a card with one of these ids takes its place.
cards:
  - {id: HS-HERO, name: 英雄, type: HERO, health: 30}
  - {id: HS-POWER, name: 火花, type: HERO_POWER, class: MAGE, cost: 2, text: 英雄技能：对一个角色造成1点伤害。}
  - {id: GAME_005, name: 后手铜币, type: SPELL, cost: 0, text: 在本回合中，获得1个法力水晶。}
