"""Our own names for events, actions, states and parts of a reading, in the reader's language.

A name that is not listed, such as one of a pack's own, is shown as it is written.
"""

from functools import cache

from .messages import language, tr


def happening(kind: str) -> str:
    return _events(language()).get(kind) or kind.replace("_", " ")


def term(name: str) -> str:
    return _terms(language()).get(name, name)


def is_term(name: str) -> bool:
    return name in _terms(language())


def part(name: str) -> str:
    """A kind of node, or a role in one."""
    return _parts(language()).get(name) or term(name)


@cache
def _events(_language: str) -> dict[str, str]:
    """Each follows its subject and a colon."""
    return {
        "absorb_damage": tr("absorbs damage"),
        "arise": tr("arises"),
        "attach_anew": tr("is set anew"),
        "attach_blank": tr("is set as a blank card"),
        "attach_from_resource": tr("is set from among the resources"),
        "avert_attack": tr("the attack is negated"),
        "become_engaged": tr("is engaged"),
        "become_matched": tr("is now in a matched set"),
        "call_companion": tr("is summoned"),
        "cancel_destruction": tr("is no longer destroyed"),
        "cast_skill": tr("starts a skill"),
        "come_out_as": tr("comes out as another kind of card"),
        "convert": tr("changes type"),
        "create_tokens": tr("tokens are made"),
        "designate": tr("is singled out"),
        "destroy_regardless": tr("is destroyed regardless"),
        "detach": tr("comes off its host"),
        "discard_down_to": tr("discard down to a size"),
        "divide_damage": tr("damage is shared out"),
        "dodge_attack": tr("dodges"),
        "draw_these": tr("draw chosen cards"),
        "end_effects_of": tr("its effects end"),
        "end_in_a_draw": tr("the game is drawn"),
        "get_a_draw": tr("the game is drawn"),
        "enter_from_resource": tr("leaves the resources and enters play"),
        "evade": tr("is no longer a target"),
        "exchange": tr("cards are exchanged"),
        "fail_to_draw": tr("no card to draw"),
        "field_leader": tr("takes the field as leader"),
        "hit_piece": tr("is hit"),
        "lessen_damage": tr("damage is lessened"),
        "look_at": tr("is looked at"),
        "lose": tr("defeat"),
        "make_resource": tr("becomes a resource"),
        "multiply_drop": tr("the drop is multiplied"),
        "negate_effects_of": tr("is negated"),
        "negate_link": tr("is negated"),
        "negate_play": tr("is negated"),
        "negate_use": tr("is negated"),
        "pay_casting_price": tr("cost paid"),
        "pay_price": tr("cost paid"),
        "pay_resources": tr("cost paid"),
        "pay_resources_for": tr("cost paid"),
        "pay_symbols": tr("cost paid"),
        "pay_usual_cost": tr("cost paid"),
        "prevent_damage": tr("damage is prevented"),
        "print_cards": tr("new cards are made"),
        "provoke": tr("a disaster is provoked"),
        "put_in_line": tr("joins a squad"),
        "recover": tr("recovery"),
        "redirect_damage": tr("damage is redirected"),
        "regroup": tr("cards are set together again"),
        "remove": tr("is removed from the game"),
        "reorder_squad": tr("a squad changes its order"),
        "reverse_squad": tr("a squad changes its order"),
        "restart_game": tr("the game starts again"),
        "return_attack": tr("strikes back"),
        "return_group": tr("returns with its set cards"),
        "return_home": tr("returns from battle"),
        "reveal": tr("is revealed"),
        "search_out": tr("search"),
        "set_aside": tr("cards are set aside"),
        "swap_cards": tr("is swapped"),
        "swap_zones": tr("zones are swapped"),
        "trade_zones": tr("zones are swapped"),
        "take_extra_turn": tr("an extra turn"),
        "take_over": tr("takes the place of another card"),
        "use_keyword_on": tr("uses a keyword"),
        "win": tr("victory"),
    }


