# G, their signs, and the costs that they pay.
patterns:
  '([青緑黒赤茶白紫])': hue(_1)
  '([青緑黒赤茶白紫])以外のGサイン': OtherTag('色', _1)

nouns:
  Gサイン: ["Tag('色', の[Hue])", "Valued('色')"]
  同じ属性のGサイン 同じ属性: Alike(と, '属性')
  同じ色のGサイン: Alike(と, '色')
  同じGサイン: Alike(と, '色', '属性')
  ロールコスト: Tag('ロールコスト', の[Hue])
  ゲインレベル: Valued('ゲインレベル')
  ガードレベル: Valued('ガードレベル')

verbs:
  Gにする: make_resource(を, _|の, で)
  Gになる: make_resource(が, _|の, で)
