from boardgames.site.assets import stale_widget_files


def test_the_widgets_bundle_is_up_to_date():
    assert list(stale_widget_files()) == [], "Run `make book`, and commit the result."
