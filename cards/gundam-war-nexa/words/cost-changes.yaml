# A text whose own cost changes, and characters that stay in play with no unit.
nouns:
  この効果のコスト: OwnCost()

verbs:
  ロールする: exists(turned_for(restrict(を[Card], was_paid_with(it)), で[OwnCost]))
  変更される: CostBecomes(pay_price(に), が[OwnCost])
  場にセットする: set_down(を)
  場にセットされている 場に配備されている: is_set_down(が)
  自軍配備エリアにセットする: set_down(を)
