"""`boardgames lab`, up to the moment at which JupyterLab would start."""

import json

import pytest
from jupyterlab.labapp import LabApp

from boardgames.__main__ import main


@pytest.fixture
def launched(monkeypatch, tmp_path, tmp_path_factory):
    given = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path_factory.mktemp("jupyter")))
    monkeypatch.setenv("JUPYTER_CONFIG_PATH", "")
    monkeypatch.setattr(LabApp, "launch_instance", given.extend)
    return given


@pytest.mark.parametrize(
    ("arguments", "folder"),
    [
        (["--port", "8899"], "my-notebooks"),
        (["--port=8899"], "my-notebooks"),
        (["--port", "8899", "mine"], "mine"),
        (["mine", "--port", "8899"], "mine"),
        (["--port=8899", "mine"], "mine"),
        (["--no-browser", "mine"], "mine"),
        (["-y", "--ip", "127.0.0.1", "mine", "--no-browser"], "mine"),
        (["--IdentityProvider.token", ""], "my-notebooks"),
        (["--ServerApp.base_url", "/book/", "--debug"], "my-notebooks"),
        (["--browser=firefox -P"], "my-notebooks"),
    ],
)
def test_an_option_and_its_value_go_to_jupyter_and_make_no_folder(arguments, folder, launched, tmp_path):
    main(["lab", *arguments])
    assert [path.name for path in tmp_path.iterdir()] == [folder]
    assert launched[0] == f"--ServerApp.root_dir={(tmp_path / folder).resolve()}"
    assert launched[2:] == [word for word in arguments if word != folder]


def test_a_folder_keeps_its_language_until_another_is_named(launched, tmp_path):
    def title():
        return json.loads((tmp_path / "mine" / "glossary.ipynb").read_bytes())["cells"][0]["source"]

    for options, wanted in (
        (["--language", "DE"], "# Glossar\n"),
        ([], "# Glossar\n"),
        (["--language=en"], "# Glossary"),
    ):
        main(["lab", *options, "mine"])
        assert "".join(title()).startswith(wanted)
    assert [option for option in launched if "language" in option] == []


def test_a_folder_that_looks_like_an_option_follows_two_dashes(launched, tmp_path):
    main(["lab", "--port", "8899", "--", "-odd"])
    assert (tmp_path / "-odd" / "index.ipynb").exists()
    assert launched[2:] == ["--port", "8899"]


@pytest.mark.parametrize("arguments", [["--help"], ["-h"], ["--port", "8899", "--help"]])
def test_help_says_where_the_options_go_and_copies_nothing(arguments, launched, tmp_path, capsys):
    with pytest.raises(SystemExit) as stop:
        main(["lab", *arguments])
    assert "--help-all" in capsys.readouterr().out
    assert (stop.value.code, launched, list(tmp_path.iterdir())) == (0, [], [])


@pytest.mark.parametrize("option", ["--help-all", "--version"])
def test_asking_jupyter_about_itself_copies_nothing(option, launched, tmp_path):
    main(["lab", option])
    assert (launched, list(tmp_path.iterdir())) == ([option], [])
