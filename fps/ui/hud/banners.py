"""A boss's bar, and the large words for what begins: a level, a wave, a boss, a phase."""

from fps.core.units import TICK
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Bar, Label, box, group, panel
from fps.ui.wording import Wording
from fps.view.camera import eased
from fps.view.render.gpu import Node, show

_WIDTH, _SHOWN = 560, 3.2


class BossBar:
    def __init__(self, top: Node, wording: Wording) -> None:
        self._wording = wording
        self._panel = panel(top, -_WIDTH / 2, -128, _WIDTH, 52)
        self._name = Label(self._panel, 14, 28, 20, title=True, room=280)
        self._health = Label(self._panel, _WIDTH - 14, 28, 17, align="right", room=230)
        self._bar = Bar(self._panel, 14, 9, _WIDTH - 28, 11, theme.MOLTEN)
        self._notches = group(self._panel)
        self.reset()

    def reset(self) -> None:
        self._kind, self._trail = "", 1.0

    def draw(self, world: World, elapsed: float) -> None:
        enemies = world.enemies
        show(self._panel, enemies.bosses)
        if not enemies.bosses:
            return
        row = enemies.bosses[0]
        spec, (enemy_id, kind, _), health = (
            enemies.spec(row),
            enemies.identity(row),
            enemies.health[row],
        )
        if kind != self._kind and spec.boss:
            self._kind, self._trail = kind, health / spec.health
            self._notches.node().remove_all_children()
            for share in spec.boss.phases:
                box(self._notches, 13 + share * (_WIDTH - 28), 7, 2, 15, theme.INK)
        duel = world.state.duel(enemy_id)
        self._trail = eased(self._trail, health / spec.health, 3, elapsed)
        self._name.set(self._wording.thing(world, kind))
        if duel and duel.mode == "stunned":
            self._health.set(self._wording.text("hud.stunned"), theme.BRASS)
        else:
            self._health.set(f"{health} / {spec.health}", theme.PAPER)
        self._bar.set(health / spec.health, self._trail)


class Banner:
    """It goes by the game's ticks. For a level's first seconds it has the level's name."""

    def __init__(self, above_middle: Node, wording: Wording) -> None:
        self._wording = wording
        self._label = Label(above_middle, 0, 10, 44, align="centre", title=True)
        self.reset()

    def reset(self) -> None:
        self._words, self._colour, self._tick = "", theme.PAPER, 0

    def hear(self, event: events.Event, world: World) -> None:
        text = self._wording.text
        match event:
            case events.BossArrived(kind=kind):
                self._words, self._colour = self._wording.thing(world, kind), theme.MOLTEN
            case events.BossPhase():
                self._words, self._colour = text("banner.phase"), theme.MOLTEN
            case events.SealBroken():
                self._words, self._colour = text("banner.seal"), theme.TURQUOISE
            case events.WaveStarted(number) if event.tick:
                self._words, self._colour = text("banner.wave", number=number), theme.MOLTEN
            case events.WaveCleared(number) if world.level.horde:
                self._words, self._colour = text("banner.cleared", number=number), theme.TURQUOISE
            case _:
                return
        self._tick = event.tick

    def draw(self, world: World) -> None:
        left = _SHOWN - (world.state.tick - self._tick) * TICK
        show(self._label.node, left > 0)
        if left > 0:
            words = self._words or self._wording.level(world)
            self._label.set(words, theme.faded(self._colour, min(left, 1)))
