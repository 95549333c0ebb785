# House-made cards.
cards:
  - {id: HS-01, name: 灯火の弟子, type: MINION, class: MAGE, rarity: COMMON, cost: 2, attack: 2, health: 2,
     text: "呪文ダメージ+1"}
  - {id: HS-02, name: 霜柱, type: SPELL, class: MAGE, rarity: COMMON, cost: 2,
     text: "敵のミニオン1体に2ダメージを与え、凍結させる。"}
  - {id: HS-03, name: 火の粉の舞, type: SPELL, class: MAGE, rarity: COMMON, cost: 3,
     text: "合計5ダメージを敵にランダムに振り分ける。"}
  - {id: HS-04, name: 蛙の呪い, type: SPELL, class: MAGE, rarity: COMMON, cost: 3,
     text: "敵のミニオン1体を2/2のカエルに変身させる。"}
  - {id: HS-05, name: 氷の落とし穴, type: SPELL, class: MAGE, rarity: COMMON, cost: 2,
     text: "秘策:敵のミニオンが攻撃した時、そのミニオンに3ダメージを与える。"}
  - {id: HS-06, name: 古文書の写し, type: SPELL, class: MAGE, rarity: COMMON, cost: 2,
     text: "呪文を1枚発見する。装甲を2獲得する。"}
  - {id: HS-07, name: 流星群, type: SPELL, class: MAGE, rarity: COMMON, cost: 6,
     text: "敵のミニオン全てに3ダメージを与える。カードを1枚引く。"}
  - {id: HS-08, name: 鍛えた鉈, type: WEAPON, class: WARRIOR, rarity: COMMON, cost: 3, attack: 3, health: 2,
     text: "断末魔:装甲を3獲得する。"}
  - {id: HS-09, name: 怒れる鍛冶屋, type: MINION, class: WARRIOR, rarity: COMMON, cost: 3, attack: 2, health: 5,
     text: "このミニオンがダメージを受ける度、装甲を2獲得する。"}
  - {id: HS-10, name: とどめの一撃, type: SPELL, class: WARRIOR, rarity: COMMON, cost: 2,
     text: "ダメージを受けているミニオン1体に6ダメージを与える。"}
  - {id: HS-11, name: 一番槍, type: MINION, class: WARRIOR, rarity: COMMON, cost: 4, attack: 4, health: 3,
     text: "急襲、聖なる盾"}
  - {id: HS-12, name: 陣太鼓, type: SPELL, class: WARRIOR, rarity: COMMON, cost: 3,
     text: "味方のミニオン全てに+2/+1を付与する。"}
  - {id: HS-13, name: 二段斬り, type: SPELL, class: WARRIOR, rarity: COMMON, cost: 2,
     text: "ミニオン1体に3ダメージを与える。\nコンボ:代わりに5ダメージを与える。"}
  - {id: HS-14, name: 砦の主, type: MINION, class: WARRIOR, rarity: COMMON, cost: 7, attack: 6, health: 7,
     text: "挑発\n激励:+1/+2を獲得する。"}
  - {id: HS-15, name: 路地の猫, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 1, attack: 2, health: 1, tribe: BEAST,
     text: "隠れ身"}
  - {id: HS-16, name: 旗持ち, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 2, attack: 1, health: 3,
     text: "隣接するミニオンは+1/+1を得る。"}
  - {id: HS-17, name: 母蜘蛛, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 3, attack: 2, health: 2, tribe: BEAST,
     text: "断末魔:1/2の子蜘蛛を2体召喚する。"}
  - {id: HS-18, name: 旅の薬師, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 3, attack: 3, health: 3,
     text: "雄叫び:体力を4回復する。"}
  - {id: HS-19, name: 口封じの僧, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 4, attack: 3, health: 4,
     text: "雄叫び:敵のミニオン1体を沈黙させる。"}
  - {id: HS-20, name: 沼の蛭, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 4, attack: 3, health: 5, tribe: BEAST,
     text: "生命奪取"}
  - {id: HS-21, name: 不死の門番, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 5, attack: 3, health: 4,
     text: "挑発、蘇り"}
  - {id: HS-22, name: 嵐の鷲, type: MINION, class: NEUTRAL, rarity: COMMON, cost: 5, attack: 4, health: 6, tribe: BEAST,
     text: "疾風\nオーバーロード:(1)"}
  - {id: HS-23, name: 鉄壁の構え, type: HERO_POWER, class: WARRIOR, cost: 2, text: "ヒーローパワー:装甲を2得る。"}
