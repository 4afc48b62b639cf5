"""Decides which screen comes next.

This is the only module that knows every screen. The screens ask it for the next one through
`Navigator`.
"""

from collections.abc import Callable
from functools import partial

from fps.content.schema.manifest import Manifest
from fps.content.schema.story import CameraShot
from fps.sim.state.game_state import ItemStack
from fps.sim.world import World
from fps.storage.continue_saves import CampaignSave
from fps.ui.map.floor_plan import sea_of
from fps.ui.map.player_map import PlayerMap
from fps.ui.progress_guard import ProgressGuard
from fps.ui.screens.inventory import InventoryScreen
from fps.ui.screens.item_inspection import InspectionScreen
from fps.ui.screens.item_menu import ItemMenuScreen
from fps.ui.screens.level_map import MapScreen
from fps.ui.screens.menus.campaign_select import CampaignSelectScreen
from fps.ui.screens.menus.horde_scores import HordeScoresScreen
from fps.ui.screens.menus.level_select import LevelSelectScreen
from fps.ui.screens.menus.mods import ModsScreen
from fps.ui.screens.menus.new_game import NewGameScreen
from fps.ui.screens.menus.options import OptionsScreen
from fps.ui.screens.menus.pause import PauseScreen
from fps.ui.screens.menus.results import ResultsScreen
from fps.ui.screens.menus.save_load import SaveLoadScreen
from fps.ui.screens.menus.title import TitleScreen
from fps.ui.screens.perks import PerkScreen
from fps.ui.screens.shop import IntermissionShopScreen, ShopScreen
from fps.ui.screens.story.credits import CreditsScreen
from fps.ui.screens.story.cutscene import CutsceneScreen
from fps.ui.screens.story.level_intro import LevelIntroScreen
from fps.ui.screens.weapon_tuner import WeaponTunerScreen
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.stack import ScreenStack

_FIRST_LEVEL = "1"


