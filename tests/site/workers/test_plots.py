"""The page's matplotlib records what the real one draws, and refuses the rest by name."""

import json
import re
import sys
from contextlib import contextmanager
from html import unescape
from math import isfinite, nan

import ipywidgets
import pytest
from matplotlib import colors, pyplot
from matplotlib.collections import LineCollection, PathCollection
from matplotlib.container import ErrorbarContainer
from matplotlib.text import Annotation

from boardgames import notebook
from boardgames.notebook import figures
from boardgames.notebook.bundle import MODE
from boardgames.notebook.explorer import _settings
from boardgames.site.cells import _only_shows_a_table
from boardgames.site.workers.cells.errors import NotOnThePage
from boardgames.site.workers.plots import colours, importing
from boardgames.site.workers.plots import pyplot as page_pyplot
from tests.browser.sampling import sampled
from tests.tables import BOOK, NOTEBOOKS

SET_UP = "import matplotlib.pyplot as plt\nfrom boardgames.notebook import chart\nfrom math import inf, nan\n"


@contextmanager
def on_the_page():
    """Gives a list of the markup of the figures that are displayed."""
    shown = []
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in sys.modules if name.partition(".")[0] == "matplotlib"]:
            patch.delitem(sys.modules, name)
        patch.setattr(sys, "meta_path", [importing.Importer(), *sys.meta_path])
        patch.setattr(page_pyplot, "display", lambda figure: shown.append(figure._repr_svg_()))
        patch.setenv(MODE, "online")
        try:
            yield shown
        finally:
            page_pyplot.close("all")


def run(code):
    with on_the_page() as shown:
        exec(SET_UP + code, {})
        importing.show_open_figures()
    return shown


def records(markup):
    return [json.loads(unescape(one)) for one in re.findall("<template>(.*?)</template>", markup)]


def rounded(found):
    if isinstance(found, dict):
        return {key: rounded(value) for key, value in found.items()}
    if isinstance(found, str | bool):
        return found
    if hasattr(found, "__iter__"):
        return list(map(rounded, found))
    return None if found is None or not isfinite(found) else round(float(found), 9)


def whole(rows):
    return [row for row in rounded(rows) if None not in row]


def tint(colour, alpha=None):
    return colors.to_hex(colors.to_rgba(colour, alpha), keep_alpha=True)


def recorded(record):
    """What a record says, in the terms of `drawn`."""

    def rows(kind, *keys):
        marks = (mark for mark in record["marks"] if mark["kind"] == kind)
        return [
            (mark, at, row) for mark in marks for at, row in enumerate(zip(*map(mark.get, keys), strict=True))
        ]

    def fill(mark, at):
        return tint(mark["fill"][at % len(mark["fill"])], None if mark["alpha"] == 1 else mark["alpha"])

    corners = "x", "y", "x2", "y2"
    found = {
        "lines": [
            [
                *(
                    mark[axis] if mark["kind"] == "line" else 2 * mark.get(axis, []) or [0, 1]
                    for axis in "xy"
                ),
                *(tint(mark["color"], mark["alpha"]), mark["linestyle"], mark["linewidth"]),
                *(mark.get("marker", ""), mark.get("markersize", 6)),
            ]
            for mark in record["marks"]
            if mark["kind"] in ("line", "rule")
        ],
        "bars": whole([*row, fill(mark, at), mark["hatch"]] for mark, at, row in rows("bars", *corners)),
        "points": whole([*row, fill(mark, at)] for mark, at, row in rows("points", "x", "y", "size")),
        "errors": whole([*row, tint(mark["color"])] for mark, _at, row in rows("errors", *corners)),
        "texts": whole([*row, mark["text"], mark["ha"]] for mark, _at, row in rows("text", "x", "y")),
        "title": record["title"]["text"],
        "legend": [entry["label"] for entry in (record["legend"] or {"entries": []})["entries"]],
    }
    for name in "xy":
        axis = record[name]
        found[name] = [
            axis["title"]["text"],
            axis["limits"],
            axis["ticks"],
            axis["labels"],
            bool(axis["grid"]),
        ]
    return rounded(found)


