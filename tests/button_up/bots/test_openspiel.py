import pytest

from boardgames.button_up import ring_margins
from boardgames.button_up.bots import packed

pyspiel = pytest.importorskip("pyspiel")
adapter = pytest.importorskip("benchmarks.openspiel")
minimax = pytest.importorskip("open_spiel.python.algorithms.minimax")


@pytest.mark.parametrize("name", ["python_button_up", "python_button_up(ring=WWWRRRBBB)"])
def test_the_adapter_passes_openspiels_own_test(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=20, serialize=True, verbose=False)


def test_openspiel_finds_the_same_margins_on_both_kinds_of_state():
    for ring, margin in list(ring_margins().items())[::200]:
        game = pyspiel.load_game("python_button_up", {"ring": ring})
        assert minimax.alpha_beta_search(game)[0] == margin
        assert minimax.alpha_beta_search(game, adapter.QuickState(packed.pack(ring), 0))[0] == margin
