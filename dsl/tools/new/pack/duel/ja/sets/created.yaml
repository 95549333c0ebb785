# Cards that the rules and other cards bring in.
game: ..
cards:
  - {id: LEADER, name: 隊長, type: リーダー, 体力: 20}
  - {id: GHOST, name: 亡霊, type: フォロワー, コスト: 1, 攻撃力: 1, 体力: 1}
