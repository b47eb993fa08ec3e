"""The journal of events and its place in flash. The way in is `journal.Store`; docs/storage.md has the format."""
