import numpy as np
import pytest

from simulator import progress, replay
from simulator.numeric import aligned
from simulator.replay import Replay, stretches


def add_up(state, first, last):
    state += sum(range(first, last))
    return last - 1


@pytest.mark.parametrize("most_work", [10**9, 16 * 7_000])
def test_any_state_is_rebuilt_however_the_first_run_was_cut(monkeypatch, most_work):
    monkeypatch.setattr(replay, "MOST_WORK", most_work)
    loop = Replay(np.zeros(1), add_up, 100_000)
    stops = list(loop.run())
    assert max(np.diff([0, *(done for done, _, _ in stops)])) <= most_work / 16
    assert all((state[0], working) == (done * (done - 1) / 2, done - 1) for done, state, working in stops)
    assert loop.kept == [0, 31_250, 62_500, 93_750, 100_000]
    for done in (100_000, 0, 62_501, 62_500, 62_499, 99_999):
        assert loop.state(done)[0] == done * (done - 1) / 2


def test_stretches_cover_a_loop_and_report_progress():
    shares = []
    with progress.listening(shares.append):
        parts = list(stretches(5, replay.MOST_WORK // 2))
    assert (parts, shares) == ([slice(0, 2), slice(2, 4), slice(4, 5)], [0.4, 0.8, 1])


def test_an_aligned_copy_is_equal_and_starts_on_a_cache_line():
    array = np.arange(24.0).reshape(2, 3, 4).T
    copy = aligned(array)
    assert (copy.tolist(), copy.ctypes.data % 64, copy.flags.c_contiguous) == (array.tolist(), 0, True)
