"""Python source to the .mpy that CircuitPython loads."""

import functools
import subprocess
import tempfile
from pathlib import Path

import mpy_cross

from host_sim.errors import UserError

# MicroPython's compiler and CircuitPython 10's make the same bytecode, under different signatures.
_MICROPYTHON = b"M\x06"
_CIRCUITPYTHON = b"C\x06"


def compile_module(source: Path, shown_as: str, text: str | None = None) -> bytes:
    """`shown_as` is the file's name in a traceback. `text` is compiled in place of the file's own."""
    return _compile(source, shown_as, source.read_text("utf-8") if text is None else text)


@functools.cache
def _compile(source: Path, shown_as: str, text: str) -> bytes:
    with tempfile.TemporaryDirectory() as scratch:
        copy, output = Path(scratch, source.name), Path(scratch, "module.mpy")
        copy.write_bytes(text.encode())
        try:
            compiler = mpy_cross.run("-s", shown_as, "-o", output, copy, stderr=subprocess.PIPE)
        except OSError as error:
            raise UserError(f"cannot run the mpy-cross compiler: {error}") from error
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(f"CircuitPython cannot compile {source}:\n{complaint}")
        compiled = output.read_bytes()
    if not compiled.startswith(_MICROPYTHON):
        raise UserError("this mpy-cross makes files that CircuitPython 10 cannot load; reinstall Haedal")
    return _CIRCUITPYTHON + compiled[len(_MICROPYTHON) :]
