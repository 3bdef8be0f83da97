"""The effects of a lambda that only computes. Any other is summed up with the function around it."""

from gpulint.lint.engine.python import names
from gpulint.lint.engine.state.frames import Frame
from gpulint.lint.engine.state.simulation import Simulation
from gpulint.lint.engine.state.values import External, Function
from gpulint.lint.summaries.effects import May
from gpulint.lint.syntax import ir


def effects_of(sim: Simulation, function: Function) -> May | None:
    """None unless it is a lambda that names nothing but its parameters, libraries and built-in functions."""
    node, scope = function.node, function.scope
    if node.name != "<lambda>" or function.defaults or scope.unit.is_sketch:
        return None
    nodes = list(ir.walk(node.body))
    free = {each.name for each in nodes if isinstance(each, ir.Name)} - {it.name for it in node.parameters}
    if not all(_is_outside(scope, name) for name in free):
        return None
    keywords = {name for each in nodes if isinstance(each, ir.Call) for name, _ in each.keywords if name}
    effects = May.NOTHING
    for each in nodes:
        if isinstance(each, ir.Name | ir.Attribute):
            effects |= sim.graph.of_mention(scope.unit, ir.dotted(each), keywords)
    return effects


def _is_outside(scope: Frame, name: str) -> bool:
    if scope.outer and name not in scope.locals and name not in scope.body.assigned:
        return _is_outside(scope.outer, name)
    value = scope.locals.get(name)
    return scope.kind == "module" and (
        name in names.BUILTINS if value is None else isinstance(value, External)
    )
