"""The games, each with the way back to its match."""

from __future__ import annotations

from haedal import COMPUTER_PLAYERS
from haedal.games import hooks_of
from haedal.rules import GAMES
from haedal.screens.base import Screen
from haedal.store.state import PROGRESS
from haedal.ui.widgets import TARGET, places
from haedal.view.page import GAP
from haedal.view.style import BIG, GOLD, LEFT, NARROW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.ui.widgets import Choice
    from haedal.view.items import Box
    from haedal.view.page import Page

_TALL = 400  # a page taller than this has room for the otter at full size


class Home(Screen):
    """The first screen: starts or resumes a game, and leads to the dice, the season and the settings."""

    leads_to = "setup"
    _knocks = 0

    def seat(self, seat: int, at: int) -> None:
        from haedal.screens.self_test import knock

        self._knocks = knock(self.app, self._knocks, seat)

    def draw(self, page: Page) -> None:
        app = self.app
        has_all = app.store.state.bookmarks or page.height > _TALL  # with room for all, none ever moves
        names = ("learn", "season", "history", "settings") if has_all else ("learn", "settings")
        footer = [self.choice(name, app.open, name) for name in names]
        dice = self.choice("dice", app.open, "dice")
        if page.height > _TALL:
            footer.insert(-1, dice)
        for row in (footer[-2:], footer[:-2]) if page.is_narrow and len(footer) > 3 else (footer,):
            self.row(page, row)
        if COMPUTER_PLAYERS and app.board.has_players and page.is_narrow:
            self.row(page, [self._alone(page)])
        self._draw_heading(page, dice)
        for name, box in zip(GAMES, places(page.room, len(GAMES), 1 if page.is_narrow else 0, 150)):
            self._draw_game(page, name, box)

    def _draw_heading(self, page: Page, dice: Choice) -> None:
        from haedal.ui.tiles import picture  # here, so that it is unloaded under another screen

        title, right = self.text("home.title"), page.width - GAP
        if page.height > _TALL:
            picture(page, "logo", page.take(page.height // 7), 3)
            page.flow(title, GOLD, BIG)
        else:
            x, y, _, height = page.take(TARGET)
            page.sprite("logo", x, y + GAP)
            page.text(title, x + 62, y + 7, GOLD, BIG, LEFT)
            box = (right - 40, y, 40, height)
            page.surface(box)
            picture(page, "i-dice", box)
            page.control("dice", box, dice[2])
            page.footed += 1
            right -= 48
        charge = self.app.board.battery()
        if COMPUTER_PLAYERS and self.app.board.has_players and not page.is_narrow:
            width = 112 if charge is None else 56
            name, label, action = self._alone(page, charge is None)
            page.button(name, (right + GAP - width, GAP, width, TARGET), label, action)
            page.footed += 1
            right -= width + GAP
        if charge is not None:
            from haedal.ui.battery import WIDTH, draw_battery

            draw_battery(page, charge, right - WIDTH, 8, True)

    def _draw_game(self, page: Page, name: str, box: Box) -> None:
        """Its match has a button under it or, on a narrow page, beside it."""
        from haedal.ui.tiles import tile

        app, text, state, (x, y, width, height) = self.app, self.text, self.app.store.state, box
        game = hooks_of(name)  # not kept: under set-up the hooks would only take room
        mark = state.bookmarks.get(name)
        can_resume = mark and (mark is state.bookmark or mark.head or mark.redo)
        # All or none, so that the three pictures line up
        is_halved = any(one in state.bookmarks for one in GAMES) and not page.is_narrow
        if can_resume:
            box = (x, y, width - 84, height) if page.is_narrow else (x, y, width, height - 42)
        tile(
            page,
            (name, text("game." + name), (app.open, "setup", name)),
            box,
            game.icon,
            game.surface,
            2 if is_halved else 3,
            42 * (is_halved and not can_resume),
        )
        if mark and can_resume:
            progress = mark.memory.get(PROGRESS, (0, 0))
            number, count = progress or (0, 0)
            label = text("do.resume" if progress else "home.result")
            control = "resume" if mark is state.bookmark else "resume-" + name
            box = (x + width - 80, y, 80, height) if page.is_narrow else (x, y + height - 38, width, 38)
            if number:
                how_far = text("home." + name + (".of" if count else ""), number=number, count=count)
                if page.is_narrow or page.measure(how_far, NARROW) + 2 * GAP <= width:
                    label += "\n" + how_far
            page.button(control, box, label, (self._resume, name))
            page.likely = page.likely or (control if mark is state.bookmark else "")

    if COMPUTER_PLAYERS:

        def _alone(self, page: Page, is_roomy: bool = True) -> Choice:
            """It says so, and is the likely choice, if the latest match was played alone and waits."""
            mark = self.app.store.state.bookmark
            waits = mark and mark.game.endswith(".alone") and mark.head and mark.memory.get(PROGRESS) != ()
            page.likely = "alone" if waits else ""
            label = self.text("alone.resume" if waits and is_roomy else "do.alone")
            return "alone", label, (self.app.open, "alone.start")

    def _resume(self, game: str) -> None:
        if self.app.store.resume(game):
            self.app.show_match()


SCREEN = Home
