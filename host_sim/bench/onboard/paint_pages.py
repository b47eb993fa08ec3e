"""Paints recorded pages with one painter, and no app. It is installed as part of the board's folder."""

from __future__ import annotations

import gc
import time

from boards.installed.device import Device  # type: ignore

from haedal import heap
from haedal.view.items import Item


def run(painter_name: str, row_order: bool, path: str) -> None:
    board = Device()
    board.painter = painter_name
    heap.judge(board)
    if not row_order:
        board.row_order = 0
    painter = board.make_painter()
    items = []
    with open(path) as file:
        for line in file:  # an item, or an empty line at the end of a page
            if line.strip():
                items.append(Item(*eval(line)))
                continue
            gc.collect()
            start = time.monotonic_ns()
            painter.show(items)
            painter.finish()
            took = time.monotonic_ns() - start
            gc.collect()
            print("painted", took // 1000, gc.mem_alloc())  # type: ignore[attr-defined]
            time.sleep(0.1)
            items = []
            if painter_name == "standard":  # its labels leave a first Pico no piece to read a page in
                painter.reset()
