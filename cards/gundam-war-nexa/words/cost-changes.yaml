# A text whose own cost changes, and characters that stay in play with no unit.
nouns:
  この効果のコスト: OwnCost()

verbs:
  ロールする: exists(turned_for(restrict(を[Card], was_paid_with(it)), で[OwnCost]))
  変更される: CostBecomes(pay_price(に), が[OwnCost])
  場にセットする: set_down(を)
  場にセットされている 場に配備されている: is_set_down(が)
  自軍配備エリアにセットする: set_down(を)
  通常のコストを支払ってプレイされている: was_paid_as_usual(が)
verb_patterns:
  '\(注:(?:プレイ時に)?通常のコストを支払った(?:時|場合)のみ適用(?:可能|される)。?\)':
    Proviso(ThisEffect(), was_paid_as_usual(this()))
