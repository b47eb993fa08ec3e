"""Sasakki's screens."""
