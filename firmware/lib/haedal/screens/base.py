"""Where programs of the first release find what is now in haedal.ui.screen."""

from haedal.ui.screen import FOOTER_HEIGHT, FOOTER_Y, MIDDLE, START, WAY, Screen

__all__ = ["FOOTER_HEIGHT", "FOOTER_Y", "MIDDLE", "START", "WAY", "Screen"]
