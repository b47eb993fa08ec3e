"""Where the firmware's files are, in a checkout or in an installed wheel."""

from pathlib import Path

import haedal

_BESIDE = Path(__file__).resolve().parent.parent
_ROOT = _BESIDE if (_BESIDE / "firmware" / "lib" / "haedal").is_dir() else _BESIDE / "haedal_drive"

PACKAGE = Path(haedal.__file__).resolve().parent
FIRMWARE = _ROOT / "firmware"
ASSETS = FIRMWARE / "assets"
BOARDS = _ROOT / "boards"
