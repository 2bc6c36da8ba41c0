"""Which of the earlier cells a cell needs, judged by the names that each one sets and reads."""

import ast
import builtins
import symtable
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

EVERYTHING = "*"


class Names(NamedTuple):
    """What a cell `sets` or changes, and what it `reads` that it has not set itself."""

    sets: frozenset[str]
    reads: frozenset[str]

    def gives(self, wanted: frozenset[str]) -> bool:
        return EVERYTHING in self.sets or not self.sets.isdisjoint(wanted)


class _AsGenerators(ast.NodeTransformer):
    """From Python 3.12, `symtable` counts a comprehension's names as the cell's, but never a generator's."""

    def visit(self, node: ast.AST) -> ast.AST:
        match self.generic_visit(node):
            case ast.ListComp(item, loops) | ast.SetComp(item, loops):
                return ast.GeneratorExp(item, loops)
            case ast.DictComp(key, value, loops):
                return ast.GeneratorExp(ast.Tuple([key, value], ast.Load()), loops)
        return node


@lru_cache(maxsize=256)
def names_in(source: str) -> Names:
    """A cell that cannot be read might set anything, so it is run, and its error is told."""
    sets, reads = set[str](), set[str]()
    try:
        for statement in ast.parse(source).body:
            scoped = ast.unparse(_AsGenerators().visit(statement))
            symbols = list(_globals(symtable.symtable(scoped, "", "exec")))
            changed = set(_changed(statement))
            reads |= {one.get_name() for one in symbols if one.is_referenced()} - sets | changed - sets
            sets |= {one.get_name() for one in symbols if one.is_assigned() or one.is_imported()} | changed
    except (SyntaxError, ValueError, RecursionError):
        return Names(frozenset([EVERYTHING]), frozenset())
    return Names(frozenset(sets), frozenset(reads))


def _globals(scope: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from (symbol for symbol in scope.get_symbols() if symbol.is_global())
    for inner in scope.get_children():
        yield from _globals(inner)


def _changed(node: ast.AST) -> Iterator[str]:
    """The names behind `x += 1`, `x[0] = 1`, `x.y = 1` and a bare `x.append(1)`, outside any function."""
    match node:
        case ast.FunctionDef() | ast.ClassDef() | ast.Lambda():
            return
        case ast.alias(name="*"):
            yield EVERYTHING
        case ast.AugAssign(target=owner) | ast.Expr(value=ast.Call(func=ast.Attribute(value=owner))):
            yield from _root(owner)
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store() | ast.Del()):
            yield from _root(node)
    for child in ast.iter_child_nodes(node):
        yield from _changed(child)


def _root(node: ast.expr) -> Iterator[str]:
    while isinstance(node, ast.Attribute | ast.Subscript):
        node = node.value
    if isinstance(node, ast.Name):
        yield node.id


def needed(sources: Sequence[str]) -> list[int]:
    """The places of the cells that the last one needs, in order, and then its own."""
    cells, chosen = [names_in(source) for source in sources], {len(sources) - 1}
    while True:
        # A function may read a name that is set after it, so the search goes on until nothing is added.
        wanted = frozenset().union(*(cells[at].reads for at in chosen))
        readable = frozenset().union(*(cell.sets for cell in cells[:-1]))
        more = {
            at
            for at, cell in enumerate(cells)
            if not cell.sets.isdisjoint(wanted)
            or (EVERYTHING in cell.sets and _unexplained(wanted - readable))
        }
        if more <= chosen:
            return sorted(chosen)
        chosen |= more


def _unexplained(names: frozenset[str]) -> bool:
    return any(not hasattr(builtins, name) for name in names)
