"""Runs a Kaggle or rpscontest.com bot, unchanged, over janken's bot protocol. Works on Python 2.7 and 3."""

import json
import math
import numbers
import os
import random
import sys
import traceback
import types

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, Optional  # noqa: F401

    Player = Callable[[Optional[str]], str]

KAGGLE_SIGNS = ["rock", "paper", "scissors", "spock", "lizard"]
CONTEST_LETTERS = {"R": "rock", "P": "paper", "S": "scissors"}
OPEN_ENDED_ROUNDS = 10000
PYTHON_2_SIGNS = (
    "xrange", "raw_input", "unicode", "'long'", "'reduce'", "'cmp'", "has_key", "iteritems", "itervalues", "iterkeys",
    "maketrans", "maxint", "izip", "dict_keys", "dict_values", "dict_items", "'range'", "'map'", "'filter'", "'zip'",
    "not float", "be interpreted as", "not supported between", "mutable sequence", "must be a sequence",
)


class Struct(dict):  # type: ignore[type-arg]
    """Readable by key and by attribute."""

    def __init__(self, **entries):
        # type: (**Any) -> None
        dict.__init__(self, entries)
        self.__dict__ = self


def get_score(left, right):
    # type: (int, int) -> float
    """In Kaggle's numbering the higher sign wins if the two differ in parity, and the lower one if they do not."""
    if left == right:
        return 0
    return math.copysign(1, (left - right) * (1 if (left - right) % 2 else -1))


def provide_kaggle_package():
    # type: () -> None
    parts = ["kaggle_environments", "envs", "rps", "utils"]
    parent = None
    for depth, part in enumerate(parts):
        module = types.ModuleType(".".join(parts[: depth + 1]))
        sys.modules[module.__name__] = module
        if parent:
            setattr(parent, part, module)
        parent = module
    vars(parent)["get_score"] = get_score


def kaggle_player(code, setup):
    # type: (types.CodeType, Dict[str, Any]) -> Player
    provide_kaggle_package()
    scope = {}  # type: Dict[str, Any]
    exec(code, scope)
    callables = [value for value in scope.values() if callable(value)]
    if not callables:
        raise ValueError("the file defines no function, and its last one is the agent")
    if sys.version_info < (3, 6):
        # These versions do not keep the order of definition.
        own = [value for value in callables if getattr(value, "__globals__", None) is scope]
        callables = sorted(own, key=lambda value: value.__code__.co_firstlineno) or callables
    agent = callables[-1]
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    signs = len(setup["hands"])
    steps = (setup["rounds"] or OPEN_ENDED_ROUNDS) + 1
    configuration = Struct(
        signs=signs, episodeSteps=steps, tieRewardThreshold=20, actTimeout=1, agentTimeout=60, runTimeout=1200
    )
    state = {"step": 0, "reward": 0, "remainingOverageTime": 60}
    played = [0]

    def play(theirs):
        # type: (Optional[str]) -> str
        if theirs is not None:
            state["step"] += 1
            state["lastOpponentAction"] = KAGGLE_SIGNS.index(theirs)
            state["reward"] += int(get_score(played[0], state["lastOpponentAction"]))
        action = agent(*(Struct(**state), configuration)[:wanted])
        if not isinstance(action, numbers.Integral) or not 0 <= int(action) < signs:
            return "action %s" % repr(action)
        played[0] = int(action)
        return KAGGLE_SIGNS[played[0]]

    return play


def contest_player(code, _setup):
    # type: (types.CodeType, Dict[str, Any]) -> Player
    letters = {name: letter for letter, name in CONTEST_LETTERS.items()}
    scope = {"__name__": "__main__"}  # type: Dict[str, Any]

    def play(theirs):
        # type: (Optional[str]) -> str
        scope["input"] = letters.get(theirs or "", "")
        exec(code, scope)
        output = scope.get("output")
        return CONTEST_LETTERS.get(str(output), "output %s" % repr(output))

    return play


def read_source(path):
    # type: (str) -> bytes
    with open(path, "rb") as file:
        source = file.read()
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):
        source = b"\xef\xbb\xbf" + source.decode("utf-16").encode("utf-8")
    return source.replace(b"\r\n", b"\n") + b"\n"


def seed_generators(seed, source):
    # type: (int, bytes) -> None
    random.seed(seed)
    # Importing numpy is slow, so only a bot that names it pays for it.
    if b"numpy" in source:
        try:
            __import__("numpy").random.seed(seed)
        except ImportError:
            pass


def report(error, kind):
    # type: (Exception, str) -> None
    frames = traceback.extract_tb(sys.exc_info()[2])
    own = [frame for frame in frames if os.path.basename(frame[0]) != os.path.basename(__file__)]
    sys.stderr.write("".join(traceback.format_list(own[-1:]) + traceback.format_exception_only(type(error), error)))
    # Kaggle ran Python 3, so there only a missing name or the old print is telling.
    is_telling = kind == "rpscontest" or isinstance(error, NameError) or "print" in str(error)
    is_typical = is_telling and (isinstance(error, SyntaxError) or any(sign in str(error) for sign in PYTHON_2_SIGNS))
    if sys.version_info[0] >= 3 and is_typical:
        sys.stderr.write("This looks like a Python 2 script. Set JANKEN_PYTHON to a Python 2.7 interpreter.\n")


def main(kind, path):
    # type: (str, str) -> int
    # The protocol moves to descriptors of its own, out of reach of the bot's prints and reads.
    incoming, outgoing = os.fdopen(os.dup(0), "r"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path[0] = os.path.dirname(path)
    setup = json.loads(incoming.readline())
    try:
        source = read_source(path)
        seed_generators(setup["seed"], source)
        play = (kaggle_player if kind == "kaggle" else contest_player)(compile(source, path, "exec"), setup)
        theirs = None
        while theirs != "":
            os.write(outgoing, (play(theirs).replace("\n", " ") + "\n").encode("utf-8"))
            theirs = incoming.readline().strip()
    except Exception as error:
        report(error, kind)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2]))
