# Cards that the rules bring in. A set that has a card with one of these ids takes its place.
cards:
  - {id: HS-HERO, name: ヒーロー, type: HERO, health: 30}
  - {id: HS-POWER, name: 火花, type: HERO_POWER, class: MAGE, cost: 2, text: "ヒーローパワー:キャラクター1体に1ダメージを与える。"}
  - {id: GAME_005, name: 後手の銅貨, type: SPELL, cost: 0, text: このターンの間だけ、マナクリスタルを1個獲得する。}
  - {id: HS-A0, name: 鋭い爪, type: SPELL, cost: 0, text: "ミニオン1体に攻撃力+3を付与する。"}
  - {id: HS-A1, name: 厚い皮, type: SPELL, cost: 0, text: "ミニオン1体に体力+3を付与する。"}
  - {id: HS-A2, name: 成長, type: SPELL, cost: 0, text: "ミニオン1体に+1/+1を付与する。"}
  - {id: HS-A3, name: 威嚇, type: SPELL, cost: 0, text: "ミニオン1体に挑発を付与する。"}
  - {id: HS-A4, name: 俊足, type: SPELL, cost: 0, text: "ミニオン1体に疾風を付与する。"}
  - {id: HS-A5, name: 光の殻, type: SPELL, cost: 0, text: "ミニオン1体に聖なる盾を付与する。"}
  - {id: HS-A6, name: 毒の牙, type: SPELL, cost: 0, text: "ミニオン1体に猛毒を付与する。"}
  - {id: HS-A7, name: 保護色, type: SPELL, cost: 0, text: "次の自分のターン開始時まで、ミニオン1体に隠れ身を付与する。"}
  - {id: HS-A8, name: ぬめり, type: SPELL, cost: 0, text: "ミニオン1体に魔法回避を付与する。"}
  - {id: HS-A9, name: 種まき, type: SPELL, cost: 0, text: "ミニオン1体に「断末魔:1/1の植物を2体召喚する」を付与する。"}
