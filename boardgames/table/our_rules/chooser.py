"""The table at which a reader chooses a game's rules, shares them, or is asked about a link to someone's."""

from dataclasses import dataclass, replace
from typing import Self

from boardgames.core import NotationError, Settings
from boardgames.core.messages import _, ngettext, sentences
from boardgames.table.base import Note, Table
from boardgames.table.drawing.variations import Variation, for_every_option, label_of, value_of
from boardgames.table.following import amendments
from boardgames.table.game import AnyGame, Spec
from boardgames.table.play.match_table import NEW_MATCH
from boardgames.table.storage import keys
from boardgames.table.storage.chosen_rules import (
    linked_rules,
    read_rules,
    rules_fragment,
    stored_rules,
    write_rules,
)
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web.actions import unknown
from boardgames.table.web.forms import form_values, read_options
from boardgames.table.web.host import Effect, Wake
from boardgames.table.web.html import (
    Content,
    Html,
    button,
    classes,
    empty_board,
    felt,
    fold,
    form,
    link,
    qr_code,
    row,
    tag,
    text_field,
)

ON_THE_SCREEN = 6  # Options. The others come below it.


@dataclass(frozen=True, kw_only=True)
class RuleChooser(Table):
    """Each tap is stored at once. Rules that are `offered` wait for a yes."""

    game: AnyGame
    offered: Settings | None = None
    sharing: bool = False

    @property
    def _key(self) -> str:
        return keys.rules(self.game.id)

    def _stored(self) -> tuple[Settings, str]:
        return stored_rules(self.stored.entries, self.game.id, self.game.options)

    @property
    def options(self) -> Settings:
        return self._stored()[0]

    @property
    def _variations(self) -> dict[str, Variation]:
        every = for_every_option(self.game.variations, self.game.options)
        return {one.option: one for one in every if isinstance(getattr(self.game.options, one.option), int)}

    def _written(self, options: Settings) -> str:
        return write_rules(self.game.id, self.game.options, options)

    def respond(self, verb: str, argument: str) -> Self:
        table = self._respond(verb, argument)
        return table if table.offered or table.sharing else table.at_checkpoint()

    def _respond(self, verb: str, argument: str) -> Self:
        variation = self._variations.get(argument)
        match verb:
            case "about" if variation:
                return self._explaining(variation)
            case "yes" | "no" if variation and not self.offered:
                return self._set(variation, verb)
            case "more" | "less" if variation and not self.offered:
                step = variation.step if verb == "more" else -variation.step
                return self._set(variation, str(getattr(self.options, argument) + step))
            case "reset" if not self.offered:
                return self._keeping(self.game.options).summed_up()
            case "accept" if self.offered:
                table = replace(self._keeping(self.offered), offered=None).summed_up()
                return table.saying(sentences(_("These are now your rules."), table.note.text), "good")
            case "back":
                table = replace(self, offered=None, sharing=False).summed_up()
                kept = bool(self.offered) and _("Your rules are as they were.")
                return replace(table, note=table.note._replace(text=sentences(kept, table.note.text)))
            case "share" if not self.offered:
                sharing = Effect(
                    "share", f"{self.game_id}/our-rules", rules_fragment(self._written(self.options))
                )
                told = sentences(_("This link offers your rules."), self.summed_up().note.text)
                return replace(self, sharing=True).saying(told, "good").doing(sharing)
            case "load":
                return self._opened(form_values(argument).get("text", "")).doing(Effect("scroll"))
        raise unknown(f"{verb} {argument}")

    def _set(self, variation: Variation, value: str) -> Self:
        options = read_options(self.options, {variation.option: value})
        return self._keeping(options)._explaining(variation)

    def _keeping(self, options: Settings) -> Self:
        """What could not be read is set aside, and not written over."""
        old = self.stored.entries.get(self._key, "")
        aside = [Effect("store", keys.aside(self._key, old), old)] if self._stored()[1] else []
        return self.writing(*aside, self.stored.swap(self._key, self._written(options)))

    def _explaining(self, variation: Variation) -> Self:
        options = self.offered or self.options
        if not variation.applies(options):
            told = _("This matters only with “{option}”.", option=label_of(options, variation.needs))
            return replace(self, note=Note(told, rule=variation.rule))
        usual = getattr(options, variation.option) == getattr(self.game.options, variation.option)
        who = _(variation.usual if usual else variation.other)
        return replace(self, note=Note(variation.says(options), rule=variation.rule, detail=who))

    def summed_up(self) -> Self:
        options, trouble = self._stored()
        if trouble:
            return self.saying(
                sentences(_("Your rules could not be read, so these are the book's."), trouble), "bad"
            )
        if not (n := len(amendments(self.game, options).changed)):
            told = _("These are the book's rules.")
        else:
            told = ngettext("{n} rule differs from the book's.", "{n} rules differ from the book's.", n)
        return replace(
            self, note=Note(told, detail=_("Tap a rule to see what it means, and who plays it so."))
        )

    def offering(self, options: Settings) -> Self:
        if options == self.options and not self.stored.asleep:
            return replace(self, offered=None, sharing=False).saying(
                _("You play by these rules already."), "good"
            )
        told = _("Nothing has changed yet. The marked rules differ from yours. Tap one to read it.")
        return replace(self, offered=options, sharing=False).saying(told, "hint")

    def _opened(self, text: str) -> Self:
        try:
            if (found := linked_rules(text)) is None:
                raise NotationError(_("That is not a link to rules."))
            return self.offering(read_rules(self.game.id, self.game.options, found))
        except NotationError as error:
            told = sentences(_("This link cannot be opened."), str(error))
            return replace(
                self, sharing=False, note=Note(told, "bad", detail=_("Your rules are as they were."))
            )

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        if wake.fragment:
            return self._opened(wake.fragment).doing(Effect("forget-link"))
        if self.stored.entries.get(self._key) == before.entries.get(self._key):
            return self
        return self.offering(self.offered) if self.offered else replace(self, sharing=False).summed_up()

    def _controls(self, variation: Variation, options: Settings) -> Content:
        name, moot = variation.option, not variation.applies(options)
        if isinstance(value := getattr(options, name), bool):
            return [
                button(
                    label,
                    f"{verb} {name}",
                    cls=classes("bg-button", given=value == means),
                    aria_pressed=str(value == means).lower(),
                    disabled=moot,
                )
                for label, verb, means in ((_("No"), "no", False), (_("Yes"), "yes", True))
            ]
        return [
            button("−", f"less {name}", aria_label=_("Less"), disabled=moot, data_same=f"less {name}"),
            tag("b", value),
            button("+", f"more {name}", aria_label=_("More"), disabled=moot, data_same=f"more {name}"),
        ]

    def _row(self, variation: Variation, options: Settings) -> Html:
        """It is marked if it differs from the book's rules, or if the offer differs from it."""
        name, other = variation.option, self.offered or self.game.options
        label, changed = label_of(options, name), getattr(options, name) != getattr(other, name)
        if self.offered:
            was = changed and [tag("del", value_of(options, name)), " "]
            controls: Content = tag("b", was, value_of(self.offered, name))
        else:
            controls = self._controls(variation, options)
        named = button(label, f"about {name}")
        return tag(
            "div", named, controls, cls=classes("bg-option", changed=changed), role="group", aria_label=label
        )

    def waking_parts(self) -> dict[str, Content]:
        return {"board": empty_board(_("Reading your rules, and any that your link offers…"))}

    def parts(self) -> dict[str, Content]:
        options, game = self.options, self.game
        rows = [self._row(variation, options) for variation in self._variations.values()]
        pasting = form("load", _("Open it"), text_field("text", _("A link to rules")))
        shown: dict[str, Content] = {
            "board": tag("div", rows[:ON_THE_SCREEN], cls="bg-options"),
            "others": rows[ON_THE_SCREEN:],
            "opening": fold(_("Open a link to rules"), pasting),
        }
        if self.offered:
            answers = (
                button(_("Keep mine"), "back"),
                button(_("Use these"), "accept", main=True, data_guarded=True),
            )
            return shown | {"prompt": _("Play by these rules from now on?"), "bar": row(answers)}
        if self.sharing:
            fragment = rules_fragment(self._written(options))
            code = qr_code(f"{game.id}/our-rules", fragment, _("A QR code of the link"))
            return {"board": felt(code, cls="bg-rules-code"), "bar": row(button(_("Back"), "back"))}
        to_play = NEW_MATCH if self._key in self.stored.entries else f"{game.id}-play-match"
        return shown | {
            "prompt": _("How do you play it?"),
            "bar": row(
                button(_("As in the book"), "reset", disabled=options == game.options),
                link(_("Rules card"), f"{game.id}/rules-card", cls="bg-button"),
                button(_("Share"), "share"),
            ),
            "onward": link(_("Play"), f"{game.id}/play", to_play, cls="bg-button is-main"),
        }

    def text(self) -> str:
        options = self.offered or self.options
        return "\n".join(f"{label_of(options, name)}: {value_of(options, name)}" for name in self._variations)


def build(game: AnyGame, spec: Spec) -> RuleChooser:
    table = RuleChooser(game=game, stored=StoredEntries((keys.rules(game.id),)))
    if not table._variations:
        raise NotationError(_("{game} has no `options` to choose from.", game=game.name))
    return table.offering(game.options.parse(spec["offered"])) if "offered" in spec else table.summed_up()
