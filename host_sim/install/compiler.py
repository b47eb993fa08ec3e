"""Python source to the .mpy that CircuitPython loads, or MicroPython."""

import functools
import io
import subprocess
import tempfile
from pathlib import Path

from host_sim.text.errors import UserError
from host_sim.text.language import tr, why

# MicroPython's compiler and CircuitPython 10's make the same bytecode, under different signatures.
_MICROPYTHON = b"M\x06"
_CIRCUITPYTHON = b"C\x06"
_HEADER_BYTES = 4
_BLOCK_BYTES = 16


def compile_module(source: Path, shown_as: str) -> bytes:
    return compile_source(source.read_text("utf-8"), shown_as)


def compile_source(text: str, shown_as: str, lines: bool = True) -> bytes:
    compiled = for_micropython(text, shown_as, lines)
    if not compiled.startswith(_MICROPYTHON):
        raise UserError(tr("this mpy-cross makes files that CircuitPython 10 cannot load; reinstall Haedal"))
    if points_past_its_table(compiled):
        return compile_source(text + "\n[...]\n", shown_as, lines)  # a constant that takes no heap
    return _CIRCUITPYTHON + compiled[len(_MICROPYTHON) :]


@functools.cache
def for_micropython(text: str, shown_as: str, lines: bool = True) -> bytes:
    """`shown_as` is the file's name in a traceback. Without `lines`, that has no line numbers."""
    try:
        import mpy_cross  # here, because some computers have none, and nothing else needs it
    except ImportError:
        raise UserError(
            tr(
                "this needs the compiler mpy-cross, which is not installed: its makers may offer none for "
                "this kind of computer. On Windows on ARM, run.py fetches one that works. Elsewhere, use "
                "another computer for this step"
            )
        ) from None
    with tempfile.TemporaryDirectory() as scratch:
        copy, output = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        copy.write_bytes(text.encode())
        # Bare names: on Windows it gets its arguments in the ANSI code page, which may not spell the folder.
        words = ("-O0" if lines else "-O3", "-s", shown_as, "-o", output.name, copy.name)
        try:
            compiler = mpy_cross.run(*words, cwd=scratch, stderr=subprocess.PIPE)
        except OSError as error:
            raise UserError(tr("cannot run the mpy-cross compiler: {reason}", reason=why(error))) from error
        complaint = compiler.communicate()[1].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(
                tr("CircuitPython cannot compile {name}:\n{complaint}", name=shown_as, complaint=complaint)
            )
        return output.read_bytes()


def _number(stream: io.BytesIO) -> int:
    value = 0
    while (byte := stream.read(1)[0]) > 0x7F:
        value = (value | byte & 0x7F) << 7
    return value | byte


def points_past_its_table(compiled: bytes) -> bool:
    """A loaded module has one table: two bytes for each name, and then its constants.

    If it has no constants and the names fill whole blocks of the heap, its pointer to the constants is that
    of the next block. The collector then keeps whatever lies there, which can be several KB of other modules.
    """
    stream = io.BytesIO(compiled[_HEADER_BYTES:])
    names, constants = _number(stream), _number(stream)
    return not constants and (names + 1) // 2 * 4 % _BLOCK_BYTES == 0


def names_in(compiled: bytes) -> list[bytes]:
    """The names that loading a module adds to CircuitPython's table: the first part of an .mpy file."""
    stream = io.BytesIO(compiled[_HEADER_BYTES:])
    count, _constants = _number(stream), _number(stream)
    names = []
    for _ in range(count):
        length, is_built_in = divmod(_number(stream), 2)
        if not is_built_in:
            names.append(stream.read(length + 1)[:-1])
    return names