def drawn(axes):
    axes.figure.draw_without_rendering()
    caps = [cap for one in axes.containers if isinstance(one, ErrorbarContainer) for cap in one.lines[1]]
    found = {
        "lines": [
            [
                *(line.get_xdata(orig=False), line.get_ydata(orig=False)),
                *(tint(line.get_color(), line.get_alpha()), line.get_linestyle().replace("None", "")),
                *(line.get_linewidth(), line.get_marker().replace("None", ""), line.get_markersize()),
            ]
            for line in axes.lines
            if line not in caps
        ],
        "bars": whole(
            [*bar.get_bbox().extents, tint(bar.get_facecolor()), bar.get_hatch() or ""]
            for bar in axes.patches
        ),
        "points": whole(
            [*place, sizes[at % len(sizes)] ** 0.5, tint(fills[at % len(fills)])]
            for points in axes.collections
            if isinstance(points, PathCollection)
            for sizes, fills in [(points.get_sizes(), points.get_facecolor())]
            for at, place in enumerate(points.get_offsets().filled(nan))
        ),
        "errors": whole(
            [*segment.flat, tint(errors.get_color()[0])]
            for errors in axes.collections
            if isinstance(errors, LineCollection)
            for segment in errors.get_segments()
            if len(segment) == 2
        ),
        "texts": whole(
            [
                *(text.xy if isinstance(text, Annotation) else text.get_unitless_position()),
                text.get_text(),
                text.get_ha(),
            ]
            for text in axes.texts
        ),
        "title": axes.get_title(),
        "legend": [text.get_text() for text in axes.get_legend().texts] if axes.get_legend() else [],
    }
    for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
        chosen = type(axis.get_major_locator()).__name__ != "AutoLocator"
        named = type(formatter := axis.get_major_formatter()).__name__ != "ScalarFormatter"
        ticks = axis.get_majorticklocs()
        found[name] = [
            *(axis.get_label_text(), axis.get_view_interval(), ticks if chosen else None),
            *(formatter.format_ticks(ticks) if named else None, axis.get_tick_params()["gridOn"]),
        ]
    return rounded(found)


def assert_alike(draw):
    with on_the_page() as shown:
        draw()
        importing.show_open_figures()
    pyplot.close("all")
    with figures.book_style(), figures.collecting() as real:
        draw()
    with figures.book_style():
        assert [list(map(recorded, records(markup))) for markup in shown] == [
            list(map(drawn, figure.axes)) for figure in real
        ]
    assert real


def cells_to_the_last_plot(page):
    cells = json.loads((BOOK / f"{page}.ipynb").read_bytes())["cells"]
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    plots = [at for at, cell in enumerate(code) if re.search(r"\bchart\(|pyplot", "".join(cell["source"]))]
    return code[: plots[-1] + 1] if plots else []


def explorers(page, monkeypatch):
    """The function and the controls of each explorer that draws."""
    found, names = [], {"__name__": "__main__"}
    monkeypatch.setattr(
        notebook, "explore", lambda function, alt="", **controls: found.append((function, controls))
    )
    for cell in cells_to_the_last_plot(page):
        if "check" not in cell["metadata"].get("tags", ()) and not _only_shows_a_table(cell):
            exec("".join(cell["source"]), names)
    return [(function, controls) for function, controls in found if "chart" in function.__code__.co_names]


@pytest.mark.parametrize("page", sampled(filter(cells_to_the_last_plot, NOTEBOOKS), "auf-und-ab/two-numbers"))
def test_every_plot_of_the_book_has_the_data_that_matplotlib_draws(page, monkeypatch):
    found = explorers(page, monkeypatch)
    assert len(found) == sum("chart(" in "".join(cell["source"]) for cell in cells_to_the_last_plot(page))
    for function, controls in found:
        for end in (0, -1) if controls else (0,):
            values = {name: _settings(control)[end][1] for name, control in controls.items()}
            assert_alike(lambda: function(**values))  # noqa: B023


