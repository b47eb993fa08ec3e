"""Game records: a match as text, read through the firmware's rules and written from its journal."""
