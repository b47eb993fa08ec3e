"""What must hold on every screen and of every match. Each check yields what is wrong, in words."""

from itertools import combinations
from pathlib import Path

from haedal.hardware import HEIGHT, SEAT_KEYS, WIDTH
from haedal.view.page import TEXT
from haedal.view.style import BIG, BOLD, DIM, GOLD, GREY, HUGE, RED, SEAT
from host_sim.records.replay import replay_json
from host_sim.records.writer import summary_of, write_match

SMALLEST_TARGET = 35
NO_TOTALS = {"sasakki.follow"}  # its players' cells count cards
VERDICTS = {"sasakki.claim", "sasakki.ruling"}
IN_PLAY = {
    name for file in Path(__file__).with_name("in_play").glob("*.txt") for name in file.read_text().split()
}
# The controls that lead toward the home screen, the most direct first
EXITS = ("home", "cancel", "back", "menu", "withdraw", "continue", "change", "done", "ok", "en")


def overlap(one, other):
    (x, y, width, height), (u, v, long, tall) = one, other
    meet = x < u + long and u < x + width and y < v + tall and v < y + height
    return meet and min(width, height, long, tall) > 0


def on_display(box):
    x, y, width, height = box
    return 0 <= x <= WIDTH - width and 0 <= y <= HEIGHT - height


def ink(page, item):
    """A label's box, without the empty ends of a row of cells."""
    _, x, y, width, height, text, _, size, facing, pitch = item
    if not pitch:
        return x, y, width, height
    cells = text.split("\t")
    long = height if facing % 2 else width
    left, right = ((long // len(cells) - page.measure(cells[end], size)) // 2 for end in (0, -1))
    start = right if facing > 1 else left
    if facing % 2:
        return x, y + start, width, height - left - right
    return x + start, y, width - left - right, height


def text_faults(page):
    """Yields the kind of fault, and the text that has it."""
    labels = [(item, ink(page, item)) for item in page.items if item[0] == TEXT]
    for text in page.clipped:
        yield "clipped text", text
    for label, box in labels:
        if not on_display(box):
            yield "text off the display", label[5]
    # Two rows of cells may share a line, each leaving the other's cells empty.
    for (one, box), (other, others_box) in combinations(labels, 2):
        if not (one[9] and other[9]) and overlap(box, others_box):
            yield "text over text", f"{one[5]} / {other[5]}"


def type_faults(page, screen):
    """What must be read in play is 14 px high or more, and bright. Small type is grey, or a plate's aside."""
    plates = [control.box for control in page.controls if control.name in SEAT_KEYS and not control.frame]
    labels = [item for item in page.items if item.kind == TEXT] if screen in IN_PLAY else []
    large = [item for item in labels if item.size > BOLD]
    inked = [(item, ink(page, item)) for item in labels]
    for item, box in inked:
        aside = item.colour in (GREY, DIM) or any(overlap(box, plate) for plate in plates)
        if item not in large and not aside:
            yield "small type that is no aside", item.content
        if item in large and item.colour == GREY:
            yield "grey type that is no aside", item.content
    tall = [item for item in labels if BIG <= item.size <= HUGE]
    for plate in plates if labels and screen not in NO_TOTALS else ():
        on_it = [item for item, box in inked if overlap(box, plate)]
        if not any(item in tall for item in on_it):
            yield "a total under 22 px", [item.content for item in on_it]
    for item in labels if screen in VERDICTS else ():
        # A verdict is what a claim's page says in red or gold beside its player's name, at the top.
        if (
            item.colour in (RED, GOLD)
            and item not in tall
            and item in labels[:2]
            and labels[0].colour >= SEAT
        ):
            yield "a verdict under 22 px", item.content
    for name, box, *_ in page.controls:
        said = [item for item, its_box in inked if overlap(its_box, box)]
        if said and not set(said) & set(large):
            yield "a button in small type", name


def control_faults(page, screen):
    names = [control[0] for control in page.controls]
    if len(set(names)) < len(names):
        yield "two controls share a name, so the keys skip one", names
    if screen != "home" and not set(names) & set(EXITS):
        yield "no way out", names
    for name, box, *_ in page.controls:
        if min(box[2:]) < SMALLEST_TARGET or not on_display(box):
            yield "a target is too small or off the display", (name, box)
    for one, other in combinations(page.controls, 2):
        if overlap(one[1], other[1]):
            yield "targets overlap", (one[:2], other[:2])


def page_faults(page, screen):
    return [*text_faults(page), *type_faults(page, screen), *control_faults(page, screen)]


def export_faults(match):
    if match and (replayed := replay_json(write_match(match))) != summary_of(match):
        yield "the export replays differently", (replayed, summary_of(match))


def lasting_state(app):
    """All that a restart must bring back."""
    match, settings = app.store.match, dict(app.store.state.settings)
    if match is None:
        return settings
    return settings, match.number, write_match(match), summary_of(match), match.last, match.can_redo
