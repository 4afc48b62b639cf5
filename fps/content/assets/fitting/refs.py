"""Says which file each weapon, enemy, item and prop is drawn from, and how it is fitted."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from fps.content.assets import asset_files
from fps.content.assets.asset_files import AssetFile
from fps.content.assets.imported_models import original_of
from fps.content.assets.models import load_model_data
from fps.content.schema.enemies import Enemy
from fps.content.schema.items import Item
from fps.content.schema.model_fit import ModelFit
from fps.content.schema.props import Prop
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.core.geometry import Vector
from fps.core.units import CELL

# "shipped" is drawn as it is. A "held" weapon is in the player's hands, and a "loose" one is not.
Role = Literal["shipped", "enemy", "boss", "prop", "item", "drone", "held", "loose"]
BARE_HANDS, _PLACEHOLDER = "fists", "crate"
# The boxes that things are fitted into, in metres: their width, length and height.
_ITEM_ROOM, _DRONE_ROOM = (0.5, 0.5, 0.5), (0.8, 0.8, 0.6)
_HELD_ROOM, _LOOSE_ROOM = (0.17, 0.62, 0.22), (0.4, 0.7, 0.4)
_TALLEST_PROP = 6.0  # metres
_LONGEST_ENEMY = 12  # times its height
_DIGITS = 4  # of a length from which `scale` has been divided out again


@dataclass(frozen=True)
class ModelRef:
    """A model as one thing uses it. Equal ones look the same, so it can be a cache's key."""

    file: AssetFile
    role: Role = "shipped"
    room: Vector = _ITEM_ROOM
    size: float | None = None  # this and those below are as in `ModelFit`
    offset: Vector = (0.0, 0.0, 0.0)
    facing: float | None = None
    pitch: float = 0.0
    roll: float = 0.0
    as_modelled: bool = False
    clips: tuple[tuple[str, str], ...] = ()
    weak_point: tuple[Vector, float] | None = None  # an enemy's, with its radius

    @property
    def is_imported(self) -> bool:
        return self.role != "shipped"

    @property
    def stands(self) -> bool:
        """It is on the floor. Any other is centred on its origin, or held."""
        return self.role in ("enemy", "boss", "prop")


AnyModel: TypeAlias = ModelRef | str


def as_ref(model: AnyModel) -> ModelRef:
    """A name is of a model that the game uses by itself. What replaces it takes up its space."""
    if isinstance(model, ModelRef):
        return model
    ref = _fitted(model, "item", _ITEM_ROOM, None)
    if not ref.is_imported or model not in asset_files.shipped().models:
        return ref
    (width, length, height), (x, y, z) = _shipped_box(model)
    return replace(ref, role="prop", room=(width, length, height), offset=(x, y, z - height / 2))


def enemy_model(spec: Enemy) -> ModelRef:
    """The model is fitted as if `scale` were 1, since each instance is scaled as it is drawn."""

    def unscaled(metres: float) -> float:
        return round(metres / spec.scale, _DIGITS)

    height = unscaled(spec.height)
    room = _LONGEST_ENEMY * height, _LONGEST_ENEMY * height, height
    ref = _fitted(spec.model, "boss" if spec.boss else "enemy", room, spec.model_fit)
    if not ref.is_imported:
        return ref
    x, y, z = map(unscaled, spec.weak_point.at)
    return replace(ref, weak_point=((x, y, z), unscaled(min(spec.weak_point.radii))))


def far_model(near: ModelRef) -> ModelRef:
    """Return an enemy's mesh for long range. Only a shipped one has a file for that."""
    far = asset_files.shipped().models.get(f"{near.file.path.stem}_far")
    return ModelRef(far) if far and not near.is_imported else near


def prop_model(spec: Prop) -> ModelRef:
    first, last = min(spec.legs) * CELL, max(spec.legs) * CELL
    back, front = min(spec.rows) * CELL, max(spec.rows) * CELL
    width, depth = last - first + spec.width, front - back + (spec.depth or spec.width)
    room = width, depth, spec.top or _TALLEST_PROP
    ref = _fitted(spec.model, "prop", room, spec.model_fit)
    if not ref.is_imported or ref.as_modelled:
        return ref
    if spec.model in asset_files.shipped().models and spec.top is None:
        ref = replace(ref, room=(*room[:2], _shipped_box(spec.model)[0][2]))
    x, y, z = ref.offset
    return replace(ref, offset=(x + (first + last) / 2, y + (back + front) / 2, z))


def held_model(spec: Weapon | None) -> ModelRef:
    name, fit = (spec.model, spec.model_fit) if spec else (BARE_HANDS, None)
    ref = _fitted(name, "held", _HELD_ROOM, fit)
    if ref.is_imported or _shipped_twin(ref) or ref.file.path.stem == BARE_HANDS:
        return ref
    return ModelRef(_file(name), "held", _HELD_ROOM)  # a copy of a shipped model that is no weapon


def drone_model(spec: Item) -> ModelRef:
    return _fitted(spec.model, "drone", _DRONE_ROOM, spec.model_fit)


def item_model(tuning: Tuning, kind: str) -> ModelRef:
    """Return the model of a pickup, which is also its icon's."""
    if kind in tuning.weapons:
        return _loose_model(tuning.weapons[kind])
    if item := tuning.items.get(kind):
        return _fitted(item.model, "item", _DRONE_ROOM if item.ally else _ITEM_ROOM, item.model_fit)
    return as_ref(kind)


def _loose_model(spec: Weapon) -> ModelRef:
    name, held = f"{spec.model}_item", held_model(spec)
    twin = asset_files.current().models.get(name)
    if twin and not twin.is_shipped:
        return _fitted(name, "loose", _LOOSE_ROOM, None)
    if (original := original_of(held.file)) and (shipped := _shipped_twin(ModelRef(original))):
        return ModelRef(shipped)
    return replace(held, role="loose", room=_LOOSE_ROOM, offset=(0, 0, 0), as_modelled=False)


def _shipped_twin(weapon: ModelRef) -> AssetFile | None:
    return asset_files.shipped().models.get(f"{weapon.file.path.stem}_item")


def _fitted(name: str, role: Role, room: Vector, fit: ModelFit | None) -> ModelRef:
    file = _file(name)
    if fit is None and (original := original_of(file)):
        return ModelRef(original)
    fit = fit or ModelFit()
    turns, clips = (fit.facing, fit.pitch, fit.roll), tuple(fit.clips.items())
    return ModelRef(file, role, room, fit.size, fit.offset, *turns, fit.as_modelled, clips)


def _file(name: str) -> AssetFile:
    """A rewind may pass through an earlier tuning, whose model has since been renamed."""
    models = asset_files.current().models
    return models.get(name) or models[_PLACEHOLDER]


def _shipped_box(name: str) -> tuple[Vector, Vector]:
    """Return the size and the centre of a shipped model."""
    points = load_model_data(asset_files.shipped().models[name].path).positions
    low, high = points.min(axis=0).astype(float), points.max(axis=0).astype(float)
    return tuple((high - low).tolist()), tuple(((low + high) / 2).tolist())
