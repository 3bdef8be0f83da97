"""A forked child that expects CUDA to fail, and has another way."""

from gpulint.lint.engine.python import blocks
from gpulint.lint.engine.state.simulation import Catcher, Simulation
from gpulint.lint.engine.state.values import Trace
from gpulint.lint.syntax import ir

_ERROR = "RuntimeError"
# A `try` with no more statements than this is there for the sake of each.
_NARROW = 3
# What is made with these describes the error.
_REPORTING = ("str", "repr", "format", "format_exc", "exc_info")


def take_if_broken(sim: Simulation, at: Trace) -> None:
    """CUDA is about to be used. Where that fails and a handler makes up for it, go there."""
    launch = sim.process.launch
    if not (sim.catchers and launch and launch.method == "fork"):
        return
    catcher = sim.catcher(_ERROR, "Exception") if launch.touches.events or not launch.knows_past else None
    if catcher and catcher.swallows and not catcher.expects_failure and _falls_back(catcher, at):
        blocks.throw(sim, _ERROR)


def _falls_back(catcher: Catcher, use: Trace) -> bool:
    """A handler that only reports the error, or skips the item, leaves the work undone."""
    place = catcher.at
    for node in (each for each in ir.walk(place.unit.body(place.chunk)) if isinstance(each, ir.Try)):
        for handler in node.handlers:
            if handler.id == place.node:
                is_narrow = len(node.body) <= _NARROW and (use.unit, use.chunk) == (place.unit, place.chunk)
                is_aimed = is_narrow or _ERROR in handler.catches
                return _names_the_cpu(handler) or (is_aimed and _goes_on(handler))
    # It is `contextlib.suppress`.
    return _ERROR in catcher.catches


def _names_the_cpu(handler: ir.Handler) -> bool:
    return any(
        "cpu" in str(each.value if isinstance(each, ir.Constant) else each.name).lower()
        for each in ir.walk(handler.body)
        if isinstance(each, ir.Name | ir.Attribute | ir.Constant)
    )


def _goes_on(handler: ir.Handler) -> bool:
    body = [it for it in handler.body if not (isinstance(it, ir.Assign) and isinstance(it.value, ir.Caught))]
    results = [each.value for each in ir.walk(body) if isinstance(each, ir.Assign | ir.Return)]
    return not body or not all(map(_is_failure, results))


def _is_failure(result: ir.Expr) -> bool:
    if isinstance(result, ir.Constant):
        return not isinstance(result.value, bool)
    return isinstance(result, ir.Formatted | ir.DictDisplay) or any(
        isinstance(each, ir.Call) and ir.last_name(each.function) in _REPORTING for each in ir.walk(result)
    )
