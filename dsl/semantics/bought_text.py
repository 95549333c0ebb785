"""Some costs, before a keyword or automatic text, buy that text for the turn."""

from __future__ import annotations

from cardlang.structs import replace
from cardlang.syntax import nodes
from cardlang.syntax.idioms.rewriting import is_call, make
from cardlang.syntax.signatures import signatures


def as_bought(line: nodes.Line) -> nodes.Line:
    """Such a line as 「(常時):《…》このカードは、ターン終了時まで「…」を得る」."""
    frame = line.frame
    costs = (each for each in frame.costs if isinstance(each, nodes.Do))
    if frame.timing or not any(signatures()[each.concept].trait("buys_text") for each in costs):
        return line
    if isinstance(line, nodes.Ability) and not any(is_call(n, "automatic") for n in frame.notes):
        return line
    bare = replace(line, frame=replace(frame, costs=()))
    text = nodes.Quoted((bare,), sort="Quotation", span=line.span)
    gain = nodes.Change("gain_text", (("card", make("this", line)), ("text", text)), span=line.span)
    any_time = make("Period", frame, name=nodes.Literal("any time"))
    anywhere = any(note.get("anywhere") for note in frame.notes)
    return nodes.Ability(
        nodes.Frame(
            nodes.Listing("or", (any_time,), sort="Period", span=frame.span),
            frame.costs,
            notes=(make("usable_outside_play", frame),) if anywhere else (),
            span=frame.span,
        ),
        (nodes.Lasting(make("Duration", line), body=(gain,), span=line.span),),
        protected=line.protected,
        span=line.span,
    )
