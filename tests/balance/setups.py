"""Sets up and measures single trials of the balance report."""

from msgspec.structs import replace

from fps.balance import sampling
from fps.balance.trials import field
from tests.arena import shipped


def setup_for(weapon="pistol", enemy=None, health=None, alt=False, **keys):
    """Return a shipped weapon with some keys changed, against a shipped enemy or the dummy."""
    tuning = shipped().tuning
    target = tuning.enemies[enemy] if enemy else field.DUMMY
    setup = field.trial_setup(tuning, tuning.weapons[weapon], alt).with_keys(**keys)
    return setup.with_target(replace(target, health=health or target.health))


def measured(trial):
    """Return a trial's measurements by the name of their measure."""
    (measurements,) = sampling.measure([trial])
    return {key.measure: measurement for key, measurement in measurements.items()}
