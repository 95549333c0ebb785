"""What an ability is for, as far as the concepts that it `causes` tell. Any other is neutral."""

from __future__ import annotations


def _concepts(names: str) -> frozenset[str]:
    return frozenset(names.split())


HELPS = _concepts(
    """gain_stats boost boost_keyword gain_text gain_line gain_held_text gain_tag give_coins adjust
    raise_rank clear_damage cancel_destruction restore_gauge gain_portion recover earn evade
    guide_attack extend_reach add_attack_words attach attach_anew attach_blank win draw"""
)
HARMS = _concepts(
    """destroy destroy_regardless deal_damage divide_damage discard remove drop_rank halve_rank
    wound_piece open_attack negate_text negate_play negate_link negate_use lose_quality
    lose_portion change_sides lose"""
)
FIELDS = _concepts("enter deploy attach call_companion field_leader swap_cards")
"""These put a card to use, where others take it from a hand for good."""
ANSWERS = _concepts(
    """negate_play negate_link negate_use negate_effects_of retarget avert_attack evade
    cancel_destruction prevent_damage gain_stats boost"""
)
"""Worth doing while the opponent's effect is pending."""
SEARCHES = _concepts("search_out look_at")
"""These find nothing among blanks."""
