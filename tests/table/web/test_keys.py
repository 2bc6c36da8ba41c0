import re

from boardgames.site.assets import PACKAGE
from boardgames.table.storage import keys

SCRIPT = PACKAGE / "table/web/keys.js"


def test_the_scripts_spell_their_keys_in_one_file_and_as_python_does():
    spelt = dict(re.findall(r"const (\w+) = `\$\{EVERYTHING\}([^`]*)`", SCRIPT.read_text("utf-8")))
    in_python = {name: getattr(keys, name) for name in ("PLACES", "SHELVES", "JOURNALS", "CODE", "THEME")}
    in_python |= {"LANGUAGE": keys.LANGUAGE, "LANGUAGE_OFFERED": keys.OFFERED, "SOLVED": keys.solved("").key}
    in_python |= {"CODE_SET_ASIDE": keys.OTHER_CODE, "STARS": keys.stars(3, "").key.removesuffix("3/")}
    assert {name: keys.EVERYTHING + spelt[name] for name in in_python} == in_python
    others = (path for path in PACKAGE.rglob("*.js") if path != SCRIPT and path.parent.name != "built")
    assert [
        path.name for path in others if re.search(r'"boardgames/|\{EVERYTHING\}', path.read_text("utf-8"))
    ] == []
