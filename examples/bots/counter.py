"""Answers the opponent's favourite hand, under any rules. Run it as exec:"python3 counter.py"."""

import json
import sys

setup = json.loads(input())
seen = dict.fromkeys(setup["hands"], 0)


def worth(hand: str) -> int:
    return sum(seen[beaten] for beaten in setup["beats"][hand])


print(setup["hands"][0], flush=True)
for line in sys.stdin:
    seen[line.strip()] += 1
    print(max(setup["hands"], key=worth), flush=True)
