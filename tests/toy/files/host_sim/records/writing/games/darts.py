"""How a hit is written."""


def line(event):
    _, seat, points = event
    return f"{seat + 1} hits {points}"
