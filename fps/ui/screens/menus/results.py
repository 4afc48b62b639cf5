"""The menu after a level: the statistics of a win, a death, or game over."""

from fps.session.progress.medals import count_secrets
from fps.ui.screens.menus.medal_panel import add_medal_panel
from fps.ui.screens.menus.menu import MenuItem, MenuScreen
from fps.ui.screens.menus.navigator import Navigator
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import ScreenHost
from fps.ui.wording import format_time

_REVEAL_INTERVAL = 0.28  # seconds between one statistic of a win and the next


class ResultsScreen(MenuScreen):
    closable = False

    def __init__(self, host: ScreenHost, navigator: Navigator) -> None:
        super().__init__(host, navigator)
        self._seconds = 0.0

    def build(self) -> None:
        world, status = self.world, self.world.state.status
        if status == "won":
            key = "menu.won_monument" if world.mode.needs_relics else "menu.won"
            title = self.tr(key), theme.TURQUOISE
            subtitle = self.host.wording.level_name(world)
        else:
            title = self.tr(f"menu.{status}"), theme.ORANGE
            subtitle = self._describe_death()
        revealed = self._count_revealed()
        stats = [
            (name, value if index < revealed else "")
            for index, (name, value) in enumerate(self._stats())
        ]
        items = [self._continue_item(), *self.in_game_items()]
        if status == "dead" and world.checkpoint:
            items.insert(1, self.restart_item())
        self.add_column(title, subtitle, items, stats)
        if status == "won" and revealed == len(stats):
            add_medal_panel(self)

    def animate(self, elapsed: float) -> None:
        before = self._count_revealed()
        self._seconds += elapsed
        revealed = self._count_revealed()
        if revealed > before:
            self.host.play_sound("tally_done" if revealed == len(self._stats()) else "tally_tick")
            self.host.invalidate()

    def _count_revealed(self) -> int:
        total = len(self._stats())
        won = self.world.state.status == "won"
        return min(int(self._seconds / _REVEAL_INTERVAL), total) if won else total

    def _stats(self) -> list[tuple[str, object]]:
        world, state, tally = self.world, self.world.state, self.world.state.tally
        if state.status == "dead":
            return [("lives", state.run.lives), *self.checkpoint_stats()]
        progress = self.host.session.progress
        stats: list[tuple[str, object]] = [
            ("time", format_time(progress.playthrough.level_time(state.tick))),
            ("kills", state.kills),
        ]
        if world.mode.is_endless:
            scores = progress.file.scores(world.level_id)
            best = max((score.wave for score in scores), default="-")
            unranked = [] if progress.playthrough.ranked else [("score", self.tr("menu.unranked"))]
            return [("wave", state.waves.number), *unranked, ("best_wave", best), *stats]
        if tally.shots:
            stats.append(("accuracy", f"{min(tally.hits / tally.shots, 1):.0%}"))
        stats.append(("damage", tally.damage_taken))
        if secrets := count_secrets(world):
            stats.append(("secrets", f"{tally.secrets} / {secrets}"))
        if world.level.reward and state.status == "won":
            stats.append(("reward", f"+{world.level.reward}"))
        return [*stats, ("money", world.player.money)]

    def _continue_item(self) -> MenuItem:
        session, world = self.host.session, self.world
        if world.state.status == "dead":
            return MenuItem("next_life", session.proceed)
        if world.state.status == "won" and session.next_level_id:
            return MenuItem("onward", self.navigator.open_intermission_shop)
        if world.state.status == "won" and session.campaign.level_number(world.level_id):
            return MenuItem("onward", self.navigator.play_ending)
        return MenuItem("restart" if world.level.kit else "again", session.start_again)

    def _describe_death(self) -> str:
        cause = self.world.state.killed_by
        if cause in (*self.world.tuning.enemies, "meteor"):
            return self.tr("menu.killed_by", enemy=self.host.wording.name_of(self.world, cause))
        if cause in self.world.tuning.weapons:
            return self.tr("menu.own_weapon", weapon=self.host.wording.name_of(self.world, cause))
        key = {"volcanic": "menu.burned", "sea": "menu.fell", "time": "menu.out_of_time"}.get(cause)
        return self.tr(key) if key else ""
