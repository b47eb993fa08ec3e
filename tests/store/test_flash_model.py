"""The power-cut tests are only as good as their flash."""

import pytest

from host_sim.flash import BLOCK, PAGE, SECTOR, PowerCut
from tests.store.evening import small_flash


def test_writing_erased_bytes_programs_their_pages_and_erases_nothing():
    flash = small_flash()
    flash.log[PAGE - 1 : PAGE + 1] = b"ab"
    assert (flash.log[PAGE - 2 : PAGE + 2], flash.programs, flash.erases) == (b"\xffab\xff", 2, 0)


def test_writing_over_one_byte_puts_the_whole_log_at_risk():
    flash = small_flash()
    flash.log[0:1], flash.log[3000:3004] = b"a", b"kept"
    flash.log[0:1] = b"b"
    assert (flash.log[0:1], flash.log[3000:3004], flash.erases) == (b"b", b"kept", 1)
    flash.cut_after(1, "nothing")
    with pytest.raises(PowerCut):
        flash.log[0:1] = b"c"
    assert flash.log[:] == b"\xff" * BLOCK


@pytest.mark.parametrize("tear", ["prefix", "bits", "noise"])
def test_a_torn_program_clears_only_some_of_its_own_bits(tear):
    left = set()
    for seed in range(20):
        flash = small_flash()
        flash.cut_after(0, tear, seed)
        with pytest.raises(PowerCut):
            flash.log[0:PAGE] = b"\x0f" * PAGE
        assert all(byte & 0x0F == 0x0F for byte in flash.log[:])
        left.add(bytes(flash.log[0:PAGE]))
    assert len(left - {b"\x0f" * PAGE, b"\xff" * PAGE}) > 10


@pytest.mark.parametrize("tear", ["prefix", "bits"])
def test_a_torn_erase_sets_only_some_bits(tear):
    flash = small_flash()
    flash.log[:] = b"\x0f" * BLOCK
    flash.cut_after(0, tear, 1)
    with pytest.raises(PowerCut):
        flash.log[:] = b"\xff" * BLOCK
    assert all(byte & 0x0F == 0x0F for byte in flash.log[:])
    assert flash.log[:] not in (b"\x0f" * BLOCK, b"\xff" * BLOCK)


def test_a_cut_at_the_edge_of_the_archive_ruins_the_next_file():
    flash = small_flash()
    flash.archive.write(0, bytes(SECTOR))
    assert flash.neighbours_intact()
    flash.cut_after(0, "all")
    with pytest.raises(PowerCut):
        flash.archive.write(0, bytes(SECTOR))
    assert not flash.neighbours_intact()
