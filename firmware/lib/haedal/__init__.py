"""Haedal's firmware. It runs on CircuitPython, and unchanged on CPython."""

VERSION = "1.0.0"