@cache
def _terms(_language: str) -> dict[str, str]:
    """Actions, then states and the details of events."""
    return {
        "pass": tr("pass"),
        "play": tr("play"),
        "use": tr("use"),
        "attack": tr("attack"),
        "move": tr("move"),
        "sortie": tr("sortie"),
        "wait": tr("wait"),
        "redraw": tr("redraw"),
        "draw_stock": tr("draw from stock"),
        "summon": tr("summon"),
        "dodge": tr("dodge"),
        "counter": tr("counter"),
        "jam": tr("jam"),
        "guide": tr("guide"),
        "activated": tr("activated"),
        "amount": tr("amount"),
        "attacker": tr("attacker"),
        "attacking": tr("attacking"),
        "basic": tr("basic"),
        "blocking": tr("blocking"),
        "cards": tr("cards"),
        "casting": tr("casting"),
        "cell": tr("cell"),
        "coins": tr("coins"),
        "commander": tr("commander"),
        "count": tr("count"),
        "damage": tr("damage"),
        "destroyed": tr("destroyed"),
        "discarded": tr("discarded"),
        "engaged": tr("engaged"),
        "face down": tr("face down"),
        "frame": tr("frame"),
        "frames": tr("frames"),
        "guided": tr("guided"),
        "levels": tr("levels"),
        "orientation": tr("orientation"),
        "points": tr("points"),
        "rank": tr("position"),
        "rolled": tr("rolled"),
        "round": tr("round"),
        "shuffled": tr("shuffled"),
        "special": tr("special"),
        "squads": tr("squads"),
        "steps": tr("steps"),
        "target": tr("target"),
    }


@cache
def _parts(_language: str) -> dict[str, str]:
    return {
        "Ability": tr("ability"),
        "Frame": tr("timing and cost"),
        "KeywordUse": tr("keyword"),
        "Variable": tr("variable"),
        "Quantity": tr("quantity"),
        "Select": tr("select"),
        "Listing": tr("listing"),
        "Ref": tr("named earlier"),
        "Picked": tr("picked earlier"),
        "Same": tr("the same"),
        "Quoted": tr("quoted text"),
        "Holds": tr("holds"),
        "Not": tr("negated"),
        "AllOf": tr("all of"),
        "AnyOf": tr("any of"),
        "EachOf": tr("each of"),
        "Pattern": tr("event"),
        "Happened": tr("earlier this turn"),
        "Do": tr("do"),
        "Change": tr("change"),
        "Note": tr("note"),
        "Building": tr("deck rule"),
        "Forbid": tr("forbid"),
        "Proviso": tr("proviso"),
        "Define": tr("define"),
        "Limit": tr("bounds"),
        "OneOf": tr("one of"),
        "IfDone": tr("if done"),
        "May": tr("may"),
        "AsCost": tr("as a cost"),
        "Utmost": tr("as far as possible"),
        "Attempt": tr("if possible"),
        "Bill": tr("to pay"),
        "Then": tr("then"),
        "Together": tr("together"),
        "EachPlayer": tr("for each player"),
        "If": tr("if"),
        "When": tr("when"),
        "AtNext": tr("at the next"),
        "Instead": tr("instead"),
        "Lasting": tr("lasting"),
        "Times": tr("repeated"),
        "As": tr("done by another"),
        "timing": tr("timing"),
        "costs": tr("costs"),
        "requires": tr("requires"),
        "notes": tr("note"),
        "source": tr("among"),
        "kind": tr("kind"),
        "where": tr("where"),
        "quantity": tr("quantity"),
        "least": tr("least"),
        "most": tr("most"),
        "every": tr("every"),
        "condition": tr("condition"),
        "conditions": tr("condition"),
        "event": tr("event"),
        "events": tr("event"),
        "duration": tr("duration"),
        "first": tr("first"),
        "then": tr("then"),
        "otherwise": tr("otherwise"),
        "options": tr("option"),
        "card": tr("card"),
        "player": tr("player"),
        "players": tr("player"),
    }
