"""What circuitpython-stubs says of a CircuitPython board."""

import importlib.metadata
import re


def _stub(board_id):
    stubs = importlib.metadata.distribution("circuitpython-stubs")
    return stubs.locate_file(f"board_definitions/{board_id}/__init__.pyi").read_text("utf-8")


def gpio_numbers(board_id):
    pins = re.findall(r"^(\w+): microcontroller\.Pin +# GPIO(\d+)", _stub(board_id), re.MULTILINE)
    return {name: int(number) for name, number in pins}


def built_in_modules(board_id):
    listed = re.search(r"Included modules: (.*)", _stub(board_id))[1].split(", ")
    return {*listed, "__future__", "gc", "micropython"}  # the interpreter's own are not listed
