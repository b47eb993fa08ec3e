"""The benchmark: inputs for each task, and times and memory on the emulated Pico."""
