"""Sasakki, following play: every play and pass is entered, and the device rules on each claim."""

from haedal.rules import events
from haedal.rules.sasakki.cards import RANKS, rank_of, red_tens
from haedal.rules.sasakki.combinations import Play
from host_sim.demo.sasakki import Claim, SasakkiMatch
from host_sim.demo.sasakki_hands import Cards
from host_sim.demo.stage import CLEAR_OF_RACE_MS, SAVING_MS, Moves

_SLIP = 0.02


class FollowedMatch(SasakkiMatch):
    WAY = 1

    def enter_play(self, seat: int, play: Play, top: Play | None, is_first: bool) -> Moves:
        stage = self.stage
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

    def enter_pass(self) -> Moves:
        with self.stage.task("follow_answer"):
            yield from self.stage.choose("pass")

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
        self.grant(claim)
        with stage.task("follow_interrupt"):
            if on_turn:  # their button would only begin their turn
                yield from stage.choose(claim.kind)
                if stage.screen == "seats":
                    yield from stage.press(claim.seat)
            else:
                yield from stage.press(claim.seat)
                yield from stage.choose("stands")
        yield from self._complete(claim.cards)

    def false_claim(self, claim: Claim) -> Moves:
        yield from self.stage.pause(CLEAR_OF_RACE_MS)
        self.say_claim("claim-hasty", claim)
        yield from self.stage.press(claim.seat)
        yield from self._refuse(claim)

    def rival_claims(self, false: Claim, true: Claim) -> Moves:
        yield from self.stage.pause(CLEAR_OF_RACE_MS)
        yield from self.race("rivals", true, false.seat, true.seat)
        yield from self._refuse(false)
        self.grant(true, "claim-next")
        yield from self.stage.choose("stands")
        yield from self._complete(true.cards)

    def _refuse(self, claim: Claim) -> Moves:
        yield from self.stage.choose("other", *(RANKS[rank_of(one)] for one in claim.cards), "done")
        self.say_claim("claim-false", claim)
        yield from self.stage.choose("ok")

    def late_claim(self, claim: Claim) -> Moves:
        stage, next_seat = self.stage, self.deal.turn
        assert next_seat is not None
        yield from stage.pause(CLEAR_OF_RACE_MS)
        self.happen(events.BEGIN, next_seat)
        stage.say("begins", next_seat)
        yield from stage.press(next_seat)
        yield from stage.pause(CLEAR_OF_RACE_MS)
        self.say_claim("too-late", claim)
        yield from stage.press(claim.seat)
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
