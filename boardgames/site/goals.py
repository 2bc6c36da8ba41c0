"""The API page's list of a game's goals, each with an example from the book's own puzzles."""

import inspect
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from boardgames import catalogue
from boardgames.core.messages import _
from boardgames.notebook import sources


def examples(book: Path, game_id: str) -> dict[str, tuple[str, str, str]]:
    """For each goal that the book uses, the shortest position with its goal, and that table's address."""
    found = [
        (
            spec["position"],
            spec["goal"],
            f"{path.relative_to(book).with_suffix('.html').as_posix()}#{spec['id']}",
        )
        for path in sources.notebooks(book)
        for spec in sources.saved_specs(path)
        if spec.get("game") == game_id and spec["kind"] in ("puzzle", "sandbox")
    ]
    return {one[1].split()[0]: one for one in sorted(found, key=lambda one: -len(one[0]))}


class Goals(SphinxDirective):
    """`.. goals:: game-id`. A goal that the book does not use needs a line of content: `goal = position`."""

    required_arguments = 1
    has_content = True

    def run(self) -> list[nodes.Node]:
        return [nodes.definition_list("", *self._items(self.arguments[0]))]

    def _items(self, game_id: str) -> Iterator[nodes.Node]:
        game, known = catalogue.game(game_id), examples(Path(self.env.srcdir), game_id)
        for line in self.content:
            name, position = line.split(" = ")
            known[name] = position, name, ""
        for goal in game.goals:
            position, written, address = known[goal.name]
            short = position.replace(f"; options: {game.options}", "")
            call = f'chapter.sandbox("example", "{short}", "", goal="{written}")'
            told, _messages = self.state.inline_text(
                " ".join((inspect.getdoc(goal) or "").split()), self.lineno
            )
            asked = _(
                "It asks: “{prompt}”",
                prompt=goal.parse(written.partition(" ")[2]).start(game, position).prompt(),
            )
            link = [nodes.Text(" "), nodes.reference("", _("Try it."), refuri=address)] if address else []
            meaning = (
                nodes.paragraph("", "", *told),
                nodes.literal_block(call, call, language="python"),
                nodes.paragraph("", asked, *link),
            )
            term = nodes.term(
                "", "", nodes.literal("", goal().written()), ids=[f"goal-{game_id}-{goal.name}"]
            )
            yield nodes.definition_list_item("", term, nodes.definition("", *meaning))
