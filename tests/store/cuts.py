"""Cuts the power at a run's flash operations, and checks each flash that is left."""

from collections import Counter

from host_sim.flash import BLOCK, TEARS, PowerCut


class Loss(AssertionError):
    """Something that had been shown is not there after a cut."""


def each_tear_of_erases(index, is_erase):
    """Erases are few and dangerous, so they get every tear. The page programs take turns."""
    return TEARS if is_erase else (TEARS[index % len(TEARS)],)


def each_tear(index, is_erase):
    return TEARS


def _left_noise(story):
    return any(address < BLOCK and erase and tear == "noise" for _, address, erase, tear in story)


class Cuts:
    """`plans[d](index, is_erase)` gives the tears for an operation that comes after d earlier cuts.

    A cut is made in a copy of the flash, so one pass through the evening tries every operation.
    """

    def __init__(self, evening, switch_on, *plans):
        self._evening = evening
        self._switch_on = switch_on
        self._plans = plans
        self._kept = {}  # by step: the earlier matches that the run without cuts still has after it
        self._waiting = {}  # by step: each game's latest match as it begins
        self.made = Counter()  # by the number of cuts before it

    def run(self, flash):
        table = self._switch_on(flash)
        for step in range(len(self._evening.steps)):
            erases, waiting = flash.erases, table.latest_matches()
            wrecks = self._do(table, flash, step, 0)
            if flash.erases > erases:
                self._kept[step], self._waiting[step] = set(table.earlier_matches()), waiting
            for wreck, story in wrecks:
                self._recover(wreck, step, story)
        assert table.view() == self._evening.views[-1]
        assert not table.problems

    def _do(self, table, flash, step, depth, story=()):
        wrecks = []

        def cut_a_copy(address, page):
            index = flash.operations + (step if depth else 0)
            for tear in self._plans[depth](index, page is None):
                wreck = flash.copy()
                wreck.cut_after(0, tear, seed=self.made.total())
                self.made[depth] += 1
                try:
                    wreck.operate(address, page)
                except PowerCut:
                    wrecks.append((wreck, (*story, (step, address, page is None, tear))))

        flash.observer = cut_a_copy if depth < len(self._plans) else None
        table.do(*self._evening.steps[step])
        return wrecks

    def _recover(self, flash, step, story):
        operations = flash.operations
        table = self._switch_on(flash)
        view, views = table.view(), self._evening.views
        if view != views[step] and view != views[step + 1]:
            raise Loss(f"the match or the settings, after (step, address, erase, tear) {story}")
        assert flash.operations == operations, "starting up must not write"
        moved = story[0][0] in self._kept
        if moved:
            self._check_earlier(table, story)
        # An erase of the log that leaves noise cannot be told from damage.
        if not _left_noise(story):
            assert not table.problems, story
        assert flash.neighbours_intact(), story

        # The table plays on: the step again if it was lost, or else the next.
        step += view != views[step]
        if step == len(self._evening.steps):
            return
        erases = flash.erases
        for wreck, longer in self._do(table, flash, step, len(story), story):
            self._recover(wreck, step, longer)
        problems = list(table.problems)
        table = self._switch_on(flash)
        if table.view() != views[step + 1]:
            raise Loss(f"the step that followed {story}")
        if moved and flash.erases > erases:
            self._check_earlier(table, story)
        assert set(table.problems) <= set(problems), story

    def _as_left(self, number, story):
        """A match that waits may be played on later."""
        views = self._evening.views[: story[0][0] + 2]
        return next(shown for _, current, shown, _ in reversed(views) if current == number)

    def _check_earlier(self, table, story):
        found = table.earlier_matches()
        kept = self._kept[story[0][0]] - {table.view()[1]}
        if _left_noise(story):  # it is kept as a segment, which pushes out the oldest that does not wait
            waiting = self._waiting[story[0][0]]
            oldest = min(set(found) - waiting, default=table.view()[1])
            kept = {number for number in kept if number >= oldest or number in waiting}
        if not kept <= set(found) or any(found[number] != self._as_left(number, story) for number in found):
            raise Loss(f"an earlier match, after {story}")
