"""The journal and its place in flash. The way in is `journal.Store`; docs/storage.md has the format."""
