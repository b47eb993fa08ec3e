"""Sasakki, keeping score: the device hears only the claims and each deal's result."""

from haedal.rules import events
from haedal.rules.sasakki.cards import RANKS, rank_of
from haedal.rules.sasakki.combinations import Play
from host_sim.demo.sasakki import Claim, SasakkiMatch
from host_sim.demo.sasakki_hands import Cards, answer_to
from host_sim.demo.stage import CLEAR_OF_RACE_MS, SAVING_MS, Linger, Moves

_CONTESTED, _DOUBTED, _STRAIGHT_ON, _SLIP = 0.2, 0.6, 0.6, 0.15


class ScoredMatch(SasakkiMatch):
    def enter_play(self, seat: int, play: Play, top: Play | None, is_first: bool) -> Moves:
        yield Linger()

    def enter_pass(self) -> Moves:
        yield Linger()

    def true_claim(self, claim: Claim) -> Moves:
        stage, next_seat = self.stage, self.deal.turn
        afresh = stage.screen != "sasakki.claim"
        if afresh and next_seat is not None and next_seat != claim.seat and stage.chance(_CONTESTED):
            yield from self.race("race-won", claim, claim.seat, next_seat)
            self.grant(claim, "claim-checked")
            yield from self._check(claim)
        elif stage.chance(_DOUBTED):
            self.grant(claim, "claim-checked")
            yield from self._claim_and_check(claim)
        else:
            self.grant(claim)
            with stage.task("who_first"):
                yield from stage.press(claim.seat)
        yield from self._play_on(claim)

    def false_claim(self, claim: Claim) -> Moves:
        self.say_claim("claim-hasty", claim)
        yield from self._claim_and_check(claim)
        yield from self._refuse(claim)

    def rival_claims(self, false: Claim, true: Claim) -> Moves:
        yield from self._close_claim()
        yield from self.race("rivals", true, false.seat, true.seat)
        yield from self._check(false)
        yield from self._refuse(false)
        self.grant(true, "claim-next")
        yield from self._check(true)
        yield from self._play_on(true)

    def late_claim(self, claim: Claim) -> Moves:
        next_seat = self.deal.turn
        assert next_seat is not None
        yield from self._close_claim()
        yield from self.race("race-lost", claim, next_seat, claim.seat)
        self.happen(events.BEGIN, next_seat)
        self.say_claim("too-late", claim)
        yield from self._close_claim()

    def _claim_and_check(self, claim: Claim) -> Moves:
        on_single = len(claim.top.cards) <= 2
        with self.stage.task("check_claim" if on_single else "check_straight"):
            yield from self.stage.press(claim.seat)
            yield from self._check(claim)

    def _check(self, claim: Claim) -> Moves:
        stage = self.stage
        yield from stage.choose("check-" + claim.kind)
        if stage.reads("check.under-" + claim.kind):  # it may know already, from the claim before
            if len(claim.top.cards) > 2:
                yield from stage.choose("straight" if claim.kind == "cha" else "double")
            yield from stage.choose(*_ends(claim.top.cards))
        yield from stage.choose(*_ends(claim.cards))
        stage.agree("a claim stands", stage.offers("play-on"), bool(answer_to(claim.top, claim.cards)))

    def _refuse(self, claim: Claim) -> Moves:
        self.say_claim("claim-false", claim)
        yield from self.stage.choose("ok")

    def _play_on(self, claim: Claim) -> Moves:
        """Whoever holds the kkori need not wait for the cha to leave the screen."""
        top = self.deal.top
        others = [hand for seat, hand in enumerate(self.hands) if seat != claim.seat]
        tail = self.game.deal and top and top.invites and any(answer_to(top, hand) for hand in others)
        if tail and self.hands[claim.seat] and self.stage.chance(_STRAIGHT_ON):
            yield from self.stage.pause(CLEAR_OF_RACE_MS)
        else:
            yield from self._close_claim()

    def _close_claim(self) -> Moves:
        if self.stage.screen == "sasakki.claim":
            yield from self.stage.choose("play-on")

    def score(self) -> Moves:
        stage = self.stage
        stage.say("deal-over", names=self.names(self.deal.places))
        stopped = self.deal.stopper is not None
        task = "score_run_with_stop" if stopped else "score_run" if self.deal.run else "score_deal"
        with stage.task(task, self.declaring):
            yield from stage.choose("deal-over")
            yield from stage.press(*self.deal.places)
            if not self.deal.run:
                one, other = self.reds
                yield from stage.choose(f"seat{one + 1}", "both" if one == other else f"seat{other + 1}")
            self.say_points()
            yield from stage.choose("record")
        yield from stage.pause(SAVING_MS)
        if stage.chance(_SLIP):
            stage.say("undo-deal")
            yield from stage.undo()
            yield from stage.choose("redo")


def _ends(cards: Cards) -> list[str]:
    """The ranks that name these cards on the device: one, or a straight's two ends."""
    return [RANKS[rank] for rank in sorted({rank_of(min(cards)), rank_of(max(cards))})]
