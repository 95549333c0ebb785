# Cards that the rules bring in. A set that has a card with one of these ids takes its place.
cards:
  - {id: HS-HERO, name: 英雄, type: HERO, health: 30}
  - {id: HS-POWER, name: 火花, type: HERO_POWER, class: MAGE, cost: 2, text: 英雄技能：对一个角色造成1点伤害。}
  - {id: GAME_005, name: 后手铜币, type: SPELL, cost: 0, text: 在本回合中，获得1个法力水晶。}
  - {id: HS-A0, name: 利爪, type: SPELL, cost: 0, text: "使一个随从获得+3攻击力。"}
  - {id: HS-A1, name: 厚皮, type: SPELL, cost: 0, text: "使一个随从获得+3生命值。"}
  - {id: HS-A2, name: 成长, type: SPELL, cost: 0, text: "使一个随从获得+1/+1。"}
  - {id: HS-A3, name: 威吓, type: SPELL, cost: 0, text: "使一个随从获得嘲讽。"}
  - {id: HS-A4, name: 迅足, type: SPELL, cost: 0, text: "使一个随从获得风怒。"}
  - {id: HS-A5, name: 光壳, type: SPELL, cost: 0, text: "使一个随从获得圣盾。"}
  - {id: HS-A6, name: 毒牙, type: SPELL, cost: 0, text: "使一个随从获得剧毒。"}
  - {id: HS-A7, name: 保护色, type: SPELL, cost: 0, text: "直到你的下个回合，使一个随从获得潜行。"}
  - {id: HS-A8, name: 滑皮, type: SPELL, cost: 0, text: "使一个随从获得扰魔。"}
  - {id: HS-A9, name: 播种, type: SPELL, cost: 0, text: "使一个随从获得“亡语：召唤两个1/1的植物。”"}
