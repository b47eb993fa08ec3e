"""The print-and-play set: rule sheets, the spirit cards and a mat, as one PDF."""
