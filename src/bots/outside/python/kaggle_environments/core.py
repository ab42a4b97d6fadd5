"""Enough of the environment for an agent that tries itself out as it loads."""

import sys

from .envs.rps.agents import agents as sample_agents
from .envs.rps.utils import get_score
from .utils import Struct

MYPY = False
if MYPY:
    from types import CodeType  # noqa: F401
    from typing import Any, Callable, Dict, List, Optional  # noqa: F401


def configure(**given):
    # type: (**Any) -> Any
    usual = dict(signs=3, episodeSteps=1000, tieRewardThreshold=20, actTimeout=1, agentTimeout=60, runTimeout=1200)
    return Struct(**dict(usual, **given))


def load_agent(code):
    # type: (CodeType) -> Any
    scope = {}  # type: Dict[str, Any]
    exec(code, scope)
    callables = [value for value in scope.values() if callable(value)]
    if not callables:
        raise ValueError("the file defines no function, and its last one is the agent")
    if sys.version_info < (3, 6):
        # These versions do not keep the order of definition.
        own = [value for value in callables if getattr(value, "__globals__", None) is scope]
        callables = sorted(own, key=lambda value: value.__code__.co_firstlineno) or callables
    return callables[-1]


def caller_of(agent):
    # type: (Any) -> Callable[[Any, Any], Any]
    """An agent gets as many of the observation and the configuration as it takes."""
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    return lambda observation, configuration: agent(*(observation, configuration)[:wanted])


def find_agent(agent):
    # type: (Any) -> Any
    if callable(agent) or agent in sample_agents:
        return sample_agents.get(agent, agent)
    with open(agent, "rb") as file:
        return load_agent(compile(file.read(), agent, "exec"))


def seat_state(action, reward, status, **seen):
    # type: (int, int, str, **int) -> Any
    observation = Struct(reward=reward, remainingOverageTime=60, **seen)
    return Struct(action=action, reward=reward, status=status, info={}, observation=observation)


class Environment(object):
    name = "rps"
    agents = sample_agents

    def __init__(self, configuration):
        # type: (Dict[str, Any]) -> None
        self.configuration = configure(**configuration)
        self.reset()

    def reset(self, num_agents=2):
        # type: (int) -> List[Any]
        self.state = [seat_state(0, 0, "ACTIVE", step=0) for _ in range(num_agents)]
        self.steps = [self.state]
        self.done = False
        return self.state

    def step(self, actions):
        # type: (List[int]) -> List[Any]
        step = len(self.steps)
        self.done = step >= self.configuration.episodeSteps - 1
        lead = self.state[0].reward + int(get_score(*actions))
        if self.done and abs(lead) < self.configuration.tieRewardThreshold:
            lead = 0
        status = "DONE" if self.done else "ACTIVE"
        self.state = [
            seat_state(actions[seat], reward, status, step=step, lastOpponentAction=actions[1 - seat])
            for seat, reward in enumerate([lead, -lead])
        ]
        self.steps.append(self.state)
        return self.state

    def run(self, agents):
        # type: (List[Any]) -> List[List[Any]]
        callers = [caller_of(find_agent(agent)) for agent in agents]
        self.reset()
        while not self.done:
            self.step([act(seat.observation, self.configuration) for act, seat in zip(callers, self.state)])
        return self.steps

    def render(self, **_options):
        # type: (**Any) -> str
        return "After %d rounds: %d to %d" % (len(self.steps) - 1, self.state[0].reward, self.state[1].reward)


def make(environment, configuration=None, **_options):
    # type: (str, Optional[Dict[str, Any]], **Any) -> Environment
    if environment != "rps":
        raise ValueError("janken has only the rps environment, not %r" % environment)
    return Environment(configuration or {})


def evaluate(environment, agents, configuration=None, num_episodes=1, **_options):
    # type: (str, List[Any], Optional[Dict[str, Any]], int, **Any) -> List[List[int]]
    return [[seat.reward for seat in make(environment, configuration).run(agents)[-1]] for _ in range(num_episodes)]
