"""Each correction to rp2350js: a few instructions that go wrong without it, and right with it."""

import json
import struct
from collections.abc import Sequence
from typing import NamedTuple

import pytest

from tests.emulator.conftest import run_node

pytestmark = pytest.mark.slow  # the first run fetches the library

CODE, STACK = 0x20001000, 0x20008000  # as in run_cases.mjs
SIO, PIO, WATCHDOG, TIMER_FORCE = 0xD0000000, 0x50200000, 0x400D8000, 0x400B0044
# A table of vectors in RAM, with the first timer's handler after the case's first instruction; and its enable
TIMER_INTERRUPT = [(0xE000ED08, 0x20000000), (0x20000040, CODE + 3), (0xE000E100, 1)]


class Case(NamedTuple):
    """Machine code, the registers before and after it, and words that are written to the bus first."""

    code: str
    given: dict[str, int]
    expected: dict[str, int]
    memory: Sequence[tuple[int, int]] = ()


def single(number):
    return int.from_bytes(struct.pack(">f", number))


CASES = {
    # cmp r0, r0; adcs r0, r1
    "ADCS": Case("4280 4148", {"r0": 0x7FFFFFFF}, {"r0": 0x80000000, "flags": 0b1001}),
    # cmn r2, r2; sbcs.w r0, r0, r1
    "SBCS": Case("42d2 eb70 0001", {"r0": 5, "r1": 0xFFFFFFFF}, {"r0": 5, "flags": 0}),
    # cmn r2, r2; sbcs r0, r0, #0xffffffff
    "SBCS with a constant": Case("42d2 f170 30ff", {"r0": 5}, {"r0": 5, "flags": 0}),
    # umlal r0, r1, r2, r2
    "UMLAL": Case("fbe2 0102", {"r0": 2, "r2": 0xFFFFFFFF}, {"r0": 3, "r1": 0xFFFFFFFE}),
    # umaal r0, r1, r2, r2
    "UMAAL": Case("fbe2 0162", {"r0": 1, "r1": 2, "r2": 3}, {"r0": 12, "r1": 0}),
    # smlal r0, r1, r2, r3
    "SMLAL": Case("fbc2 0103", {"r0": 1, "r2": 0xFFFFFFFF, "r3": 3}, {"r0": 0xFFFFFFFE, "r1": 0xFFFFFFFF}),
    # smlaltb r0, r1, r2, r3
    "SMLALTB": Case("fbc2 01a3", {"r2": 0x20001, "r3": 0x50003}, {"r0": 6, "r1": 0}),
    # strex r2, r1, [sp, #4]; ldr r3, [sp, #4]; str r4, [sp, #8]; ldrex r0, [sp, #8]
    "LDREX and STREX": Case(
        "e84d 1201 9b01 9402 e85d 0f02", {"r1": 7, "r2": 1, "r4": 9}, {"r0": 9, "r2": 0, "r3": 7}
    ),
    # str r1, [sp]; ldab r0, [sp]; stlexb r2, r3, [sp]; ldr r3, [sp]
    "LDAB and STLEXB": Case("9100 e8dd 0f8f e8cd 3fc2 9b00", {"r1": 0x1234}, {"r0": 0x34, "r3": 0x1200}),
    # pld [sp]; movs r0, #1
    "PLD": Case("f89d f000 2001", {}, {"r0": 1}),
    # nop.w; movs r0, #1
    "NOP.W": Case("f3af 8000 2001", {}, {"r0": 1}),
    # mrs r0, msp
    "MRS of the MSP": Case("f3ef 8008", {}, {"r0": STACK}),
    # nop; addw r0, pc, #8
    "ADR.W": Case("bf00 f20f 0008", {}, {"r0": CODE + 12}),
    # usat r0, #8, r1
    "USAT": Case("f381 0008", {"r1": 300}, {"r0": 255}),
    # pkhbt r0, r2, r3, lsl #16; pkhtb r1, r2, r3, asr #16
    "PKHBT and PKHTB": Case(
        "eac2 4003 eac2 4123", {"r2": 0x10002, "r3": 0x30004}, {"r0": 0x40002, "r1": 0x10003}
    ),
    # uadd8 r0, r2, r3; sel r1, r2, r3
    "UADD8 and SEL": Case("fa82 f043 faa2 f183", {"r2": 0x01FF, "r3": 0x0202}, {"r0": 0x0301, "r1": 0x02FF}),
    # usub8 r0, r2, r3
    "USUB8": Case("fac2 f043", {"r2": 0x0501, "r3": 0x0202}, {"r0": 0x03FF}),
    # vmov s0, r1; vmov s1, s0; vmov r0, s1
    "VMOV keeps every bit": Case("ee00 1a10 eef0 0a40 ee10 0a90", {"r1": 0x7F800001}, {"r0": 0x7F800001}),
    # vmov d1, r0, r1; vmov r2, r3, s2, s3
    "VMOV of a pair": Case("ec41 0b11 ec53 2a11", {"r0": 1, "r1": 2}, {"s2": 1, "s3": 2, "r2": 1, "r3": 2}),
    # vstr d0, [sp]; vldr d1, [sp]
    "VLDR and VSTR of 64 bits": Case("ed8d 0b00 ed9d 1b00", {"s0": 1, "s1": 2}, {"s2": 1, "s3": 2}),
    # vstmia r0!, {d0}; vldmdb r0!, {d1}
    "VSTM and VLDM of 64 bits": Case(
        "eca0 0b02 ed30 1b02", {"r0": STACK, "s0": 1, "s1": 2}, {"r0": STACK, "s2": 1, "s3": 2}
    ),
    # vmla.f32 s0, s2, s2; vnmls.f32 s1, s2, s2
    "VMLA and VNMLS": Case(
        "ee01 0a01 ee51 0a01",
        {"s0": single(1), "s1": single(1), "s2": single(3)},
        {"s0": single(10), "s1": single(8)},
    ),
    # vmaxnm.f32 s0, s1, s2
    "VMAXNM": Case("fe80 0a81", {"s1": single(2), "s2": single(1)}, {"s0": single(2)}),
    # vrinta.f32 s0, s2; vcvtm.s32.f32 s1, s2
    "VRINTA and VCVTM": Case(
        "feb8 0a41 feff 0ac1", {"s2": single(-2.5)}, {"s0": single(-3), "s1": 0xFFFFFFFD}
    ),
    # vrintz.f32 s0, s1
    "VRINTZ": Case("eeb6 0ae0", {"s1": single(2.75)}, {"s0": single(2)}),
    # vcvt.f32.s32 s0, s1
    "VCVT from an integer": Case("eeb8 0ae0", {"s1": 0xFF800001}, {"s0": single(-0x7FFFFF)}),
    # vcvtr.s32.f32 s0, s1
    "VCVTR": Case("eebd 0a60", {"s1": single(2.75)}, {"s0": 3}),
    # vcvt.s32.f32 s0, s0, #4
    "VCVT to fixed point": Case("eebe 0ace", {"s0": single(1.5)}, {"s0": 24}),
    # mcrr p0, #4, r0, r1, c0; ldr r2, [r3, #0x10]
    "one pin": Case("ec41 0040 691a", {"r0": 5, "r1": 1, "r3": SIO}, {"r2": 1 << 5}),
    # mcr p0, #2, r0, c0, c5; mrc p0, #0, r1, c0, c5; ldr r2, [r3, #0x34]
    "a bank of pins": Case("ee40 0015 ee10 1015 6b5a", {"r0": 6, "r3": SIO}, {"r1": 6, "r2": 6}),
    # mcrr p4, #1, r0, r1, c0; mcrr p4, #1, r0, r2, c1; mrrc p4, #1, r0, r1, c0
    "a sum of doubles": Case(
        "ec41 0410 ec42 0411 ec51 0410", {"r1": 0x3FF00000, "r2": 0x40000000}, {"r0": 0, "r1": 0x40080000}
    ),
    # mcrr p4, #1, r0, r1, c0; mcrr p4, #1, r0, r1, c1; mrc p4, #0, apsr_nzcv, c0, c0, #1
    "doubles compared": Case("ec41 0410 ec41 0411 ee10 f430", {"r1": 0x3FF00000}, {"flags": 0b0110}),
    # mcrr p4, #8, r0, r1, c0; cdp p4, #8, c0, c0, c0, #2; mrc p4, #0, r0, c0, c3, #0
    "a double made whole": Case("ec41 0480 ee80 0440 ee10 0413", {"r1": 0x40060000}, {"r0": 2}),
    # cpsid i; str r1, [r0]; wfi; movs r2, #1
    "WFI under PRIMASK": Case(
        "b672 6001 bf30 2201", {"r0": TIMER_FORCE, "r1": 1}, {"r2": 1}, TIMER_INTERRUPT
    ),
    # b 1f; adds r4, #1; cmp r4, #3; it eq; streq r2, [r0]; bx lr; 1: str r1, [r0]; nop
    "a line that stays high": Case(
        "e004 3401 2c03 bf08 6002 4770 6001 bf00", {"r0": TIMER_FORCE, "r1": 1}, {"r4": 3}, TIMER_INTERRUPT
    ),
    # b 1f; str r2, [r0]; push {lr}; ldr pc, [sp], #4; 1: str r1, [r0]; movs r4, #1
    "LDR PC ends a handler": Case(
        "e003 6002 b500 f85d fb04 6001 2401", {"r0": TIMER_FORCE, "r1": 1}, {"r4": 1}, TIMER_INTERRUPT
    ),
    # str r1, [r0]; ldr r2, [r0]
    "priorities": Case("6001 6802", {"r0": 0xE000E400, "r1": 0x80}, {"r2": 0x80}),
    # ldr r0, [r0]
    "IO_QSPI": Case("6800", {"r0": 0x40030024}, {"r0": 0}),
    # ldr r0, [r0]
    "the cause of a reset": Case("6800", {"r0": 0x4010002C}, {"r0": 1 << 16}),
    # str r1, [r0]; ldr r2, [r0]
    "DMA that swaps bytes": Case("6001 6802", {"r0": 0x50000010, "r1": 1 << 24}, {"r2": 1 << 24}),
    # ldr r0, [r0], after a state machine has been made to pull from its empty queue and the flag is cleared
    "a stall that lasts": Case(
        "6800", {"r0": PIO + 8}, {"r0": 1 << 24}, [(PIO + 0xD8, 0x80A0), (PIO + 8, 1 << 24)]
    ),
    # 1: subs r1, #1; bne 1b; ldr r0, [r0]
    "150 cycles a microsecond": Case("3901 d1fd 6800", {"r0": 0x400B0028, "r1": 480}, {"r0": 9}),
    # 1: subs r1, #1; bne 1b; ldr r0, [r0]; uxth r0, r0
    "the watchdog's rate": Case(
        "3901 d1fd 6800 b280",
        {"r0": WATCHDOG, "r1": 460},
        {"r0": 100 - 9},
        [(WATCHDOG + 4, 100), (WATCHDOG, 1 << 30)],
    ),
}


@pytest.fixture(scope="module")
def outcomes():
    """By case: the registers from the library as it is, and as corrected. None if it never got to the end."""
    cases = [
        case._asdict() | {"code": [int(half, 16) for half in case.code.split()]} for case in CASES.values()
    ]
    runs = [run_node("rp2350", "run_cases.mjs", json.dumps(cases), way) for way in ("as it is", "corrected")]
    return dict(zip(CASES, zip(*runs, strict=True), strict=True))


@pytest.mark.parametrize("name", CASES)
def test_a_correction_is_right_and_still_needed(outcomes, name):
    expected = CASES[name].expected
    before, after = (registers and {key: registers[key] for key in expected} for registers in outcomes[name])
    assert after == expected
    assert before != expected
