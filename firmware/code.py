"""Starts Haedal on the board that `haedal install` put in lib/boards/installed."""

from boards.installed.device import Device

board = Device()
try:
    from haedal.main import run

    run(board)
finally:
    board.stop()
