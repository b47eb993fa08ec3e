"""Works a device by the names of its controls, with nothing but taps and key presses."""

from haedal.view.page import TEXT
from host_sim.device import Device
from host_sim.script import Press, Step, Tap


def steps_to(device: Device, name: str, touch: bool) -> list[Step]:
    """The inputs that choose a control of the screen now showing: one tap, or the shortest way by keys."""
    controls = device.app.page.controls
    names = [control[0] for control in controls]
    if name not in names:
        raise LookupError(f"{device.app.screen.name} offers {names}, not {name}")
    if touch:
        x, y, width, height = controls[names.index(name)][1]
        return [Tap(x + width // 2, y + height // 2)]
    ahead = (names.index(name) - names.index(device.app.focus)) % len(names)
    behind = len(names) - ahead
    by_moving: list[Step] = [Press(("next",))] * ahead if ahead <= behind else [Press(("prev",))] * behind
    return [*by_moving, Press(("ok",))]


class Hand:
    """Keeps every step that it makes, so that the same journey can be replayed elsewhere."""

    def __init__(self, device: Device, touch: bool | None = None) -> None:
        self.device = device
        self.touch = device.board.has_touch if touch is None else touch
        self.steps: list[Step] = []

    def do(self, *steps: Step) -> None:
        self.steps += steps
        self.device.play(steps)

    def choose(self, *names: str) -> None:
        for name in names:
            self.do(*steps_to(self.device, name, self.touch))

    def press(self, *keys: str) -> None:
        for key in keys:
            self.do(Press((key,)))

    @property
    def screen(self) -> str:
        return self.device.app.screen.name

    @property
    def controls(self) -> list[str]:
        return [control[0] for control in self.device.app.page.controls]

    @property
    def texts(self) -> list[str]:
        """Every label on the screen."""
        return [item[5] for item in self.device.app.page.items if item[0] == TEXT]

    def sees(self, words: str) -> bool:
        """Whether these words are on the screen, on one line or wrapped over several."""
        return " ".join(words.split()) in " ".join(" ".join(self.texts).split())
