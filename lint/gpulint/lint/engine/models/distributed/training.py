"""What the sketches of training frameworks need to know of ranks and models."""

from gpulint.lint.engine.models.registry import Invocation, model
from gpulint.lint.engine.models.torch.tensors import LEAF, MAY_BE_FROZEN, parameters_in
from gpulint.lint.engine.python import calls
from gpulint.lint.engine.state.events import Collective
from gpulint.lint.engine.state.ownership import own_of
from gpulint.lint.engine.state.values import NONE, Value, arguments, boolean


@model
def each_case(call: Invocation) -> Value:
    """`each_case(value, function)`: a finding points at the user's test that decided the value."""
    sim, function = call.sim, call.argument(1)
    return sim.split(call.argument(0), lambda case: calls.call(sim, function, arguments(case), call.at))


@model
def excuse_uneven(call: Invocation) -> Value:
    """A rank that has finished now answers the others, so it may have made fewer collectives."""
    for event in call.sim.process.events:
        if isinstance(event, Collective):
            event.is_once = True
    return NONE


@model
def is_own(call: Invocation) -> Value:
    return boolean(own_of(call.argument(0)) is not None)


@model
def is_trainable(call: Invocation) -> Value:
    """Whether a model surely has a parameter that learns. A loop that freezes them is not run in full."""
    states = [each.state for each in parameters_in(call.sim, call.argument(0))]
    return boolean(any(each["grad"] is LEAF and MAY_BE_FROZEN not in each for each in states))
