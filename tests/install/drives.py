"""Folders that stand for drives."""

PICO = "raspberry_pi_pico"


def circuitpy(folder, board_id=PICO, version="10.2.1"):
    """As CircuitPython leaves a new drive."""
    (folder / "lib").mkdir(parents=True)
    (folder / "code.py").write_text('print("Hello World!")\n')
    (folder / "boot_out.txt").write_bytes(
        f"Adafruit CircuitPython {version} on 2026-05-13; A board with rp2040\r\n"
        f"Board ID:{board_id}\r\nUID:E660\r\n".encode()
    )
    return folder


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
