import gc
import sys

from hypothesis import HealthCheck, settings

# Positions hold no cycles, and looking for them as often as usual takes an eighth of the tests' time.
gc.set_threshold(50_000, 20, 100)

sys.modules.setdefault("rfc3987_syntax", None)  # As `boardgames.launcher` does, for every worker.

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
