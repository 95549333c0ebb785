# Cards that the rules bring in. A set that has a card with one of these ids takes its place.
cards:
  - {id: HS-HERO, name: ヒーロー, type: HERO, health: 30}
  - {id: HS-POWER, name: 火花, type: HERO_POWER, class: MAGE, cost: 2, text: "ヒーローパワー:キャラクター1体に1ダメージを与える。"}
  - {id: GAME_005, name: 後手の銅貨, type: SPELL, cost: 0, text: このターンの間だけ、マナクリスタルを1個獲得する。}
