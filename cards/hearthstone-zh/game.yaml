format: 1
name: hearthstone-zh
extends: hearthstone
language: zh

fields:
  cost: {words: [法力值消耗]}
  attack: {words: [攻击力]}
  health: {words: [生命值, 耐久度]}
types:
  MINION: {words: [随从]}
  SPELL: {words: [法术]}
  WEAPON: {words: [武器]}
  HERO: {words: [英雄]}
  HERO_POWER: {words: [英雄技能]}
zones:
  deck: {words: [牌库]}
  hand: {words: [手牌]}
  board: {words: [战场]}
  secrets: {words: [奥秘区]}
