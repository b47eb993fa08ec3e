"""A match's or a season's result as a picture for a group chat, in the device's own type and art."""
