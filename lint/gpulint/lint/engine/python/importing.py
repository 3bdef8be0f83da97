"""Importing the project's own modules, which runs their top level, and outside ones, which does not."""

import os
from collections.abc import Hashable

from gpulint.lint.engine.python import calls, names, statements
from gpulint.lint.engine.state.flow import PathEnds, Region
from gpulint.lint.engine.state.frames import Frame
from gpulint.lint.engine.state.simulation import Catcher, Simulation
from gpulint.lint.engine.state.values import (
    TOP_LEVEL,
    TRUE,
    Choice,
    Const,
    Deferred,
    External,
    Function,
    Items,
    Module,
    Trace,
    Unknown,
    Value,
    arguments,
    leaves,
)
from gpulint.lint.summaries.effects import STARTING
from gpulint.lint.summaries.symbols import Symbol
from gpulint.lint.syntax import ir, reads
from gpulint.lint.syntax.definitions import TOP_NAME
from gpulint.lint.syntax.text import is_test_file
from gpulint.lint.syntax.unit import Unit

MAIN_NAMES = ("__main__", "__mp_main__")
# The script is not the module that importing its file would give.
MAIN = "<main>"
_HAS_RUN = "<has run>"
_IMPORTED_AT = "<imported at>"
_IS_SKIMMED = "<is skimmed>"


def key_of(module: Module) -> Hashable:
    return MAIN if module.name in MAIN_NAMES else module.path


def execute_import(sim: Simulation, frame: Frame, node: ir.Import) -> None:
    at = frame.at(node.id)
    first, last = import_dotted(sim, node.module, frame.unit, at, node.name)
    if node.name == "*":
        earlier = frame.module.globals.get(names.STAR_IMPORTS)
        sources = earlier.values if isinstance(earlier, Items) else ()
        sim.heap.set(frame.module.globals, names.STAR_IMPORTS, Items((*sources, last)))
        return
    if node.name is None:
        value = last if node.alias else first
    elif isinstance(last, External):
        sim.libraries.import_outside(sim, sim.catalog.child(last.name, node.name), at)
        value = sim.libraries.attribute(sim, last, node.name)
    elif isinstance(last, Module) and (_HAS_RUN not in last.globals or _IS_SKIMMED in last.globals):
        value = Deferred(last, node.name)
    elif isinstance(last, Module):
        value = member(sim, last, node.name, at, settles=False)
    else:
        value = Unknown()
    name = node.alias or node.name or node.module.partition(".")[0]
    names.store(sim, frame, ir.Name(node.id, name), value)


def import_dotted(
    sim: Simulation, dotted: str, importer: Unit, at: Trace, wanted: str | None = None
) -> tuple[Value, Value]:
    """Import each package on the way. Return the first and the last."""
    chain = (
        None
        if importer.is_sketch
        else sim.setup.workspace.resolver.resolve(dotted, importer.path, sim.setup.path, wanted)
    )
    if chain:
        modules = [load(sim, path, at) if path else Unknown() for path in chain]
        return modules[0], modules[-1]
    if dotted.startswith("."):
        return Unknown(), Unknown()
    if os.path.basename(importer.path) == f"{dotted}.py" and wanted in importer.definitions.classes:
        # A script imports itself to give its classes a name that can be pickled.
        return (module := load(sim, importer.path, at)), module
    name = ""
    for part in dotted.split("."):
        name = sim.catalog.child(name, part)
        if not importer.is_sketch:
            sim.libraries.import_outside(sim, name, at)
    return External(sim.catalog.canonical(dotted.partition(".")[0])), External(name)


def load(sim: Simulation, path: str, at: Trace | None, eagerly: bool = False) -> Module:
    module = sim.process.modules.get(path)
    if type(module) is Choice:
        module = next(leaves(module))
    if not isinstance(module, Module):
        module = Module(sim.setup.workspace.resolver.module_name(path), path)
        sim.heap.set(sim.process.modules, path, module)
        sim.heap.set(module.globals, _IMPORTED_AT, at)
        if not sim.process.launch:
            sim.eager_left -= 1
        eagerly = eagerly or sim.eager_left >= 0 or _acts_on_import(sim, path)
        sim.has_deferred_imports |= not eagerly
    if eagerly:
        run(sim, module, eagerly=True)
    return module


