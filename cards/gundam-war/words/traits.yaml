# What one trait looks like. A card with several of these typed as one word is refused.
whole_tags:
  特徴:
    - '男性|女性|大人|子供|NT|CO|GF|特殊G'
    - 'MS|MA|MF|艦艇'
    - '移動|束縛|再生|強化|支配|展開|対抗|破壊|回復|補強|装弾'
    - '[^系「」]+系'
    - '(?:専用|別名)(?:「[^「」]+」)+'
