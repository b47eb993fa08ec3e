"""Haedal on a desktop: the simulated board, records, the installer and the command line."""
