"""Shows one tutorial hint at a time, from when it is first needed until it is learnt."""

from fps.core.units import ticks
from fps.sim.entities import boss_deaths
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.tutorial.hint_rules import TutorialHint, list_hints
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.widgets import add_group, add_key_hints
from fps.ui.wording import WING_ACTIONS, Wording
from fps.view.render.gpu import Node

_TOTAL_TIME = 8.0  # seconds for which a hint is shown in all
_MIN_TIME = 1.5  # seconds before another hint may take its place
_CHECK_INTERVAL = ticks(0.1)
_PAD = 12  # of a strip, to the left of its origin
_BASELINE, _SIDE_WIDTH = 103, 294  # a hint shrinks to fit between the panels at the sides


class Hints:
    def __init__(self, foot: Node, canvas: Canvas, wording: Wording) -> None:
        self._node, self._canvas, self._wording = add_group(foot, 0, _BASELINE), canvas, wording
        # The hints that are not yet learnt, each with its seconds left on screen.
        self._pending = dict.fromkeys(list_hints(wording.text.lines["answer"]), _TOTAL_TIME)
        self.reset()

    def reset(self) -> None:
        """What the player has learnt stays learnt."""
        self._node.node().remove_all_children()
        self._current: TutorialHint | None = None
        self._last_shown: TutorialHint | None = None
        self._age = 0.0
        self._tick = -1

    def on_event(self, event: events.Event) -> None:
        """The bosses' hints share an event, which ends only the one that was last shown."""
        for hint in [hint for hint in self._pending if hint.learnt_by is type(event)]:
            if hint.learnt_by is not events.BossStunned or hint is self._last_shown:
                del self._pending[hint]

    def dismiss(self, name: str) -> None:
        """End a hint that is learnt by something that the game raises no event for."""
        self._pending = {hint: left for hint, left in self._pending.items() if hint.name != name}

    def update(self, world: World, elapsed: float) -> None:
        self._age += elapsed
        if self._current in self._pending:
            self._pending[self._current] -= elapsed
        if abs(world.state.tick - self._tick) < _CHECK_INTERVAL and self._tick >= 0:
            return
        self._tick = world.state.tick
        self._pending = {
            hint: time_left
            for hint, time_left in self._pending.items()
            if time_left > 0 and not hint.is_learnt(world)
        }
        if self._current in self._pending and self._age < _MIN_TIME:
            return
        due = (
            hint
            for hint in self._pending
            if (hint.anywhere or world.level.hints)
            and self._has_keys(hint)
            and hint.is_needed(world)
        )
        hint = None if boss_deaths.is_calm(world) else next(due, None)
        if hint != self._current:
            self._current, self._age = hint, 0.0
            self._node.node().remove_all_children()
            if hint:
                self._last_shown = hint
                text = self._wording.text.lines[hint.section][hint.name]
                entries = [(self._wording.action_keys(*hint.actions), text)]
                if hint.actions == WING_ACTIONS:
                    fire_key = self._wording.action_keys("wing_fire")
                    entries.append((fire_key, self._wording.text("action.fire")))
                half_width = _PAD - add_key_hints(self._node, 0, entries).get_x()
                self._node.set_scale(min((self._canvas.half_width - _SIDE_WIDTH) / half_width, 1))

    def _has_keys(self, hint: TutorialHint) -> bool:
        return not hint.actions or any(getattr(self._wording.keys, name) for name in hint.actions)
