import gc

from hypothesis import HealthCheck, settings

from boardgames.site import launcher

# Positions hold no cycles, and looking for them as often as usual takes an eighth of the tests' time.
gc.set_threshold(50_000, 20, 100)

launcher.skip_slow_import()

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
