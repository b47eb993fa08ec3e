"""The two painters side by side, on the same recorded pages and with no app."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from haedal.view.items import Item
from host_sim.assets import tours
from host_sim.bench.figures import Figure, Findings
from host_sim.bench.plan import Plan
from host_sim.bench.presses import spread
from host_sim.bench.programs import linked_with
from host_sim.boards import BOARDS
from host_sim.emulator import drives
from host_sim.emulator.pico import Pico
from host_sim.text.language import tr

_PROGRAM = Path(__file__).with_name("onboard") / "paint_pages.py"
_PAGES, _QUICK_PAGES = 40, 8


class Cost(NamedTuple):
    ms: float
    heap: int


def recorded_pages(lang: str, count: int) -> list[list[Item]]:
    """Spread evenly over the manual's tours."""
    pages = [
        hand.device.app.painter.items
        for tour in tours.all_tours(False)
        for _, hand in tours.walk(tour, lang, players=False)
    ]
    return [pages[index * len(pages) // count] for index in range(count)]


def painting(uf2: Path, painter: str, pages: Sequence[list[Item]]) -> Iterator[tuple[Cost, Image.Image]]:
    name, _, slower = painter.partition(",")
    image = drives.bare(uf2)
    files = linked_with(BOARDS[image.model.board], _PROGRAM, image.model.has_players)
    files["pages.txt"] = "".join(
        "".join(f"{tuple(item)}\n" for item in items) + "\n" for items in pages
    ).encode()
    files["code.py"] = (
        f"from boards.installed.paint_pages import run\nrun({name!r}, {not slower}, 'pages.txt')".encode()
    )
    with Pico(image.with_files(files)) as pico:
        for _ in pages:
            if not pico.run_until_printed("painted"):
                raise RuntimeError(pico.serial[-500:])
            _, microseconds, heap = pico.trace.serial[-1].split()[-3:]
            yield Cost(int(microseconds) / 1000, int(heap)), pico.picture()


def measure(plan: Plan) -> Findings:
    found = Findings()
    for lang in plan.languages:
        pages = recorded_pages(lang, _QUICK_PAGES if plan.quick else _PAGES)
        panel, standard = [list(painting(plan.uf2, name, pages)) for name in ("panel", "standard")]
        for name, painted in (("panel", panel), ("standard", standard)):
            found.figures += [
                spread(f"paint_p95 {name} {lang}", [cost.ms for cost, _ in painted]),
                Figure(f"most_heap {name} {lang}", max(cost.heap for cost, _ in painted) / 1024, "KB"),
            ]
        if [picture for _, picture in panel] != [picture for _, picture in standard]:
            found.faults.append(tr("the two painters' pixels differ"))
    return found
