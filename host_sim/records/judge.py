"""One Sasakki ruling, with no record around it."""

from dataclasses import dataclass
from itertools import product

from haedal.rules import new_game
from haedal.rules.game import Refusal
from haedal.rules.sasakki import combinations
from haedal.rules.sasakki.cards import HAND_SIZE
from haedal.rules.sasakki.combinations import Play
from haedal.rules.sasakki.deck import Deck
from haedal.text.reasons import cards_text
from host_sim.records.cards import Cards
from host_sim.records.faults import Unreadable
from host_sim.records.house_rules import HouseRules


@dataclass(frozen=True)
class Ruling:
    kind: str | None
    refusal: Refusal | None
    cards: Cards
    top: Play | None  # what the cards had to answer; None for a lead

    @property
    def verdict(self) -> tuple[str | None, str | None]:
        return self.kind, self.refusal.reason if self.refusal else None


def judge(
    action: str, cards: Cards, on: Cards = (), came_as: str = "", rules: HouseRules | None = None
) -> Ruling:
    """Rules on a "play", "cha" or "kkori". `came_as` names the interrupt that `on` was, if it was one.

    Tens may lack their colour, as long as every colouring that the deck allows is ruled alike.
    """
    rules = new_game("sasakki", rules).rules
    as_typed = _rule(action, cards, on, came_as, rules)
    coloured = [
        _rule(action, own, under, came_as, rules)
        for own, under in product(combinations.colourings(cards), combinations.colourings(on))
        if Deck().check(under + own) is None
    ]
    verdicts = {ruling.verdict for ruling in coloured}
    if len(verdicts) > 1:
        raise Unreadable("The colour of the tens decides this ruling. Write each as R10 or B10.")
    # The deck alone can settle a colour: beside the two red tens, a bare pair is black.
    return coloured[0] if coloured and as_typed.verdict not in verdicts else as_typed


def _rule(action: str, cards: Cards, on: Cards, came_as: str, rules: HouseRules) -> Ruling:
    top = _on_table(on, came_as, action)
    if action == "play":
        if came_as and rules["after-cha"] == "leads":
            top = None
        play = combinations.classify(cards, top)
        kind = play.kind if play else None
        refusal = combinations.check_play(cards, top, rules["bombs"])
    else:
        refusal = combinations.check_interrupt(action, cards, top)
        kind = None if refusal else action
    return Ruling(kind, refusal or _check_exist(cards, on), cards, top)


def _on_table(on: Cards, came_as: str, action: str) -> Play | None:
    if came_as:
        top = combinations.as_interrupt(on, came_as)
        if top is None:
            shapes = "a pair or a double straight" if came_as == "cha" else "a single or a straight"
            raise Unreadable(f"--as {came_as} needs {shapes} after --on.")
        return top
    if not on:
        return None
    top = (combinations.as_interrupt(on, "cha") if action == "kkori" else None) or combinations.classify(on)
    if top is None:
        raise Unreadable(f"{cards_text(on)} is not a combination, so it cannot be the play on the table.")
    return top


def _check_exist(cards: Cards, on: Cards) -> Refusal | None:
    for held in (on, cards):
        if len(held) > HAND_SIZE:
            return Refusal("impossible-cards", "too-many", seat=0, cards=held, count=HAND_SIZE)
    deck = Deck()
    refusal = deck.check(on)
    deck.show(on)
    return refusal or deck.check(cards)