class ScreenFlow:
    def __init__(self, stack: ScreenStack) -> None:
        self._stack = stack
        self._session = stack.session
        self.guard = ProgressGuard(stack)
        self._map: PlayerMap | None = None

    def open_by_name(self, name: str) -> None:
        """Close the screens, and open the one that a key or the console's `screen` names."""
        stack = self._stack
        factories: dict[str, Callable[[], Screen]] = {
            "pause": partial(PauseScreen, stack, self),
            "inventory": partial(InventoryScreen, stack, self._open_item_menu, self._open_perks),
            "map": partial(MapScreen, stack, self._map_of),
            "shop": partial(ShopScreen, stack),
            "options": partial(OptionsScreen, stack),
            "saves": partial(SaveLoadScreen, stack, self.guard.load),
            "workbench": partial(WeaponTunerScreen, stack),
        }
        stack.clear()
        if name == "title":
            self.show_title()
        elif name == "card":
            self._show_level_intro()
        elif name in factories:
            stack.push(factories[name]())
            stack.play_sound("ui_open")

    def open_map(self) -> None:
        self._stack.push(MapScreen(self._stack, self._map_of))

    def open_options(self) -> None:
        self._stack.push(OptionsScreen(self._stack))

    def open_mods(self) -> None:
        self._stack.push(ModsScreen(self._stack))

    def open_saves(self) -> None:
        self._stack.push(SaveLoadScreen(self._stack, self.guard.load))

    def open_level_select(self) -> None:
        def open_screen(campaign: CampaignSave) -> None:
            start = partial(self._start_campaign_at, campaign)
            self._stack.push(LevelSelectScreen(self._stack, campaign, start))

        self._choose_campaign("levels", open_screen)

    def open_horde_scores(self) -> None:
        self._stack.push(HordeScoresScreen(self._stack, self.start_level, self.guard.resume))

    def open_credits(self) -> None:
        shot = self._session.library.story.ending[-1]
        self._stack.push(CreditsScreen(self._stack, shot, self.show_title))

    def open_results(self) -> None:
        self._stack.push(ResultsScreen(self._stack, self))

    def open_intermission_shop(self) -> None:
        self._stack.push(IntermissionShopScreen(self._stack, self._start_next_level))

    def open_new_game(self) -> None:
        def open_screen(campaign: CampaignSave) -> None:
            begin = partial(self._play_intro, campaign)
            self._stack.push(NewGameScreen(self._stack, campaign, begin))

        def ask_first(campaign: CampaignSave) -> None:
            self.guard.replace_campaign(campaign, partial(open_screen, campaign))

        self._choose_campaign("new_game", ask_first)

    def show_title(self) -> None:
        if self._session.is_backdrop:
            self._switch_to(TitleScreen(self._stack, self))
        elif self._session.check_level(_FIRST_LEVEL):
            # The presenter calls this method again once the title's backdrop level has begun.
            self.guard.leave_game("leave", self._session.start_backdrop)

    def play_ending(self) -> None:
        story = self._session.campaign.story(self._session.library)

        def show_credits() -> None:
            shot = story.ending[-1] if story.ending else story.card
            self._switch_to(CreditsScreen(self._stack, shot, self.show_title, self._campaign_mod()))

        self._play_cutscene(story.ending, "ending", show_credits)

    def start_level(self, level: str) -> None:
        session = self._session
        if session.check_level(level):
            session.start(level, session.seed, session.preferences.current, from_menu=True)
            self._show_level_intro()
        elif session.is_backdrop:
            self.show_title()

    def _campaign_mod(self) -> Manifest | None:
        """A plain folder has no manifest, and goes by its campaign's name."""
        campaign = self._session.campaign
        if layers := self._session.library.campaign_layers(campaign.table):
            return layers[-1].manifest or Manifest(name=self._stack.wording.campaign_name(campaign))
        return None

    def _map_of(self, world: World) -> PlayerMap:
        if self._map is None or self._map.terrain is not world.terrain:
            self._map = PlayerMap(world)
        self._map.update(world, sea_of(self._session.library, world.level))
        return self._map

    def _open_item_menu(
        self, slot: int, position: complex, on_right_click: Callable[[complex], None]
    ) -> None:
        leads_to = self._open_inspection, self._open_perks
        self._stack.push(ItemMenuScreen(self._stack, slot, position, *leads_to, on_right_click))

    def _open_perks(self, slot: int) -> None:
        self._stack.push(PerkScreen(self._stack, slot))

    def _open_inspection(self, item: ItemStack) -> None:
        self._stack.push(InspectionScreen(self._stack, item))

    def _show_level_intro(self) -> None:
        self._switch_to(LevelIntroScreen(self._stack))

    def _choose_campaign(self, purpose: str, then: Callable[[CampaignSave], None]) -> None:
        campaigns = self._session.progress.campaigns
        if len(campaigns) > 1:
            self._stack.push(CampaignSelectScreen(self._stack, purpose, then))
        else:
            then(campaigns[0])

    def _play_intro(self, campaign: CampaignSave) -> None:
        """An intro is set in its campaign's first level. The title's backdrop is ours already."""
        session, level = self._session, campaign.reference(campaign.levels[0])
        shots = campaign.story(session.library).intro
        if shots and campaign.spec:
            if not session.check_level(level):
                return
            session.start_backdrop(level)
        self._play_cutscene(shots, "title", partial(self.start_level, level))

    def _play_cutscene(self, shots: list[CameraShot], music: str, then: Callable[[], None]) -> None:
        if shots:
            self._switch_to(CutsceneScreen(self._stack, shots, music, then))
        else:
            then()

    def _start_campaign_at(self, campaign: CampaignSave, level: str) -> None:
        self.guard.replace_campaign(campaign, partial(self.start_level, campaign.reference(level)))

    def _start_next_level(self) -> None:
        session, level = self._session, self._session.next_level_id
        if level and session.check_level(session.campaign.reference(level)):
            session.proceed()
            self._show_level_intro()

    def _switch_to(self, screen: Screen) -> None:
        self._stack.clear()
        self._stack.push(screen)
