"""The one supervisor of child processes."""

import operator
import os
import subprocess
import sys
import time

import psutil
import pytest

from whyfeel.core.children import Child, Died, tell_parent


def test_answers_and_errors_come_in_order_and_the_child_goes_on():
    with Child(operator.truediv) as child:
        first, second, third = (child.submit(6, by) for by in (2, 0, 3))
        assert (first.result(), third.result()) == (3, 2)
        assert isinstance(second.exception(), ZeroDivisionError)
    assert not child.is_alive()
    assert isinstance(child.submit(1, 1).exception(), Died)


def test_news_is_heard_and_printing_disturbs_nothing():
    heard = []
    with Child(operator.call, hear=heard.append) as child:
        child.submit(os.write, 1, b"noise")
        child.submit(tell_parent, "half done").result()
    assert heard == ["half done"]


def test_a_death_fails_every_waiting_request():
    with Child(os._exit) as child:
        assert all(isinstance(each.exception(), Died) for each in [child.submit(3), child.submit(3)])


def test_a_watcher_ends_the_child():
    def watch(seconds):
        if seconds > 0.05:
            raise TimeoutError

    child = Child(operator.call)
    pid = child.submit(os.getpid).result()
    with pytest.raises(TimeoutError):
        child.call(time.sleep, 600, watch=watch)
    assert not psutil.pid_exists(pid)


@pytest.mark.parametrize("fork", [False, True] if sys.platform == "linux" else [False])
def test_no_child_outlives_a_killed_script_that_has_no_main_guard(tmp_path, fork):
    (script := tmp_path / "script.py").write_text(
        "import time\nfrom whyfeel.core.children import Child\n"
        f"children = [Child(time.sleep, fork={fork}) for _ in range(2)]\n"
        "[child.submit(0).result() for child in children]\n"
        "[child.submit(600) for child in children]\nprint(flush=True)\ntime.sleep(600)"
    )
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as parent:
        parent.stdout.readline()
        assert len(psutil.Process(parent.pid).children()) == 2
        parent.kill()
        assert parent.communicate(timeout=60)[1] == b""  # which ends only when every child has
