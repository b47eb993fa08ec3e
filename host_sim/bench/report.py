"""The benchmark's findings as text."""

from collections.abc import Iterator

from host_sim.bench.figures import Figure, Findings

_VERDICTS = {True: "pass", False: "FAIL", None: ""}


def lines(part: str, found: Findings) -> Iterator[str]:
    yield f"{part:<42}{'measured':>14}{'budget':>9}"
    yield from map(_figure, found.figures)
    if found.slowest:
        yield f"\n{'  slowest screens, in ms':<44} presses  median  worst  budget  worst after"
    for row in found.slowest:
        way = f"{row['from']} -> {row['to']}" if row["from"] != row["to"] else f"within {row['to']}"
        times = f"{row['median_ms']:>8}{row['worst_ms']:>7}{row['budget_ms']:>8}"
        yield f"  {way:<42}{row['presses']:>8}{times}  {row['worst_control']}"
    for fault in found.faults:
        yield f"  FAIL {fault}"


def _figure(figure: Figure) -> str:
    value = "-" if figure.value is None else f"{round(figure.value, 2 if figure.value < 10 else 1):g}"
    budget = "" if figure.budget is None else f"{'>=' if figure.at_least else '<='} {figure.budget:g}"
    verdict = _VERDICTS[figure.holds]
    return f"  {figure.name:<40}{value:>7} {figure.unit:<6}{budget:>9}  {verdict:<4}  {figure.note}".rstrip()
