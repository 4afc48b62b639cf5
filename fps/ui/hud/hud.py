"""Everything that is drawn over the game while it is played."""

from fps.audio.cues import LOW_HEALTH
from fps.sim.entities import pickups
from fps.sim.player import shop, status
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.banners import Banner, BossBar
from fps.ui.hud.captions import Captions
from fps.ui.hud.compass import Compass
from fps.ui.hud.crosshair import Crosshair, Target
from fps.ui.hud.hints import Hints
from fps.ui.hud.player_bar import Arms, Vitals
from fps.ui.hud.range_meter import Meter
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, group, hint
from fps.ui.wording import Wording
from fps.view.camera import eased
from fps.view.scene import Scene


class Hud:
    def __init__(self, canvas: Canvas, world: World, wording: Wording) -> None:
        self._wording = wording
        self.node = node = group(canvas.root)
        self._meter = Meter(node, canvas, wording)
        self._centre, top = group(node), canvas.anchor(node, 0, 1)
        self._vitals = Vitals(canvas.anchor(node, -1, -1), world, wording)
        self._arms = Arms(canvas.anchor(node, 1, -1), wording)
        self._compass = Compass(
            canvas.anchor(node, -1, 1), top, canvas.anchor(node, 1, 1), world, wording
        )
        self._target = Target(self._centre, top, canvas, wording)
        self._crosshair = Crosshair(self._centre, canvas)
        self._boss, self._banner = (
            BossBar(top, wording),
            Banner(canvas.anchor(node, 0, 1 / 3), wording),
        )
        self._hints = Hints(canvas.anchor(node, 0, -1), wording)
        self.captions = Captions(canvas.anchor(node, 1, -1), wording)
        self._prompt, self._prompted = group(node), ("", "")
        self._flash, self._flash_colour = 0.0, theme.BLOOD
        self._shielded = False

    def hear(self, event: events.Event, world: World, time: float) -> None:
        self._crosshair.hear(event, time)
        self._banner.hear(event, world)
        self._hints.hear(event)
        self._meter.hear(event, world)
        match event:
            case events.Damage(damage=damage, shielded=shielded):
                self._flash = 0.5 + min(damage / 80, 0.5)
                self._shielded = 0 < shielded == damage
                self._flash_colour = theme.TURQUOISE if self._shielded else theme.BLOOD
            case events.Ablaze():
                self._flash, self._flash_colour = 1.0, theme.MOLTEN
            case (
                events.Resurrection()
                | events.HealthBoost()
                | events.SpeedBoost()
                | events.ItemUsed()
                | events.PowerUp()
            ):
                self._flash, self._flash_colour = 0.6, theme.TURQUOISE
                self._shielded = False

    def reset(self) -> None:
        """Drop what another game or moment left on screen."""
        self._flash = 0.0
        for part in (self._crosshair, self._target, self._boss, self._banner, self._hints):
            part.reset()
        self.captions.reset()

    def draw(self, scene: Scene, elapsed: float) -> None:
        world = scene.world
        self._vitals.draw(world)
        self._arms.draw(world)
        self._compass.draw(world, scene.eye)
        self._target.draw(scene, elapsed)
        self._crosshair.draw(scene)
        self._meter.draw(scene)
        self.captions.draw(scene.eye, elapsed)
        self._flash *= scene.settings.flashes
        self._draw_edge(scene, elapsed)
        self._draw_prompt(world)
        self._boss.draw(world, elapsed)
        self._banner.draw(world)
        self._hints.draw(world, elapsed)

    def _draw_edge(self, scene: Scene, elapsed: float) -> None:
        """Tint the screen's edge: briefly for a blow, and for as long as a danger lasts."""
        world, player = scene.world, scene.world.player
        colour, strength = self._flash_colour, self._flash
        self._flash = eased(self._flash, 0, 3.5, elapsed)
        if strength < 0.3 and status.BURNING in player.effects:
            colour, strength = theme.MOLTEN, 0.3
        elif strength < 0.4 and player.health <= LOW_HEALTH * world.tuning.player.body.health:
            colour, strength = theme.BLOOD, 0.4
        if strength > 0.06:
            scene.tint.show(colour[:3], strength, self._shielded and colour == theme.TURQUOISE)

    def _draw_prompt(self, world: World) -> None:
        wording, gun, prompt = self._wording, world.player.gun, ("", "")
        if item := pickups.prompted(world):
            prompt = (
                wording.key("interact"),
                wording.text("hud.take", item=wording.thing(world, item.kind))
                + (f" x {item.amount}" if item.amount > 1 else ""),
            )
        elif shop.trader_in_reach(world):
            prompt = wording.key("interact"), wording.text("hud.trade")
        elif gun and not gun.magazine + gun.reserve:
            prompt = "", wording.text("hud.no_rounds")
        if prompt != self._prompted:
            self._prompted = prompt
            self._prompt.node().remove_all_children()
            if prompt[1]:
                hint(self._prompt, -88, [prompt])
