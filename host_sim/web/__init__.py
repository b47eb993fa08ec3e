"""Builds and serves the site that runs the firmware in a browser. The site's own code is in boards/web."""
