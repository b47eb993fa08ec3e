import pytest

from tests.journeys.table import Table

_DEVICES = {
    "touch-en": {},
    "touch-ko": {"lang": "ko"},
    "keys-en": {"touch": False},
    "explorer-ko": {"board": "explorer", "lang": "ko"},
}


@pytest.fixture
def sit_down():
    """Makes tables, and afterwards checks the layout of every page that they saw."""
    tables = []

    def make(**options):
        tables.append(Table(**options))
        return tables[-1]

    yield make
    assert [table.device.faults for table in tables if table.device.faults] == []


@pytest.fixture(params=["en", "ko"])
def table(request, sit_down):
    """By touch, in each language."""
    return sit_down(lang=request.param)


@pytest.fixture(params=_DEVICES)
def any_table(request, sit_down):
    """By touch and by keys alone, on each board."""
    return sit_down(**_DEVICES[request.param])
