import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import haedal
from haedal import loader


def test_two_threads_that_load_one_module_both_get_all_of_it(tmp_path, monkeypatch):
    begun, go_on = threading.Event(), threading.Event()
    monkeypatch.setattr(haedal, "gates", (begun, go_on), raising=False)
    (tmp_path / "slow.py").write_text(
        "from haedal import gates\ngates[0].set()\ngates[1].wait(5)\nSCREEN = 1\n"
    )
    monkeypatch.setattr(haedal, "__path__", [*haedal.__path__, str(tmp_path)])
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(lambda: loader.load("slow").SCREEN)
        begun.wait(5)
        second = pool.submit(lambda: loader.load("slow").SCREEN)
        threading.Timer(0.05, go_on.set).start()
        assert (first.result(), second.result()) == (1, 1)
    del sys.modules["haedal.slow"], haedal.slow
