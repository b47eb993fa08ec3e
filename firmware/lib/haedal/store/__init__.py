"""The journal and its place in flash. The way in is `journal.Store`; docs/storage.md has the format.

`journal`, `match`, `state`, `tape`, `segment` and `codec` stay in memory. The rest is loaded for a chore.
"""
