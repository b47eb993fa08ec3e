"""The keys that the firmware puts together at run time, from the tables that it takes their parts from."""

from haedal.games import hooks_of
from haedal.hardware import MENU_KEYS, ROW_KEYS, SEAT_KEYS
from haedal.players import LEVELS
from haedal.rules import GAMES, game_class
from haedal.rules.die import FACES
from haedal.rules.horror.table import PURGES, SPIRITS
from haedal.rules.sasakki import combinations, scoring
from haedal.screens import clock, dice, settings

MOVES = ("moves", "joins", "returns", "takes")
INTERRUPTS = ("cha", "kkori")
OUTCOMES = {scoring.outcome((0, 1, 2, 3, one, other, 1)) for one in range(4) for other in range(4)}


def each(form, values):
    return [form.format(value) for value in values]


def of_the_device():
    yield from each("name.{}", range(4))
    yield from each("key.{}", SEAT_KEYS + MENU_KEYS + ROW_KEYS)
    yield from each("settings.view-{}", range(3))
    yield from each("settings.{}", dict(settings._VALUES))
    for problem in ("damaged", "newer", "cannot-save", "crowded"):
        yield from (f"problem.{problem}", f"problem.{problem}.more")
    yield from each("setup.{}", ("way", "count", "rules"))
    yield from each("battery.{}.more", ("low", "empty"))
    yield from each("rota.{}", range(2))
    yield from each("clock.{}", [part for part, _, _ in clock._PARTS]) + ["settings.clock", "do.learn"]
    yield from each("do.{}", [*dict(dice._DICE.values()), *FACES])


def of_every_game():
    for name in GAMES:
        game, hooks = game_class(name), hooks_of(name)
        yield f"game.{name}"
        yield from each("do.{}", hooks.starts)
        for way in hooks.ways:
            yield from (f"way.{way}", f"way.{way}.more")
        yield from each("help.{}", hooks.topics)
        if hasattr(game, "TALLIES"):
            yield from (f"sheet.{name}", f"story.{name}", *each("tally.{}", game.TALLIES))
        rules = {rule: values for rule, _, values in game.HOUSE_RULES}
        yield from each("goal.{}", rules.get("until", [name]))
        for rule, values in rules.items():
            if rule != "limit":
                yield f"rule.{rule}"
            for value in () if isinstance(values, range) else values:
                yield f"rule.{rule}.{value}.more"
                if isinstance(value, str):
                    yield f"rule.{rule}.{value}"


def of_sasakki():
    yield from each("play.{}", ("single", "pair", "straight", "double-straight", *combinations.BOMBS))
    yield from each("table.{}", game_class("sasakki").HOUSE_RULES[0][2])
    for form in ("do.{}", "do.check-{}", "claim.{}", "claim.{}-stands", "claim.{}-fails", "claim.after-{}"):
        yield from each(form, INTERRUPTS)
    for form in ("check.{}", "check.under-{}", "check.run-{}", "judge.{}", "judge.was-{}"):
        yield from each(form, INTERRUPTS)
    for form in ("claim.who-{}", "claim.whose-{}", "claim.as-{}", "follow.{}"):
        yield from each(form, INTERRUPTS)
    yield from each("claim.ask.{}", ("next-turn", "next-play", "take-back", "leads"))
    yield from each("claim.only-{}", ("next-play", "take-back"))
    yield from each("claim.why.{}", ("single", "lots", "unopposed"))
    for form in ("claim.calls-{}", "do.{}-stands"):
        yield from each(form, (*INTERRUPTS, "black-pig"))
    yield from each("do.{}", ("run", "stop", "pig", "black-pig", "play-on"))
    yield from each("do.{}", ("bomb", "pair", "straight", "double"))
    yield from (f"tens.{red}-of-{tens}" for tens in (1, 2, 3) for red in range(3) if 0 <= tens - red <= 2)
    for form in ("why.no-bomb-on-interrupt.{}", "why.nothing-to-interrupt.{}", "why.not-a-match.{}"):
        yield from each(form, INTERRUPTS)
    yield from each("why.wrong-shape{}", ("", ".on-bomb"))
    yield from each("why.too-low{}", ("", ".bomb"))
    yield from each("why.bomb-too-short{}", ("", ".doubles"))


def of_scoring_sasakki():
    yield from each("score.{}", OUTCOMES) + each("practice.place-{}", (1, 2, 3))
    yield from each("score.times-{}", (1, 2, 4))
    yield from each("players.{}", MOVES) + each("players.{}.more", MOVES)
    yield from each("do.{}", ("graph", "tallies", "calls", "sheet", "story"))
    yield from each("tally.{}", ("stood", "late", "false"))
    yield from each("place.who-{}", (1, 2, 3)) + each("place.{}", (1, 2))


def of_horror():
    yield from each("spirit.{}", range(len(SPIRITS))) + each("horror.appears-{}", range(len(SPIRITS)))
    for form in ("horror.is-{}", "horror.pips-{}", "horror.rolled-{}"):
        yield from each(form, FACES)
    yield from each("horror.loose-{}", ("forced", "choice", "whole-set", "any-set"))
    yield from each("horror.purge-{}", PURGES) + each("did.purge-{}", range(len(PURGES)))
    yield from each("ending.{}", ("wish", "soul")) + each("ending.{}.more", ("wish", "soul"))
    yield "why.not-now.horror-open"


def of_matches():
    yield from (
        "home.sasakki",
        "home.sasakki.of",
        "home.horror.of",
        "problem.full.more",
        "do.history",
        "do.season",
    )
    yield from each("season.{}", ("matches", "wins", "total"))
    for name in GAMES:
        yield from each("tally.{}", game_class(name)().honours)


def of_the_computer_players():
    yield from ("game.sasakki.alone", "game.horror.alone", "home.title")
    yield from each("alone.name-{}", range(4)) + each("alone.level-{}", LEVELS)
    yield from each("alone.place-{}", (1, 2, 3)) + each("alone.claim-{}", (*INTERRUPTS, "black-pig"))
    yield from (
        each("alone.reds-{}", range(3)) + each("guide.teams-{}", range(3)) + each("guide.{}", INTERRUPTS)
    )
    for form in ("alone.call-{}", "alone.you-{}", "alone.they-{}"):
        yield from each(form, ("run", "stop"))
    yield from each("alone.do-{}", ("discard", "burn", "take", "attach", "send"))
    yield from each("alone.rolls-{}", FACES) + each("chair.purge-{}", range(len(PURGES)))


def built_keys():
    return {
        *of_the_computer_players(),
        *of_the_device(),
        *of_matches(),
        *of_every_game(),
        *of_sasakki(),
        *of_scoring_sasakki(),
        *of_horror(),
    }
