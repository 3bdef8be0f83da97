"""Calling a function whose caller cannot be seen."""

from collections.abc import Mapping

from gpulint.lint.engine.python import attributes, calls, offers, steering
from gpulint.lint.engine.state.simulation import Simulation
from gpulint.lint.engine.state.values import (
    RANK,
    Arguments,
    Bound,
    Class,
    Function,
    Object,
    Trace,
    Unknown,
    Value,
    arguments,
    is_none,
)
from gpulint.lint.summaries.effects import May


def call_with_defaults(
    sim: Simulation,
    target: Value,
    at: Trace,
    fills_in_none: bool = False,
    given: Mapping[str, Value] | None = None,
) -> Value:
    """Call it as a caller that we cannot see would, one who leaves the defaults alone."""
    function, skipped = signature(sim, target)
    if function is None:
        return calls.call(sim, target, arguments(), at)
    keywords = dict(given or {})
    for parameter in function.node.parameters[skipped:]:
        name, default = parameter.name, function.defaults.get(parameter.name)
        if parameter.kind in ("*", "**") or name in keywords:
            continue
        if isinstance(default, Object):
            # `typer.Option(4)` and the like.
            default = default.attributes.get("default")
        if sim.catalog.values.get(f"*({name})") == "rank":
            # In `reduce_to(tensor, rank=0)` it names one rank, with which the function compares its own.
            is_another = default and May.READ_RANK in steering.of_value(sim, function)
            keywords[name] = Unknown(origin=0) if is_another else RANK
        else:
            is_to_be_given = fills_in_none and is_none(default) and not sim.setup.start.is_exact
            # A command's parameters are its options.
            choices: list[str] | None = [] if fills_in_none and given is not None else None
            keywords[name] = offers.default(sim, name, name, None if is_to_be_given else default, at, choices)
    kinds = {parameter.kind for parameter in function.node.parameters}
    return calls.call(sim, target, Arguments([], keywords, "*" in kinds, "**" in kinds), at)


def signature(sim: Simulation, target: Value) -> tuple[Function | None, int]:
    """The function whose parameters a call must fill, and how many of them are bound already."""
    skipped = int(isinstance(target, Class | Bound))
    found: Value | None = target
    if isinstance(target, Class):
        found = attributes.find_in_class(sim, target.mro, "__init__")
    elif isinstance(target, Bound):
        found = target.function
    if not isinstance(found, Function) or found.scope.unit.is_sketch:
        return None, 0
    return found, skipped
