"""Forks and threads, as a data loader meets them."""

import itertools
import multiprocessing
import os
import subprocess
import sys

import pytest

import skyqueen

FORK = multiprocessing.get_context("fork")

# Each is longer than a stream runs ahead.
STREAMS = {
    "generate": lambda: skyqueen.generate(size=4, count=50, seed=1),
    "solutions": lambda: skyqueen.queens(8).solutions(),
    "sat": lambda: skyqueen.queens(8).solutions(engine="sat"),
}


def in_a_child(work):
    """What the work returns, or the exception that it raises."""
    receiver, sender = FORK.Pipe(duplex=False)

    def run():
        try:
            sender.send(work())
        except Exception as error:
            sender.send(error)

    child = FORK.Process(target=run)
    child.start()
    try:
        assert receiver.poll(120), "the child hangs"
        return receiver.recv()
    finally:
        child.kill()
        child.join()


def test_puzzles_go_to_forked_workers():
    puzzles = list(skyqueen.generate(size=5, count=4, seed=1))
    with FORK.Pool(2) as pool:
        assert pool.map(skyqueen.Puzzle.solve, puzzles) == [puzzle.solve() for puzzle in puzzles]


@pytest.mark.parametrize("name", STREAMS)
def test_an_iterator_that_has_not_started_works_in_both_processes(name):
    stream = STREAMS[name]()
    assert in_a_child(lambda: list(stream)) == list(stream) == list(STREAMS[name]())


@pytest.mark.parametrize("name", STREAMS)
def test_one_that_has_started_raises_in_the_child_and_goes_on_in_the_parent(name):
    stream = STREAMS[name]()
    first = next(stream)
    error = in_a_child(lambda: list(stream))
    assert isinstance(error, RuntimeError) and "before the process forked" in str(error)
    assert [first, *stream] == list(STREAMS[name]())


def test_a_child_starts_afresh_while_its_parent_is_searching():
    def work():
        return skyqueen.queens(12).count(), [list(start()) for start in STREAMS.values()]

    running = [skyqueen.generate(size=6, count=10**6), skyqueen.queens(20).solutions(engine="sat")]
    for stream in running:
        next(stream)
    assert in_a_child(work) == work()


SAMPLER = """
import os, sys, threading, skyqueen

def sample(size, jobs):
    caller = threading.Thread(target=lambda: skyqueen.queens(size).count(jobs=jobs, timeout=60))
    caller.start()
    most = 0
    while caller.is_alive() and most < 3:
        # Less this thread, and the caller, which only waits.
        most = max(most, len(os.listdir("/proc/self/task")) - 2)
    print(most, flush=True)

sample(*map(int, sys.argv[1:]))
if os.fork():
    os.wait()
else:
    sample(*map(int, sys.argv[1:]))
os._exit(0)
"""


def threads_of_a_count(size, jobs):
    """The most threads that a count has at once, up to 3: in a new process, and in a child that it then forks."""
    return list(map(int, subprocess.check_output([sys.executable, "-c", SAMPLER, str(size), str(jobs)]).split()))


@pytest.mark.skipif(not os.path.isdir("/proc/self/task"), reason="threads are counted in /proc")
def test_jobs_is_the_number_of_threads_even_in_the_child_of_a_busy_parent():
    assert max(threads_of_a_count(13, jobs=1)) <= 1
    assert threads_of_a_count(26, jobs=3) == [3, 3]


@pytest.mark.parametrize("jobs", [1, 3, 10**6])
def test_no_result_depends_on_jobs(jobs):
    board = skyqueen.queens(8)
    assert board.count(jobs=jobs) == 92
    assert board.stats(jobs=jobs, engine="backtrack").nodes == board.stats(engine="backtrack").nodes
    assert list(board.solutions(jobs=jobs, engine="sat")) == list(STREAMS["sat"]())
    assert list(skyqueen.generate(size=4, count=20, seed=1, jobs=jobs)) == [
        *itertools.islice(STREAMS["generate"](), 20)
    ]
