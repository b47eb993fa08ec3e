"""Sasakki, following play: every play and pass is entered, and the device rules on each claim."""

from collections.abc import Mapping

from haedal.rules import events
from haedal.rules.sasakki.cards import RANKS, rank_of, red_tens
from haedal.rules.sasakki.combinations import Play
from host_sim.demo.sasakki import Claim, SasakkiMatch
from host_sim.demo.sasakki_hands import Cards, answer_to
from host_sim.demo.stage import CLEAR_OF_RACE_MS, SAVING_MS, Linger, Moves, Stage

_SLIP, _HASTY_PASS, _OVERRULED = 0.02, 0.15, 0.3


class FollowedMatch(SasakkiMatch):
    WAY = 1

    def __init__(self, stage: Stage, rules: Mapping[str, int | str]) -> None:
        super().__init__(stage, rules)
        self._passes = 0  # made at the table, and not entered yet

    def enter_play(self, seat: int, play: Play, top: Play | None, is_first: bool) -> Moves:
        stage = self.stage
        yield from self._enter_passes(seat)
        if top and stage.chance(_SLIP):
            yield from self._pass_by_mistake(seat)
        in_answer = top is not None and not play.is_bomb
        with stage.task("follow_answer" if in_answer else "follow_lead"):
            if is_first:
                yield from stage.press(seat)
            yield from stage.choose(*([RANKS[play.rank]] if in_answer else _spelling(play)))
        yield from self._complete(play.cards)

    def _pass_by_mistake(self, seat: int) -> Moves:
        stage, caption = self.stage, self.stage.caption
        stage.say("undo-pass", seat)
        yield from stage.choose("pass")
        yield from stage.undo()
        stage.caption = caption

    def enter_black_pig(self, seat: int) -> Moves:
        yield from self.stage.press(seat)
        yield from self.stage.choose("stands")
        yield from self._complete(())

    def enter_pass(self) -> Moves:
        self._passes += 1
        if self.deal.leading:
            yield from self._enter_passes(None)
        else:
            yield Linger()

    def _enter_passes(self, until: int | None) -> Moves:
        """A run of passes is one input: the player who plays next, or "All pass"."""
        passes, self._passes = self._passes, 0
        if passes:
            with self.stage.task("follow_answer" if passes == 1 else "follow_passes"):
                way = "all-pass" if until is None else f"seat{until + 1}"
                yield from self.stage.choose("pass" if passes == 1 else way)

    def _complete(self, cards: Cards) -> Moves:
        stage = self.stage
        if stage.screen == "sasakki.tens":
            yield from stage.choose(f"red{red_tens(cards)}")
        if self.game.deal:
            deal = self.on_device.deal
            held = [len(hand) for hand in self.hands]
            stage.agree("cards left and turn", deal and (deal.left, deal.turn), (held, self.deal.turn))

    def true_claim(self, claim: Claim) -> Moves:
        stage, on_turn = self.stage, claim.seat == self.deal.turn
        yield from stage.pause(CLEAR_OF_RACE_MS)
        if (
            not on_turn
            and self.deal.to_beat
            and self.rules["window"] == "next-turn"
            and stage.chance(_HASTY_PASS)
        ):
            yield from self._close_call(claim)
            return
        by_screen = on_turn and self.allows((events.BEGIN, claim.seat))  # their button would begin their turn
        self.grant(claim)
        with stage.task("follow_interrupt"):
            yield from stage.choose(claim.kind) if by_screen else stage.press(claim.seat)
            if stage.screen != "sasakki.follow" and stage.screen != "sasakki.tens":
                yield from stage.press(claim.seat) if by_screen else self._stand(claim)
        yield from self._complete(claim.cards)

    def _stand(self, claim: Claim) -> Moves:
        stage = self.stage
        stage.agree("whose claim may stand", stage.offers("stands") and stage.heads(claim.seat), True)
        yield from stage.choose("stands")

    def _close_call(self, claim: Claim) -> Moves:
        stage = self.stage
        self.say_claim("close-call", claim)
        yield from stage.choose_and_press("pass", claim.seat)
        yield from stage.choose("call-first")
        self.grant(claim)
        yield from self._stand(claim)
        yield from self._complete(claim.cards)

    def false_claim(self, claim: Claim) -> Moves:
        yield from self.stage.pause(CLEAR_OF_RACE_MS)
        self.say_claim("claim-hasty", claim)
        yield from self.stage.press(claim.seat)
        yield from self._refuse(claim)

    def rival_claims(self, false: Claim, true: Claim) -> Moves:
        yield from self.stage.pause(CLEAR_OF_RACE_MS)
        yield from self.race("rivals", true, false.seat, true.seat, self.close_gap())
        yield from self._refuse(false)
        self.grant(true, "claim-next")
        yield from self._stand(true)
        yield from self._complete(true.cards)

    def _refuse(self, claim: Claim) -> Moves:
        yield from self.stage.choose("other", *(RANKS[rank_of(one)] for one in claim.cards), "done")
        under = self.deal.under
        self.fall(claim, "late" if under and answer_to(under, claim.cards) else "false")
        yield from self.stage.choose("ok")

    def late_claim(self, claim: Claim) -> Moves:
        stage, next_seat = self.stage, self.deal.turn
        assert next_seat is not None
        yield from stage.pause(CLEAR_OF_RACE_MS)
        stage.say("begins", next_seat)
        yield from stage.press(next_seat)
        yield from stage.pause(CLEAR_OF_RACE_MS)
        self.say_claim("too-late", claim)
        yield from stage.press(claim.seat)
        if stage.chance(_OVERRULED):
            self.read_verdict(claim, "too-late")
            self.grant(claim, "overruled")
            yield from stage.choose("overrule")
            yield from self._complete(claim.cards)
        else:
            self.happen(events.BEGIN, next_seat)
            self.fall(claim, "late")
            yield from stage.choose("ok")

    def slow_claim(self, claim: Claim, stands: bool) -> Moves:
        stage, deal = self.stage, self.deal
        yield from self._enter_passes(deal.turn)
        if claim.seat == deal.turn and not stands:  # their button would be about their own turn
            return
        yield from stage.pause(CLEAR_OF_RACE_MS)
        self.say_claim("claim-slow", claim)
        yield from stage.press(claim.seat)
        if deal.top is not claim.top and stage.offers("earlier"):
            yield from stage.choose("earlier")
        if stands:
            self.grant(claim)
            if stage.screen == "sasakki.ruling":
                yield from self._stand(claim)
            yield from self._complete(claim.cards)
        else:
            self.fall(claim, "late")
            yield from stage.choose("ok")

    def score(self) -> Moves:
        self.say_points()
        yield from self.stage.pause(SAVING_MS)
        yield from self.stage.choose("continue")


def _spelling(play: Play) -> list[str]:
    """The controls that enter a lead or a bomb."""
    low, high = RANKS[play.rank], RANKS[rank_of(play.cards[-1])]
    return {
        "single": [low],
        "pair": ["pair", low],
        "straight": ["straight", low, high],
        "double-straight": ["double", low, high],
        "triple": ["bomb", low],
        "four": ["bomb", "four", low],
    }.get(play.kind, ["bomb", play.kind])
