import itertools
import signal
import threading
import time

import pytest

import skyqueen

ENDLESS = {
    "count": lambda **options: skyqueen.queens(26).count(**options),
    "sat": lambda **options: skyqueen.queens(26).count(engine="sat", **options),
    "solutions": lambda **options: sum(1 for _ in skyqueen.queens(26).solutions(**options)),
    "generate": lambda **options: next(skyqueen.generate(16, no_givens=True, seed=1, **options)),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_a_long_call_obeys_its_timeout(name):
    with pytest.raises(skyqueen.Undecided) as caught:
        ENDLESS[name](timeout=0.1)
    assert caught.value.code == "undecided"


@pytest.mark.parametrize("name", ENDLESS)
def test_another_thread_can_interrupt_a_long_call(name):
    # A process that a shell starts in the background ignores the signal.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer's thread needs the interpreter's lock to send the signal.
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
        ENDLESS[name](timeout=60)


def test_the_time_that_a_reader_takes_does_not_count():
    solutions = skyqueen.queens(9).solutions(timeout=1, engine="backtrack")
    first = list(itertools.islice(solutions, 2))
    time.sleep(1.2)
    assert len(first + list(solutions)) == 352
