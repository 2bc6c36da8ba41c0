"""matplotlib's ways to name a colour. Each gives `C0` and the like, or a colour of CSS."""

import re

from boardgames.core.messages import _
from boardgames.site.workers.plots.values import is_many, listed, number

LETTERS = {"b": "blue", "g": "green", "r": "red", "k": "black", "w": "white"}
LETTERS |= {"c": "#00bfbf", "m": "#bf00bf", "y": "#bfbf00"}
_TABLEAU = {
    "tab:blue": "#1f77b4",
    "tab:orange": "#ff7f0e",
    "tab:green": "#2ca02c",
    "tab:red": "#d62728",
    "tab:purple": "#9467bd",
    "tab:brown": "#8c564b",
    "tab:pink": "#e377c2",
    "tab:gray": "#7f7f7f",
    "tab:olive": "#bcbd22",
    "tab:cyan": "#17becf",
}
_NAMES = """
aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue blueviolet brown
burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue darkcyan
darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid darkred
darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink
deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold
goldenrod gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush
lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey
lightpink lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow
lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen
mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin
navajowhite navy oldlace olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise
palevioletred papayawhip peachpuff peru pink plum powderblue purple rebeccapurple red rosybrown royalblue
saddlebrown salmon sandybrown seagreen seashell sienna silver skyblue slateblue slategray slategrey snow
springgreen steelblue tan teal thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen
"""
_KNOWN = {name: name for name in (*_NAMES.split(), "none")} | _TABLEAU | LETTERS


def _read(value: object) -> str | None:
    if isinstance(value, str):
        if re.fullmatch(r"C\d+|#([\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})", value):
            return value
        is_grey = re.fullmatch(r"0?\.\d+|[01](\.0*)?", value)
        return _read([float(value)] * 3) if is_grey else _KNOWN.get(value.lower())
    shares = listed(value)
    if len(shares) in (3, 4) and all(isinstance(one, int | float) and 0 <= one <= 1 for one in shares):
        return "#" + "".join(f"{round(255 * number(share)):02x}" for share in shares)
    return None


def colour(value: object) -> str:
    if found := _read(value):
        return found
    raise ValueError(_("This page knows no colour “{value}”. Try “C1”, “red” or “#ff8800”.", value=value))


def is_colour(value: object) -> bool:
    return _read(value) is not None


def colours(values: object) -> list[str]:
    """One colour, or one for each bar or point."""
    many = is_many(values) and not is_colour(values)
    return [colour(value) for value in (listed(values) if many else [values])] or ["none"]
