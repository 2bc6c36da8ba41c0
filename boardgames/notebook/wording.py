"""An author's own words in a spec, which a notebook gives in English."""

from collections.abc import Callable

from boardgames.core.messages import _
from boardgames.table.game import Spec

_TEXTS = ("title", "topic", "prompt", "story", "lesson", "opening", "stand_ins", "publisher")
_LISTS = ("hints", "set_up", "reminder")
# By the kind of table and the field, the places in each row that hold words. The others hold moves.
_ROWS = {
    ("demo", "steps"): (1,),
    ("lesson", "script"): (0, 2),
    ("teaching", "script"): (0,),
    ("teaching", "mistakes"): (0,),
}


def worded(spec: Spec, translate: Callable[[str], str] = _) -> Spec:
    """The spec in the language in use. A puzzle's title is made from its `number` and its `topic`."""
    numbered, made = "number" in spec, dict(spec)
    for field, value in spec.items():
        if field in _TEXTS and isinstance(value, str) and not (numbered and field == "title"):
            made[field] = translate(value)
        elif field in _LISTS:
            made[field] = list(map(translate, value))
        elif places := _ROWS.get((spec["kind"], field)):
            made[field] = [
                [translate(one) if at in places else one for at, one in enumerate(row)] for row in value
            ]
    if numbered:
        made["title"] = _("Puzzle {n}: {title}", n=spec["number"], title=made["topic"])
    return made
