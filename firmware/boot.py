"""Gives the drive to Haedal, unless a button is held at power-on to leave it to the computer.

A sound drive prints nothing here: output that differs from the last start's rewrites boot_out.txt.
"""

import storage
import usb_hid
import usb_midi
from boards.installed.pins import BUTTONS

from boards.common.pieces import is_contiguous
from boards.common.update import update_requested
from haedal.store.archive import FILE_NAME

usb_hid.disable()
usb_midi.disable()
if not update_requested(BUTTONS):
    storage.remount("/", readonly=False)
try:
    if not is_contiguous(storage.getmount("/"), FILE_NAME):
        print(FILE_NAME, "is in pieces: run haedal install again")  # which reads this in boot_out.txt
except OSError:
    pass  # the installer can see for itself that a file is missing
