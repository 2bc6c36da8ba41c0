"""The first lessons, and ways through them."""

from boardgames import catalogue
from boardgames.table.web.html import offered
from tests.tables import specs

BAR = ("back", "reset", "hint")


def spec_of(game):
    [spec] = specs(f"{game}/index", "lesson")
    return spec


def lesson_of(game):
    return catalogue.table(spec_of(game))


def steps(lesson):
    """The lesson as each of its steps begins."""
    return [lesson.turned_to(step) for step in lesson.script.steps]


def way(lesson):
    """The pointer's taps, to the end of the step."""
    taps, now = [], lesson
    while now.at == lesson.at:
        taps.append(now.tap.action)
        now = now.act(taps[-1])
    return taps


def right_taps(lesson):
    return [tap for step in steps(lesson) for tap in way(step)]


def wrong_taps(lesson):
    right = (*way(lesson), *BAR)
    return [tap for tap in offered(lesson.html()) if tap not in right]


def stumbling_taps(lesson):
    """At each step the wrong tap that gets the longest answer, and then the way back from it."""
    taps = []
    for step in steps(lesson):
        wrong = max(wrong_taps(step), key=lambda tap: (step.act(tap).helped, len(step.act(tap).note.text)))
        taps += [wrong, *way(step.act(wrong))]
    return taps
