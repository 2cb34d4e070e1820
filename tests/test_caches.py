import threading
from concurrent.futures import ThreadPoolExecutor

from simulator.caches import Cache, forget_all

MB = 2**20


def counted(megabytes):
    """A cached function whose result is its own size, and the list of the calls that reached it."""
    calls = []

    @Cache(megabytes, nbytes=lambda size: size)
    def make(size):
        calls.append(size)
        return size

    return make, calls


def test_the_result_used_longest_ago_makes_room():
    make, calls = counted(10)
    for size in (4, 5, 4, 3, 4, 5):
        make(size * MB)
    assert calls == [4 * MB, 5 * MB, 3 * MB, 5 * MB]


def test_a_result_larger_than_the_cache_is_kept_beside_small_ones():
    make, calls = counted(10)
    for size in (50, 1, 50, 1):
        make(size * MB)
    assert calls == [50 * MB, MB]


def test_forgetting_empties_every_cache():
    make, calls = counted(10)
    make(1)
    forget_all()
    make(1)
    assert calls == [1, 1]


def test_threads_that_ask_together_share_one_computation():
    together, calls = threading.Barrier(8), []

    @Cache(1, nbytes=len)
    def slow(name):
        calls.append(name)
        threading.Event().wait(0.05)
        return [name]

    def ask(_):
        together.wait()
        return slow("run")

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(ask, range(8)))
    assert calls == ["run"]
    assert all(result is results[0] for result in results)
