from boardgames.cli.lab.saving import tidy
from boardgames.notebook.sources import MIME, WIDGET_VIEW


def test_a_saved_notebook_keeps_the_widgets_that_it_shows_and_names_no_others():
    def widget(name="Model", **state):
        return {"model_name": name, "state": state}

    shown = [{MIME: {}, WIDGET_VIEW: {"model_id": id}} for id in ("box", "gone")]
    shown.append({WIDGET_VIEW: {"model_id": "theirs"}})
    state = {"box": widget(children=["IPY_MODEL_slider"]), "slider": widget(layout="IPY_MODEL_layout")}
    state |= {"layout": widget(), "theirs": widget(), "link": widget("LinkModel"), "old": widget()}
    saved = {"widgets": {"application/vnd.jupyter.widget-state+json": {"state": state}}}
    cells = [{"outputs": [{"data": data} for data in shown]}, {}]
    tidy({"type": "notebook", "content": {"cells": cells, "metadata": saved}}, path="mine.ipynb")
    assert set(state) == {"box", "slider", "layout", "theirs", "link"}
    assert [WIDGET_VIEW in data for data in shown] == [True, False, True]
