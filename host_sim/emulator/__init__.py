"""Real CircuitPython on an emulated Raspberry Pi Pico. Start with `host_sim.emulator.pico.Pico`."""
