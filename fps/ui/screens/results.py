"""The screen after a level: its tally, a death, or the game's end."""

from fps.ui.screens.menus import Choice, Menu
from fps.ui.toolkit import theme
from fps.ui.toolkit.stack import Desk
from fps.ui.wording import clock

_COUNT_TIME = 0.28  # between one line of the tally and the next


class Ending(Menu):
    closable = False

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._seconds = 0.0

    def build(self) -> None:
        world, state = self.world, self.world.state
        title, subtitle = (self.text(f"menu.{state.status}"), theme.MOLTEN), self._cause()
        if state.status == "won":
            line = "menu.won_monument" if world.level.goal == "monument" else "menu.won"
            title, subtitle = (self.text(line), theme.TURQUOISE), self.desk.wording.level(world)
        counted = self._counted()
        facts = [
            (line, value if n < counted else "") for n, (line, value) in enumerate(self._facts())
        ]
        self.column(title, subtitle, [self._onward(), *self.usual_choices()], facts)

    def animate(self, elapsed: float) -> None:
        before = self._counted()
        self._seconds += elapsed
        if self._counted() > before:
            self.desk.sound("tally_done" if self._counted() == len(self._facts()) else "tally_tick")
            self.desk.touch()

    def _counted(self) -> int:
        whole = len(self._facts())
        won = self.world.state.status == "won"
        return min(int(self._seconds / _COUNT_TIME), whole) if won else whole

    def _facts(self) -> list[tuple[str, object]]:
        world, state, tally = self.world, self.world.state, self.world.state.tally
        if state.status == "dead":
            return [("lives", state.run.lives)]
        facts: list[tuple[str, object]] = [("time", clock(state.tick)), ("kills", state.kills)]
        if world.level.horde:
            progress = self.desk.session.progress
            scores = progress.record.scores(world.level_id)
            best = max((score.wave for score in scores), default="-")
            unranked = (
                [] if progress.playthrough.ranked else [("score", self.text("menu.unranked"))]
            )
            return [("wave", state.waves.number), *unranked, ("best_wave", best), *facts]
        if tally.shots:
            facts.append(("accuracy", f"{min(tally.hits / tally.shots, 1):.0%}"))
        facts.append(("damage", tally.damage_taken))
        if secrets := sum(placed.secret for placed in world.level.place):
            facts.append(("secrets", f"{tally.secrets} / {secrets}"))
        if world.level.reward and state.status == "won":
            facts.append(("reward", f"+{world.level.reward}"))
        return [*facts, ("money", world.player.money)]

    def _onward(self) -> Choice:
        session, flow, world = self.desk.session, self.desk.flow, self.world
        if world.state.status == "dead":
            return Choice("next_life", session.proceed)
        if world.state.status == "won" and session.following_level:
            return Choice("onward", flow.shop)
        if world.state.status == "won" and world.level_id == world.tuning.rules.campaign.levels[-1]:
            return Choice("onward", flow.ending)
        return Choice("restart" if world.level.kit else "again", session.start_again)

    def _cause(self) -> str:
        cause = self.world.state.killed_by
        if cause in (*self.world.tuning.enemies, "meteor"):
            return self.text("menu.killed_by", enemy=self.desk.wording.thing(self.world, cause))
        line = {"volcanic": "menu.burned", "time": "menu.out_of_time"}.get(cause)
        return self.text(line) if line else ""
