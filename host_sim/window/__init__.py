"""The simulator's window. `main` is the way in; `driver`, `pilot` and `worker` need no pygame."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
