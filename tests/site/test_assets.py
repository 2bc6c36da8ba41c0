from boardgames.site.assets import BUILT, bundle, bundle_all, script, widget_files


def test_the_widgets_bundle_is_up_to_date():
    for name, fresh in bundle_all(widget_files()).items():
        assert (BUILT / name).read_bytes() == fresh.content, "Run `make book`, and commit the result."


def test_the_bundler_lowers_syntax_that_the_oldest_browsers_cannot_read(tmp_path):
    (entry := tmp_path / "new.js").write_text("{ using held = open(); held.read(); }", "utf-8")
    assert b"using " not in bundle(script(entry))


def test_a_constant_may_be_longer_than_any_command_line(tmp_path):
    (entry := tmp_path / "long.js").write_text("console.log(FILES)", "utf-8")
    assert b"x" * 200_000 in bundle(script(entry, FILES="x" * 200_000))
