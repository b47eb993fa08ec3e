"""Pages as data, and the two painters that turn them into pixels."""
