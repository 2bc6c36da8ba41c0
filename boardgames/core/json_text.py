"""Reading JSON that comes from outside."""

import json
import re
from itertools import accumulate
from typing import Any, TypeAlias

from boardgames.core.messages import _, sentences
from boardgames.core.rules import NotationError

Json: TypeAlias = dict[str, Any]
MAX_DEPTH = 32
_NOT_A_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


def read_json(text: str, refusal: str, *, pasted: bool = False) -> Json:
    """A JSON object, or the refusal if the text is not one. A `pasted` one may have other text around it."""
    if pasted:
        text = text[max(text.find("{"), 0) : text.rfind("}") + 1]
    # Counted first, because in WebKit the parser overflows the stack before Python can raise an error.
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in _NOT_A_BRACKET.sub("", text))
    if any(depth > MAX_DEPTH for depth in depths):
        told = _("Its brackets are nested more than {most} deep.", most=MAX_DEPTH)
        raise NotationError(sentences(_(refusal), told))
    try:
        value = json.loads(text)
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise NotationError(_(refusal))
    return value
