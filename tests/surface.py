"""The public surface, as data. Run against a release, `python -m tests.surface` prints its fixture."""

import json
from importlib import import_module
from inspect import get_annotations, isclass, isfunction, isroutine, signature
from pathlib import Path

BOOK = Path(__file__).parents[1] / "book"
PUBLIC = [
    line.split()[-1] for line in (BOOK / "api.md").read_text("utf-8").splitlines() if "automodule" in line
]


def parameters(function):
    """Each as `kind name=default`. A default that is not plain data is written `...`."""

    def written(parameter):
        plain = isinstance(parameter.default, str | int | float | tuple | range | None)
        default = (
            "" if parameter.default is parameter.empty else f"={parameter.default!r}" if plain else "=..."
        )
        return f"{parameter.kind.name.lower()} {parameter.name}{default}"

    return [written(parameter) for parameter in signature(function).parameters.values()]


def members(cls):
    """The public names that the package gives to a class, and not those from a library's base class."""
    own = [base for base in cls.__mro__ if base.__module__.startswith("boardgames")]
    names = {name for base in own for name in (*vars(base), *get_annotations(base))}
    return sorted(name for name in names if not name.startswith("_"))


def surface():
    """Every public name, with its parameters if it can be called."""
    found = {}
    for module in map(import_module, PUBLIC):
        for name in module.__all__:
            thing, path = getattr(module, name), f"{module.__name__}.{name}"
            built_here = isclass(thing) and (isfunction(thing.__init__) or isfunction(thing.__new__))
            found[path] = parameters(thing) if isfunction(thing) or built_here else None
            for member in members(thing) if isclass(thing) else ():
                value = getattr(thing, member, None)
                found[f"{path}.{member}"] = parameters(value) if isroutine(value) else None
    return found


if __name__ == "__main__":
    lines = (f" {json.dumps(name)}: {json.dumps(listed)}" for name, listed in surface().items())
    print("{\n" + ",\n".join(lines) + "\n}")
