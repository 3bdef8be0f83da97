"""`eval` of a known text, such as `"Trainer"` or `"100 @ Clips(size=224)"`. It is simulated like any code."""

import ast
import warnings

from gpulint.lint.engine.models.python.modules import module_of
from gpulint.lint.engine.models.registry import Invocation, model
from gpulint.lint.engine.python import attributes, calls, names, operators, registries
from gpulint.lint.engine.state.values import (
    Arguments,
    Class,
    Const,
    External,
    Function,
    Module,
    Unknown,
    Value,
    sequence,
    text_of,
)

_LONGEST = 20_000
_DEEPEST = 100
_OPERATORS: dict[type[ast.operator], str] = {ast.Add: "+", ast.Mult: "*", ast.MatMult: "@"}


@model
def evaluate(call: Invocation) -> Value:
    source = call.argument(0)
    text = (text_of(source) or "").strip()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text if len(text) <= _LONGEST else "", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Unknown()
    if isinstance(tree, ast.Constant) and isinstance(tree.value, int | None):
        return operators.derived(tree.value, source)
    if call.method != "eval" or not isinstance(tree, ast.Name | ast.Attribute | ast.Call | ast.BinOp):
        return Unknown()
    return _value(call, tree, 0)


def _value(call: Invocation, node: ast.expr, depth: int) -> Value:
    def inner(part: ast.expr) -> Value:
        return _value(call, part, depth + 1) if depth < _DEEPEST else Unknown()

    sim, at = call.sim, call.at
    match node:
        case ast.Constant(value=str() | int() | float() | None as plain):
            return Const(plain)
        case ast.Name() | ast.Attribute():
            return registries.note_choice(sim, _named(call, node), call.argument(0))
        case ast.List() | ast.Tuple() if not _has_star(node.elts):
            return sequence("list" if isinstance(node, ast.List) else "tuple", map(inner, node.elts))
        case ast.BinOp() if type(node.op) in _OPERATORS:
            return operators.binary(sim, _OPERATORS[type(node.op)], inner(node.left), inner(node.right), at)
        case ast.Call() if not _has_star(node.args) and all(each.arg for each in node.keywords):
            function = inner(node.func)
            keywords = {each.arg or "": inner(each.value) for each in node.keywords}
            return calls.call(sim, function, Arguments(list(map(inner, node.args)), keywords), at)
    return Unknown()


def _has_star(items: list[ast.expr]) -> bool:
    return any(isinstance(each, ast.Starred) for each in items)


def _named(call: Invocation, node: ast.expr) -> Value:
    path: list[str] = []
    while isinstance(node, ast.Attribute):
        path.insert(0, node.attr)
        node = node.value
    module = module_of(call.sim, call.at)
    found = module and isinstance(node, ast.Name) and names.load_global(call.sim, module, node.id, call.at)
    if not isinstance(found, Module | Class | Function | External):
        # Anything else may well be hidden by a local of the same name.
        return Unknown()
    value: Value = found
    for name in path:
        value = attributes.get_attribute(call.sim, value, name, call.at)
    return value