def _acts_on_import(sim: Simulation, path: str) -> bool:
    unit = sim.setup.workspace.with_words(path)
    return bool(unit and sim.graph.near(Symbol(unit, TOP_NAME), depth=1) & STARTING)


def load_with_packages(sim: Simulation, path: str, at: Trace | None) -> Module:
    for package in sim.setup.workspace.resolver.packages_above(path):
        load(sim, package, at)
    return load(sim, path, at, eagerly=True)


def run_main(sim: Simulation, path: str, name: str, at: Trace | None) -> Module:
    module = Module(name, path)
    sim.heap.set(sim.process.modules, MAIN, module)
    sim.heap.set(module.globals, _IMPORTED_AT, at)
    run(sim, module)
    return module


def run(sim: Simulation, module: Module, eagerly: bool = False) -> None:
    if _HAS_RUN in module.globals:
        return
    sim.heap.set(module.globals, _HAS_RUN, TRUE)
    unit = sim.setup.workspace.unit(module.path)
    is_package = module.path.endswith("__init__.py")
    module.globals["__name__"], module.globals["__file__"] = Const(module.name), Const(module.path)
    module.globals["__package__"] = Const(module.name if is_package else module.name.rpartition(".")[0])
    if unit and _may_skim(sim, module, unit):
        sim.heap.set(module.globals, _IS_SKIMMED, TRUE)
        sim.has_deferred_imports = True
        _run_once(sim, module, unit, unit.index.acting if eagerly else unit.index.starred)
    elif unit:
        _run_top_level(sim, module, unit, unit.top()[1].statements)


def run_whole(sim: Simulation, module: Module, at: Trace) -> None:
    """For one whose names are gone through, none of which may be left for later."""
    module.globals.setdefault(_IMPORTED_AT, at)
    sim.setup.workspace.files.note(module.path, reads.CODE)
    run(sim, module)
    if _IS_SKIMMED in module.globals:
        unit = sim.setup.workspace.files.unit(module.path)
        _run_once(sim, module, unit, list(range(len(unit.top()[1].statements))))


def global_of(sim: Simulation, module: Module, name: str) -> Value | None:
    """In a skimmed module, the statements that make a name run when it is first read."""
    if not module.sketch:
        sim.setup.workspace.files.note(module.path, reads.NAME, name)
    value = module.globals.get(name)
    if value is None and _IS_SKIMMED in module.globals:
        unit = module.sketch or sim.setup.workspace.files.unit(module.path)
        if making := unit.index.making.get(name):
            _run_once(sim, module, unit, making)
            return module.globals.get(name)
    return value


def _may_skim(sim: Simulation, module: Module, unit: Unit) -> bool:
    # pytest looks through the whole of its modules for fixtures.
    is_searched = is_test_file(unit.path) or unit.path.endswith("conftest.py")
    return sim.setup.skims and unit.is_long and not is_searched and module.name not in MAIN_NAMES


def _run_once(sim: Simulation, module: Module, unit: Unit, numbers: list[int]) -> None:
    block = unit.top()[1].statements if numbers else []
    for number in numbers:
        if (_HAS_RUN, number) not in module.globals:
            sim.heap.set(module.globals, (_HAS_RUN, number), TRUE)
            _run_top_level(sim, module, unit, [block[number]])


def _run_top_level(sim: Simulation, module: Module, unit: Unit, block: list[ir.Stmt]) -> None:
    at = module.globals.get(_IMPORTED_AT)
    caller = at if isinstance(at, Trace) else None
    frame = Frame("module", module, unit, unit.top()[0], module.globals, TOP_LEVEL, caller)
    calls, sim.calls = sim.calls, []
    # This happens once, so the call that brought it about has not shown itself to be long and idle.
    sim.pacing.news += not unit.is_sketch
    try:
        sim.pacing.freely(lambda: statements.execute(sim, frame, block))
    except PathEnds as end:
        # A module that refuses to load does so for a reason that we have misjudged.
        if not end.crashed or module.name in MAIN_NAMES:
            raise
    finally:
        sim.calls = calls


