"""`haedal judge`: rule on one Sasakki play or claim."""

import argparse
import json
import sys

from haedal.text.reasons import cards_text
from host_sim.records.cards import Cards, read_cards
from host_sim.records.faults import Unreadable, quoted
from host_sim.records.house_rules import HouseRules, read_rule
from host_sim.records.judge import Ruling, judge
from host_sim.records.replay import sentence
from host_sim.records.source import tidy
from host_sim.records.vocabulary import means

_ACTIONS = {
    "play": "cards played in turn",
    "cha": "cards claimed as a cha",
    "kkori": "cards claimed as a kkori",
}
_ANYONE = {"en": "A player", "ko": "한 사람"}


def configure(parser: argparse.ArgumentParser) -> None:
    def add_cards(to: argparse._ActionsContainer, name: str, meaning: str) -> None:
        to.add_argument(f"--{name}", action="append", nargs="+", metavar="CARDS", help=meaning)

    add_cards(parser, "on", "the play on the table (for --kkori, the cha); leave it out for a lead")
    parser.add_argument("--as", dest="came_as", metavar="cha|kkori", help="that play was an interrupt")
    actions = parser.add_mutually_exclusive_group(required=True)
    for action, meaning in _ACTIONS.items():
        add_cards(actions, action, meaning)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help="a house rule")
    parser.add_argument("--json", action="store_true", help="print the ruling as JSON")
    parser.add_argument("--lang", choices=("en", "ko"), default="en", help="the language of a refusal")
    parser.epilog = (
        'Example: haedal judge --on "3 4 5" --play "9 9 9". Exit status: 0 legal, 1 not, 2 unreadable.'
    )


def run(arguments: argparse.Namespace) -> int:
    try:
        ruling = _ruling(arguments)
    except Unreadable as fault:
        if arguments.json:
            _print_json(None, fault.reason, fault.message)
        else:
            print(f"haedal: {fault.message}", file=sys.stderr)
        return fault.status
    refusal = ruling.refusal
    message = sentence(refusal, [_ANYONE[arguments.lang]], arguments.lang) if refusal else _approval(ruling)
    if arguments.json:
        _print_json(*ruling.verdict, message)
    else:
        print(f"Not legal: {message} ({refusal.reason})" if refusal else f"Legal: {message}")
    return 1 if refusal else 0


def _ruling(arguments: argparse.Namespace) -> Ruling:
    rules: HouseRules = {}
    for setting in arguments.rule:
        rules |= read_rule("sasakki", tidy(setting).replace("=", " ").split())
    action = next(action for action in _ACTIONS if getattr(arguments, action))
    return judge(action, _cards(arguments, action), _cards(arguments, "on"), _came_as(arguments), rules)


def _came_as(arguments: argparse.Namespace) -> str:
    if arguments.came_as is None:
        return ""
    for interrupt in ("cha", "kkori"):
        if means([tidy(arguments.came_as)], interrupt):
            return interrupt
    raise Unreadable(f"--as takes cha or kkori, not {quoted(arguments.came_as)}.")


def _cards(arguments: argparse.Namespace, option: str) -> Cards:
    given = getattr(arguments, option)
    if given and len(given) > 1:
        raise Unreadable(f"--{option} is given twice.")
    return read_cards(" ".join(given[0])) if given else ()


def _approval(ruling: Ruling) -> str:
    cards = cards_text(tuple(sorted(ruling.cards)))
    kind = "four of a kind" if ruling.kind == "four" else f"a {ruling.kind}".replace("-", " ")
    if ruling.top is None:
        return f"{cards} is {kind}, and may be led."
    top = cards_text(ruling.top.cards)
    return (
        f"{cards} is {kind} on {top}." if ruling.kind in _ACTIONS else f"{cards} is {kind}, and beats {top}."
    )


def _print_json(kind: str | None, reason: str | None, message: str) -> None:
    ruling = {"legal": reason is None, "kind": kind, "reason": reason, "message": message}
    print(json.dumps(ruling, ensure_ascii=False))
