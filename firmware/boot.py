"""Gives the drive to Haedal, unless a button is held at power-on to leave it to the computer.

Nothing is printed here: output that differed from the last start would rewrite boot_out.txt.
"""

import storage
import usb_hid
import usb_midi
from boards.installed.pins import BUTTONS

from boards.common.update import update_requested

usb_hid.disable()
usb_midi.disable()
if not update_requested(BUTTONS):
    storage.remount("/", readonly=False)
