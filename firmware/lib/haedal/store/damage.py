"""Telling the table of damage once."""

from __future__ import annotations

from haedal.store.segment import SETTING, SIZE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from haedal.store.journal import Store

_KNOWN = "#known"  # a setting of the store's own
_MOST_KNOWN = 16


def report(store: Store, address: int) -> None:
    in_flash = address < (store.tape.number + 1) * SIZE
    if in_flash and address not in store.flaws and address not in store.get(_KNOWN, ()):
        store.flaws = (store.flaws + [address])[-_MOST_KNOWN:]
        store.report("damaged")


def acknowledge(store: Store) -> None:
    flaws, store.flaws = store.flaws, []
    store.withdraw("damaged")
    if flaws:
        store.append(SETTING, (_KNOWN,) + (store.get(_KNOWN, ()) + tuple(flaws))[-_MOST_KNOWN:])