BEGINNERS = [
    "plt.plot([3, 1, 2]); plt.plot([1, 2], [4, 5], 'ro--', [0, 1], 'C3s:'); plt.plot(2, 3, 'x')",
    "plt.plot([1, 2], 'green', lw=3, ls='-.', marker='^', ms=9, alpha=0.5); plt.plot([2, 1], c=(1, 0.5, 0))",
    "plt.plot([1, None, 3, nan, inf, 2]); plt.grid(); plt.title('<b>&'); plt.xlabel(3); plt.ylabel('y')",
    "plt.plot([], []); plt.bar([], []); plt.scatter([], [])",
    "chart('Nothing yet')",
    "plt.plot([5, 5]); plt.ylim(bottom=0); plt.plot([9, 9]); plt.xlim(3, -1)",
    "plt.plot(['a', 'b', 'a'], [1, 2, 3]); plt.plot(['c'], [0], 'o'); plt.xticks(rotation=45, ha='right')",
    "wins = {'a': 3, 'b': -2}; plt.bar_label(plt.bar(wins.keys(), wins.values()), fmt='%.1f', padding=2)",
    "plt.bar([1, 2], [3, 4], label='a'); plt.bar([1, 2], 1, bottom=[3, 4], label='b'); plt.legend(loc=2)",
    "plt.bar([1, 2, 3], [3, nan, 1], color=['tab:red', '0.5'], align='edge', edgecolor='k', hatch='x')",
    "plt.bar_label(plt.barh(['a', 'b'], [3, -4], xerr=[[1, 2], [0, 1]]), fmt='{:.0f}%')",
    "plt.barh([1, 2], [3, 4], left=1); plt.gca().invert_yaxis(); plt.barh(5, 1)",
    "for bar in plt.bar('a', 2): plt.text(bar.get_x() + bar.get_width(), bar.get_height(), 2, ha='right')",
    "plt.hist([n * n % 17 / 10 for n in range(99)]); plt.hist([1, 1, nan], label='b'); plt.legend()",
    "plt.hist([1, 2, 2, 3, 9], bins=range(1, 4), align='left', rwidth=0.8, color='C2')",
    "plt.hist([1, 2, 2, 3, 9], 4, range=(0, 6), density=True)",
    "plt.hist([]); plt.figure(); plt.hist(['a', 'b', 'a'])",
    "n, edges, bars = plt.hist([0.1, 0.2, 0.3, 0.7], 6); plt.plot(edges[1:], n); plt.bar_label(bars)",
    "plt.scatter([1, 2, 3], [4, None, 6]); plt.scatter([1, 2], [1, 1], s=[9, 100], c=['r', 'b'], marker='*')",
    "plt.errorbar(['a', 'b'], [50, 60], yerr=[3, 4], fmt='o', capsize=4); plt.axhline(50, c='gray')",
    "plt.errorbar([1, 2], [3, 4], 1, [[1, 1], [2, 2]], ecolor='k'); plt.errorbar([0], [0], 2, fmt='none')",
    "plt.plot([1, 2]); plt.axhline(2.01); plt.axvline(7); plt.grid(axis='y', alpha=0.3)",
    "plt.bar([0], [1], label='bar'); plt.plot([1], label='line'); plt.plot([2]); plt.legend(title='Key')",
    "plt.plot([1]); plt.scatter([2], [2]); plt.legend(['one', 'two'])",
    "[a], [b] = plt.plot([1]), plt.plot([2]); plt.legend([b, a], ['b', 'a'])",
    "plt.plot([1, 2]); plt.xticks([0, 5], ['none', 'five']); plt.yticks([]); plt.tick_params(labelsize=8)",
    "axes = chart(); axes.bar([0, 1], [1, 2]); axes.set_xticks([0, 1]); axes.set_xticklabels(['a', 'b'])",
    "fig, (a, b, c) = plt.subplots(1, 3, figsize=(9, 3)); a.plot([1]); c.bar([1], [2]); fig.tight_layout()",
    "fig, axes = plt.subplots(ncols=2, sharey=True); axes[0].plot([1, 2]); axes[1].plot([8, 9])",
    "fig, axes = plt.subplots(2, 2); axes[1, 0].plot([1]); [one.grid(True) for one in axes.flat]",
    "plt.subplot(1, 2, 1); plt.plot([1]); plt.subplot(122); plt.plot([2]); plt.subplot(121); plt.plot([3])",
    "plt.plot([1]); plt.show(); plt.plot([2]); plt.figure(); plt.plot([3]); plt.close(); plt.title('Second')",
    "axes = chart('Old'); axes.plot([9]); axes.clear(); axes.plot([1, 2]); plt.xlabel('By pyplot')",
]


@pytest.mark.parametrize("code", BEGINNERS)
def test_a_beginners_calls_have_the_data_that_matplotlib_draws(code):
    assert_alike(lambda: exec(SET_UP + code, {}))


