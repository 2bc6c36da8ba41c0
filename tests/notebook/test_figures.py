"""Figures in Jupyter."""

import ipywidgets
import nbformat
import pytest
from matplotlib import pyplot
from nbclient import NotebookClient

from boardgames.notebook import chart, explore

CELLS = {
    "explored": "from boardgames.notebook import chart, explore\nexplore(lambda: chart('A'), alt='A.')",
    "bare": "axes = chart('Wins', x='Bot')\naxes.bar([1], [2], color='C1', label='a')\naxes.legend();",
    "last": "axes = chart()\naxes.plot([1, 2])\naxes",
    "figure": "chart().figure",
    "shown": "import matplotlib.pyplot as plt\nchart()\nplt.title('By pyplot')\nplt.show()",
    "plain": "plt.plot([1]);",
    "after": "print(plt.get_fignums(), plt.rcParams['axes.spines.top'])",
}


def test_a_chart_is_shown_once_in_the_books_colours_and_leaves_pyplot_as_it_was():
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS.values())))
    NotebookClient(notebook).execute()
    outputs = {name: cell.outputs for name, cell in zip(CELLS, notebook.cells, strict=True)}
    pictures = {
        name: [
            kind for output in found for kind in output.get("data", ()) if kind in ("text/html", "image/png")
        ]
        for name, found in outputs.items()
    }
    charts = {name: ["text/html"] for name in ("bare", "last", "figure", "shown")}
    assert pictures == charts | {"explored": [], "plain": ["image/png"], "after": []}
    picture = outputs["bare"][0].data["text/html"].partition("</style>")[2]
    assert 'aria-label="Plot: Wins; Bot"' in picture
    assert "fill: var(--bg-series-2)" in picture
    assert ": #" not in picture
    assert outputs["shown"][0].data["text/plain"] == "Plot: By pyplot"
    assert outputs["after"][0].text == "[] True\n"


@pytest.mark.parametrize(
    "ending", [pyplot.gcf, lambda: None, lambda: pyplot.show(), lambda: pyplot.plot([1])]
)
def test_an_explorer_shows_what_pyplot_drew_and_leaves_no_figure_open(ending):
    def titled(n):
        pyplot.title(f"Move {n}")
        return ending()

    pyplot.close("all")
    own, slider = pyplot.figure(), ipywidgets.IntSlider(0)
    explorer = explore(titled, alt="A title.", n=slider)
    for slider.value in range(1, 26 if ending is pyplot.gcf else 2):
        assert (explorer.markup().count("<svg"), f"Move {slider.value}<" in explorer.markup()) == (1, True)
    assert (pyplot.get_fignums(), own.axes, repr(explorer)) == ([own.number], [], "A title.")
    pyplot.close(own)


@pytest.mark.parametrize(
    ("function", "error"), [(lambda: [chart(), 1 / 0], ZeroDivisionError), (chart, ValueError)]
)
def test_an_explorer_that_fails_or_lacks_a_description_closes_its_figure(function, error):
    pyplot.close("all")
    with pytest.raises(error):
        explore(function)
    assert pyplot.get_fignums() == []


def test_a_figure_that_is_only_drawn_is_described_by_its_labels():
    def titled():
        pyplot.title("Odds")

    assert 'aria-label="Plot: Odds"' in explore(titled).markup()