def member(sim: Simulation, module: Module, name: str, at: Trace, settles: bool = True) -> Value:
    """`module.name`: a global, or else a submodule."""
    if (dotted := f"{module.name}.{name}") in sim.catalog.own_names:
        return External(dotted)
    if sim.setup.takes_descriptions and (described := _described(sim, module, dotted)):
        return described
    workspace = sim.setup.workspace
    submodule = workspace.resolver.submodule(module.path, name)
    # `from package import module` need not read a package that has been put off.
    if not (submodule and _HAS_RUN not in module.globals and not workspace.rebinds(module.path, name)):
        run(sim, module)
        value = global_of(sim, module, name)
        if isinstance(value, Deferred) and not (value.module is module and value.name == name):
            if not settles:
                return value
            # Taken out while it is followed, so that a cycle of re-exports ends.
            sim.heap.set(module.globals, name, None)
            value = member(sim, value.module, value.name, at)
            sim.heap.set(module.globals, name, value)
            return value
        if not isinstance(value, Deferred) and (value or not submodule):
            value = names.load_global(sim, module, name, at)
            if value:
                return value
    if submodule:
        return load(sim, submodule, at)
    if supplied := _supplied(sim, module, name, at):
        return supplied
    if os.path.basename(module.path) == module.name and module.name in sim.catalog.packages:
        # A folder that only happens to have a library's name.
        return sim.libraries.attribute(sim, External(module.name), name)
    return sim.outside.part((module.path, name))


def _supplied(sim: Simulation, module: Module, name: str, at: Trace) -> Value | None:
    """What a module's `__getattr__` gives, which is how a package imports its parts on demand."""
    if name.startswith("__") or not isinstance(hook := global_of(sim, module, "__getattr__"), Function):
        return None

    def ask(region: Region) -> Value:
        # That it has no such name may be our misjudgement, or what `hasattr` asks.
        with sim.catching([Catcher(sim.process, ["Exception"], region, at)]):
            return calls.call(sim, hook, arguments(Const(name)), at)

    found = sim.pacing.freely(lambda: sim.region(ask))
    return None if all(isinstance(each, Const | Unknown) for each in leaves(found)) else found


def _described(sim: Simulation, module: Module, dotted: str) -> Value | None:
    """In a library's own repository, its examples and tests use it as everyone does: by its description.

    Its source is far too much to follow again for each of them, and its functions are run by themselves.
    """
    name, workspace = sim.catalog.canonical(dotted), sim.setup.workspace
    is_described = name in sim.catalog.sketches and name.partition(".")[0] in sim.catalog.packages
    if not (is_described and module.path.endswith(".py")):
        return None
    packages = [*workspace.resolver.packages_above(module.path), module.path]
    # A folder of the project may happen to have a library's name, but then it has no version.
    is_library = packages[0].endswith("__init__.py") and workspace.mentions(packages[0], "__version__")
    return sim.libraries.external(sim, name) if is_library else None


def starred_member(
    sim: Simulation, module: Module, name: str, at: Trace, seen: set[Module] | None = None
) -> Value | None:
    sources = module.globals.get(names.STAR_IMPORTS)
    if not isinstance(sources, Items) or name.startswith("_"):
        return None
    seen = seen or set()
    seen.add(module)
    for source in (leaf for each in reversed(sources.values) for leaf in leaves(each)):
        if isinstance(source, External) and sim.libraries.is_described(sim, source, name):
            return sim.libraries.attribute(sim, source, name)
        if isinstance(source, Module) and source not in seen:
            run(sim, source)
            value = global_of(sim, source, name) or starred_member(sim, source, name, at, seen)
            # A module that takes the name from the package which stars it cannot be where it comes from.
            if value and not (isinstance(value, Deferred) and value.module in seen and value.name == name):
                return value
    return None


def sketch_module(sim: Simulation, unit: Unit) -> Module:
    """Sketches hold no state, so every process shares one copy."""
    if unit not in sim.sketches:
        module = sim.sketches[unit] = Module(unit.path, unit.path, sketch=unit)
        # Out of the heap's sight: no roll-back may undo these definitions.
        module.globals.born = _NEVER
        module.globals[_IS_SKIMMED] = TRUE
        _run_once(sim, module, unit, unit.index.acting)
    return sim.sketches[unit]


_NEVER = 2**62
