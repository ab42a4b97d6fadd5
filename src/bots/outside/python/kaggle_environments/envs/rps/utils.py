import math


def get_score(left, right):
    # type: (int, int) -> float
    """In Kaggle's numbering the higher sign wins if the two differ in parity, and the lower one if they do not."""
    if left == right:
        return 0
    return math.copysign(1, (left - right) * (1 if (left - right) % 2 else -1))
