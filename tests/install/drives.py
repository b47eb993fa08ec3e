"""Folders that stand for drives."""

PICO = "raspberry_pi_pico"
BOOT_OUT = (
    b"Adafruit CircuitPython 10.2.1 on 2026-05-13; A board with rp2040\r\n"
    b"Board ID:raspberry_pi_pico\r\nUID:E660\r\n"
)
PIECES = b"haedal.sav is in pieces: run haedal install again\r\n"


def circuitpy(folder, board_id=PICO, version="10.2.1"):
    """As CircuitPython leaves a new drive."""
    (folder / "lib").mkdir(parents=True)
    (folder / "code.py").write_text('print("Hello World!")\n')
    text = BOOT_OUT.replace(PICO.encode(), board_id.encode()).replace(b"10.2.1", version.encode())
    (folder / "boot_out.txt").write_bytes(text)
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
