"""Code that goes on the emulated drive only."""