def test_every_name_of_a_colour_is_matplotlibs():
    names = [*colors.BASE_COLORS, *colors.CSS4_COLORS, *colors.TABLEAU_COLORS]
    assert [tint(colours.colour(name)) for name in names] == list(map(tint, names))


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("plt.pie([1])", "matplotlib.pyplot.pie"),
        ("plt.savefig('a.png')", "matplotlib.pyplot.savefig"),
        ("plt.rcParams['font.size'] = 9", "matplotlib.pyplot.rcParams"),
        ("from matplotlib.pyplot import boxplot", "matplotlib.pyplot.boxplot"),
        ("import matplotlib.ticker", "matplotlib.ticker"),
        ("from matplotlib import cm", "matplotlib.cm"),
        ("chart().twinx()", "Axes.twinx"),
        ("chart().spines", "Axes.spines"),
        ("chart().figure.colorbar()", "Figure.colorbar"),
        ("chart().set(yscale='log')", "set(yscale=…)"),
        ("plt.plot([1])[0].set_color('r')", "Line2D.set_color"),
        ("plt.plot([1], zorder=3)", "plot(zorder=…)"),
        ("plt.plot([1], marker='H')", "plot(marker='H')"),
        ("plt.plot([1], 'H-')", "plot(…, 'H-')"),
        ("plt.bar([1], [1], fill=False)", "bar(fill=…)"),
        ("plt.hist([1], cumulative=True)", "hist(cumulative=…)"),
        ("plt.hist([1], bins='auto')", "hist(bins='auto')"),
        ("plt.hist([[1], [2]])", "hist([[…], […]])"),
        ("2 * plt.hist([1])[0]", "numpy"),
        ("plt.scatter([1, 2], [1, 2], c=[1, 2])", "scatter(c=[0, 1, …])"),
        ("plt.legend(bbox_to_anchor=(1, 1))", "legend(bbox_to_anchor=…)"),
        ("plt.legend(loc=(1, 1))", "legend(loc=(1, 1))"),
        ("plt.subplots(subplot_kw={})", "subplots(subplot_kw=…)"),
        ("plt.subplot(121); plt.subplot(222)", "subplot(2, 2, 2)"),
        ("plt.figure(facecolor='r')", "figure(facecolor=…)"),
    ],
)
def test_anything_else_is_refused_by_its_name(code, name):
    with pytest.raises(NotOnThePage, match=f"^{re.escape(name)} does not work on this page"):
        run(code)


@pytest.mark.parametrize(
    "code",
    [
        "plt.plot(range(10**12))",
        "for _ in range(3): plt.plot(range(9000))",
        "while True: plt.plot([1])",
        "plt.hist([1], bins=10**12)",
        "plt.bar([str(n) for n in range(600)], 1)",
        "plt.xticks(range(10**12))",
        "plt.subplots(10**6, 10**6)",
        "plt.title('a' * 10**6)",
    ],
)
def test_a_figure_that_would_freeze_the_page_is_refused_at_once(code):
    with pytest.raises(NotOnThePage, match="up to 20000 points"):
        run(code)


@pytest.mark.parametrize(
    ("code", "told"),
    [
        ("plt.plot([1, 2], [1])", "differ in length: 2 and 1"),
        ("plt.bar([1, 2], [1, 2, 3])", "differ in length: 2 and 3"),
        ("plt.plot(n for n in [1])", "not “generator”"),
        ("plt.plot([print])", "A number is needed"),
        ("plt.plot([1], color='rde')", "no colour “rde”"),
        ("plt.errorbar([1], [1], -1)", "negative length"),
        ("plt.hist([1], bins=0)", "whole number above 0"),
        ("plt.xlim(0, nan)", "finite numbers"),
        ("plt.subplot(1, 2, 3)", "no subplot 3"),
        ("chart(height=0)", "above 0"),
    ],
)
def test_bad_data_gets_an_error_that_names_the_cause(code, told):
    with pytest.raises((TypeError, ValueError), match=told):
        run(code)


def test_a_figure_is_shown_once_and_named_by_its_labels_which_stay_text():
    [shown] = run("chart('</template><b>', x='\"x\"').plot([1])")
    assert 'aria-label="Plot: &lt;/template&gt;&lt;b&gt;; &quot;x&quot;"' in shown
    assert "<b>" not in shown
    assert run("chart().figure._repr_svg_()") == []


def test_an_explorers_plot_is_in_its_frame_under_its_alt_and_nowhere_else():
    def bars(n):
        page_pyplot.bar(["a"], [n])
        sys.modules["matplotlib.pyplot"].show()

    with on_the_page() as shown:
        frame = notebook.explore(bars, alt="One bar.", n=ipywidgets.IntSlider(1, min=1, max=3)).choose([2])
        importing.show_open_figures()
    assert (shown, records(frame)[0]["marks"][0]["y2"]) == ([], [3])
    assert 'aria-label="One bar."' in frame
