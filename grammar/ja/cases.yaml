# Japanese for a second course, and for exceptions to a whole effect.
grammar:
  offering_links: [if, as long as]
  # Anywhere in a sentence, these put it under the conditions of the one before.
  inner_connectives: {さらに: also, それ以外の場合: also, そうでない場合: also, そうしな: also}

links: {限り かぎり 間 間は: as long as}
connectives: {そうした場合: if so}

adverb_patterns:
  (?:それ以外の|そうでない)場合は?: Otherwise(False)
  そうしな(?:い|かった)場合は?: Otherwise(True)
  '(?<=Xの値は、)(\d+)、?または': Usually(_1)

verbs:
  無効になる 無効となる 解決に失敗する: call_off(が)
  無効にする: call_off(を)
  使用する: is_during(に[Period])
  対象にする: ["targeting(を[Card], が[ThisEffect])", "targeting(を[Card], ThisEffect())"]

verb_patterns:
  '(\d+)、それ以外(?:の場合)?は、?(\d+)とする':
    "[Define(が[int], _1), Otherwise(False, body=[Define(が, _2)])]"
  'しかプレイ(?:する(?:事|こと)が)?できない|のみプレイできる':
    While(not is_during(に[Period]), body=[Forbid(event(play(が[Card])))])
  'しか使用(?:する(?:事|こと)が)?できない|のみ使用できる':
    If(not is_during(に[Period]), body=[Forbid(event(use_this_effect(が)))])
  '(?:[^、。]{1,6}カードの|この|その)?選択は、?敵軍(?:プレイヤー)?が行う': OpponentChooses()

patterns:
  # What is to go, where 「N枚になるまで」 of a draw is what is lacking.
  '(\d+)枚になる(?=(?:ように|まで)、?[^。、]{1,12}を、?(?:可能な限り)?選んで廃棄)':
    Shortfall(minus(count(が[Card|Place]), _1))

joins:
  - down_to(head[Card|Place], まで[Shortfall])
