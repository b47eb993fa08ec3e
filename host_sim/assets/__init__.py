"""Builders for the files in firmware/assets."""
