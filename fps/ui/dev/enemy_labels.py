"""The overlay's labels over the nearest enemies: their health, and what each is doing."""

from collections.abc import Iterator

from fps.core.geometry import UP, along
from fps.sim.combat import enemy_status
from fps.ui.dev import ai_state, collision_shapes
from fps.ui.hud.world_labels import WorldLabel
from fps.ui.toolkit import theme
from fps.ui.wording import Wording
from fps.view.scene import Scene

_MAX_LABELS = 8
_ALWAYS_LABELLED = 3  # this many of the nearest enemies have a label at any distance
_LABEL_REACH = 25.0  # metres within which the others have one
_STATE_COLOURS = {
    **dict.fromkeys(("still", "idle", "roaming"), theme.WHITE),
    **dict.fromkeys(("pursuing", "climbing", "standing_off", "backing_off"), theme.TURQUOISE),
    "stunned": theme.MUTED,
    "winding_up": theme.BRASS,
    "striking": theme.ORANGE,
}


def list_labels(scene: Scene, wording: Wording) -> Iterator[WorldLabel]:
    world, eye, tr = scene.world, scene.camera, wording.text
    enemies, modes = (
        world.enemies,
        {flight.id: flight.mode for flight in world.state.flyer_states},
    )
    rows = collision_shapes.find_nearest_ahead(
        enemies.at, eye.xy, eye.yaw, eye.lens.get_hfov() / 2, _MAX_LABELS
    )
    metres = abs(enemies.at - world.player.at)
    close = [row for row in rows[_ALWAYS_LABELLED:] if metres[row] < _LABEL_REACH]
    rows = rows[:_ALWAYS_LABELLED] + close
    for row in dict.fromkeys([*enemies.bosses[:_MAX_LABELS], *rows]):
        (enemy_id, kind, _), spec = enemies.identity(row), enemies.spec(row)
        state = ai_state.describe_state(world, row)
        details = [tr("hud.distance", metres=round(metres[row])), tr(f"overlay.{state}")]
        statuses = enemy_status.seconds_left(world, row)
        details += [f"{kind} {left:.1f}" for kind, left in statuses.items()]
        if world.space.is_screened(world.eye, enemies.centre(row)):
            details.append(tr(f"overlay.{ai_state.hiding_place(world, enemies.z.item(row))}"))
        if enemy_id in modes:
            details.append(tr(f"overlay.flight_{modes[enemy_id]}"))
        if boss_state := world.state.boss_state(enemy_id):
            details.append(tr(f"overlay.duel_{boss_state.mode}", phase=boss_state.phase + 1))
        text = f"#{enemy_id} {kind}  {enemies.health[row]}/{spec.health}", " · ".join(details)
        # The head of a tall enemy close by is above the window, so its label moves down.
        feet = scene.enemies.position(row)
        places = (along(feet, UP, spec.height * fraction) for fraction in (1, 0.75, 0.5, 0.25))
        position = next((at for at in places if (eye.project(at) or (0, 1))[1] < 0.7), feet)
        yield WorldLabel(enemy_id, position, text, _STATE_COLOURS[state])
