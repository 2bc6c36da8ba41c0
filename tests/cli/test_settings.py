"""`_config.yml` and `_toc.yml`, as Jupyter Book's users have them."""

import re
from importlib.resources import files

import pytest

from boardgames.cli.contents import notebooks_in_order
from boardgames.cli.settings import for_jupyter_book

JUPYTER_BOOK = files("jupyter_book")


@pytest.fixture
def configured(tmp_path, capsys):
    """Gives the settings for Jupyter Book, and the names of those that were left out."""

    def read(text):
        (tmp_path / "_config.yml").write_text(text, "utf-8")
        return for_jupyter_book(tmp_path), re.findall(r"Left out: (\S+)", capsys.readouterr().err)

    return read


def test_jupyter_books_template_keeps_its_logo_its_bibliography_and_its_buttons(configured):
    config, left_out = configured((JUPYTER_BOOK / "book_template/_config.yml").read_text("utf-8"))
    sphinx = config["sphinx"]["config"]
    assert (config["logo"], config["bibtex_bibfiles"]) == ("logo.png", ["references.bib"])
    assert {"sphinxcontrib.bibtex", "boardgames.site"} <= set(sphinx["extensions"])
    assert sphinx["html_context"]["about"]["issues"].endswith("/jupyter-book/issues/new")
    assert left_out == ["latex.latex_documents"]


def test_a_copy_of_jupyter_books_defaults_asks_for_nothing_but_its_way_to_run(configured):
    _config, left_out = configured((JUPYTER_BOOK / "default_config.yml").read_text("utf-8"))
    assert left_out == ["execute.execute_notebooks"]


def test_one_setting_of_a_group_leaves_the_others_as_they_were(configured, tmp_path):
    config, left_out = configured("""
execute: {timeout: 5}
sphinx:
  extra_extensions: [sphinx.ext.todo]
  local_extensions: {mine: ext}
  config: {html_css_files: [a.css]}
""")
    sphinx = config["sphinx"]["config"]
    assert (config["execute"]["timeout"], config["execute"]["execute_notebooks"]) == (5, "force")
    assert (sphinx["html_css_files"], sphinx["html_theme"], left_out) == (["a.css"], "boardgames", [])
    assert {"sphinx.ext.todo", "mine", "myst_nb"} <= set(sphinx["extensions"])
    assert config["sphinx"]["local_extensions"] == {"mine": str(tmp_path / "ext")}


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("launch_buttons: {colab_url: 'https://example.org'}", "launch_buttons.colab_url"),
        ("html: {comments: {hypothesis: true}}", "html.comments.hypothesis"),
        ("html: {analytics: {google_analytics_id: G-1}}", "html.analytics.google_analytics_id"),
        ("sphinx: {config: {html_theme: furo}}", "sphinx.config.html_theme"),
        ("logo: https://example.org/logo.png", "logo"),
        ("titel: Mine", "titel"),
    ],
)
def test_a_setting_that_cannot_be_honoured_is_named_and_changes_nothing(configured, text, name):
    assert configured(text) == (configured("")[0], [name])


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("title: [", "cannot be read as YAML"),
        ("- title", "must list settings by name"),
        ("html: {use_issues_button: true}", "needs repository.url"),
    ],
)
def test_a_faulty_config_says_what_is_wrong(configured, text, told):
    with pytest.raises(SystemExit, match=told):
        configured(text)


@pytest.mark.parametrize(
    "contents",
    [
        "format: jb-book\nroot: c\nparts: [{chapters: [{file: b.ipynb, sections: [{glob: more/*}]}]}]",
        "format: jb-book\nroot: c\nchapters: [{file: b, title: B}, {url: 'https://a.org'}, {glob: more/*}]",
        "format: jb-article\nroot: c.ipynb\nsections: [{file: text.md}, {file: b}, {glob: more/**}]",
        "root: c\nentries: [{file: b, entries: [{file: more/1}, {file: more/2}]}]",
    ],
)
def test_the_notebooks_come_in_the_order_of_any_kind_of_contents(contents, tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("unlisted.ipynb", "b.ipynb", "c.ipynb", "text.md", "more/2.ipynb", "more/1.ipynb"):
        (tmp_path / name).touch()
    (tmp_path / "_toc.yml").write_text(contents, "utf-8")
    assert [path.stem for path in notebooks_in_order(tmp_path)] == ["c", "b", "1", "2"]
