# A small house-made game to change into your own. Each turn you draw, earn coins and play
# cards. The first to 10 points wins. Every name below is a word that cards and rules can use.
format: 1
name: $name
language: ja

fields:
  価格: {kind: number, default: 0}
types:
  建物: {}                  # stays in play
  催し: {stays: false}      # does what it says, and is discarded
zones:
  山札: {seen_by: none, pile: true, blanks: 10}
  手札: {seen_by: owner, own: true}
  町: {in_play: true}
  捨て札: {}
roles: {deck: 山札, hand: 手札, home: 町, discard: 捨て札}
numbers: {金貨: 0, 得点: 0}

mechanics:
  phases:
    default: 建設フェイズ
    phases:
      - {name: 収入フェイズ, windows: []}
      - {name: 建設フェイズ, windows: [before]}
  scripted_opening: {period: 準備}
  card_play: {zones: [手札], any_time: true}
  tolls: {prices: {価格: 金貨}}
  activation: {uses_a_turn: 1}
