"""Makes a bot's chance follow the match's seed, so that the match can be played again."""

import random
import sys

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401

# Stands in for the system's entropy, which a generator with no seed of its own would draw on.
entropy = random.Random()
seed_as_told = random.Random.seed


def seed_from_entropy(self, a=None, *more, **named):
    # type: (random.Random, Any, *Any, **Any) -> None
    seed_as_told(self, entropy.getrandbits(128) if a is None else a, *more, **named)


def prepare(source):
    # type: (bytes) -> None
    """To be called before `secrets` is imported, since numpy takes its entropy from there."""
    setattr(random.SystemRandom, "random", lambda _: entropy.random())
    setattr(random.SystemRandom, "getrandbits", lambda _, bits: entropy.getrandbits(bits))
    setattr(random.Random, "seed", seed_from_entropy)
    seed_shared = random.seed
    setattr(random, "seed", lambda a=None, *more, **named: seed_shared(
        entropy.getrandbits(128) if a is None else a, *more, **named
    ))
    # Importing numpy is slow, so only a bot that names it pays for it.
    if b"numpy" in source:
        try:
            __import__("numpy.random")
        except ImportError:
            pass


def seed_generators(seed):
    # type: (int) -> None
    entropy.seed(seed + 2**32)
    random.seed(seed)
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(seed)
