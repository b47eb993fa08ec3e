"""Programs that the benchmark runs on the emulated Pico, in place of Haedal."""
