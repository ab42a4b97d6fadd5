"""janken's own stand-in for what agents use of Kaggle's package of this name. It knows only "rps"."""

from . import envs, utils
from .core import evaluate, make

__all__ = ["envs", "evaluate", "make", "utils"]
