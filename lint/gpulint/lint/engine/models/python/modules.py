"""Importing and finding things by a name that is worked out as the program runs."""

import os
import re
from dataclasses import dataclass

from gpulint.lint.engine.models.registry import Invocation, model
from gpulint.lint.engine.python import attributes, blocks, importing, names, offers, registries
from gpulint.lint.engine.state.heap import Table
from gpulint.lint.engine.state.simulation import Simulation
from gpulint.lint.engine.state.values import (
    NONE,
    Arguments,
    Bound,
    Const,
    Deferred,
    Dict,
    External,
    Items,
    Modelled,
    Module,
    Trace,
    Unknown,
    Value,
    text_of,
)
from gpulint.lint.engine.state.wiring import Proposal, Turn
from gpulint.lint.project.resolution import INIT

_MOST_MODULES = 100
_IMPORT = re.compile(r"from ([\w.]+) import |import ([\w.]*\w)$")


@dataclass(eq=False, slots=True)
class AnyModule(Modelled):
    """Each of the modules that a loop imports from a package. A name is taken from the one that has it."""

    modules: list[Module]

    def attribute(self, sim: Simulation, name: str, at: Trace) -> Value:
        for module in self.modules:
            importing.run(sim, module)
            if importing.global_of(sim, module, name):
                return importing.member(sim, module, name, at)
        return Unknown()


@dataclass(eq=False, slots=True)
class Globals(Modelled):
    """`globals()`, or a module's `__dict__`."""

    module: Module

    def item(self, sim: Simulation, key: Value, at: Trace) -> Value:
        return by_name(sim, self.module, key, at)

    def set_item(self, sim: Simulation, key: Value, value: Value | None, at: Trace) -> None:
        if value and (name := text_of(key)):
            names.store_global(sim, self.module, name, value, at)

    def attribute(self, sim: Simulation, name: str, at: Trace) -> Value:
        if name in ("items", "keys", "values", "copy"):
            return Bound(External(f"builtins.dict.{name}"), contents_of(sim, self.module, at))
        return self if name == "get" else Unknown()

    def call(self, sim: Simulation, given: Arguments, at: Trace) -> Value:
        return self.item(sim, given.get(0) or Unknown(), at)


class Loaded(Modelled):
    """`sys.modules`"""

    def item(self, sim: Simulation, key: Value, at: Trace) -> Value:
        if (name := text_of(key)) is None:
            return Unknown()
        modules = (each for each in sim.process.modules.values() if isinstance(each, Module))
        return next((each for each in modules if each.name == name), None) or Unknown()


def contents_of(sim: Simulation, module: Module, at: Trace) -> Dict:
    """Its names, but for those of Python's own."""
    importing.run_whole(sim, module, at)
    found = Table(dict(members_of(sim, module, at).items()))
    for name, value in list(module.globals.items()):
        if isinstance(name, str) and name[0].isalpha():
            found[name] = names.settle(sim, value, at)
    return Dict(found)


def members_of(sim: Simulation, module: Module, at: Trace, depth: int = 0) -> dict[str, Value]:
    """Its public classes and functions, and those that it takes from the modules beside or below it."""
    importing.run_whole(sim, module, at)
    stars, found = module.globals.get(names.STAR_IMPORTS), dict[str, Value]()
    for each in stars.values if isinstance(stars, Items) and depth < 2 else ():
        found |= members_of(sim, each, at, depth + 1) if isinstance(each, Module) else {}
    for name, value in list(module.globals.items()):
        if isinstance(name, str) and name[0].isalpha():
            value = names.settle(sim, value, at) if isinstance(value, Deferred) else value
            if registries.is_member(value) and registries.file_of(value).startswith(
                os.path.dirname(module.path)
            ):
                found[name] = value
    return found


def by_name(sim: Simulation, owner: Module | AnyModule, name: Value, at: Trace) -> Value:
    modules = owner.modules if isinstance(owner, AnyModule) else [owner]

    def members() -> dict[str, Value]:
        found = {key: each for module in modules for key, each in members_of(sim, module, at).items()}
        return {key: each for key, each in found.items() if key.startswith(getattr(name, "prefix", ""))}

    if isinstance(name, Const) or (isinstance(name, Unknown) and not name.is_item):
        name = registries.name_among(sim, name, members, at)
    text = text_of(name)
    return (
        registries.note_choice(sim, attributes.get_attribute(sim, owner, text, at), name)
        if text
        else Unknown()
    )


def module_of(sim: Simulation, at: Trace) -> Module | None:
    key = importing.MAIN if at.unit.path == sim.main_path else at.unit.path
    module = sim.process.modules.get(key)
    return module if isinstance(module, Module) else None


@model
def own_globals(call: Invocation) -> Value:
    module = module_of(call.sim, call.at)
    return Globals(module) if module else Unknown()


@model
def execute(call: Invocation) -> Value:
    """`exec` of an import, which is there for what the module registers."""
    source = call.argument(0)
    text = text_of(source) or (source.prefix if isinstance(source, Unknown) else "")
    if found := _IMPORT.match(text):
        module = importing.import_dotted(call.sim, found[1] or found[2], call.at.unit, call.at)[1]
        if isinstance(module, Module):
            importing.run(call.sim, module)
    return NONE


@model
def locate(call: Invocation) -> Value:
    """What a dotted name stands for."""
    return call.each(lambda name: registries.locate(call.sim, name, call.at))


@model
def import_module(call: Invocation) -> Value:
    sim, at = call.sim, call.at
    package = text_of(call.optional(1, "package")) if call.method == "import_module" else None

    def imported(dotted: str) -> Value:
        if (
            dotted.startswith(".")
            and not dotted.startswith("..")
            and package
            and package not in importing.MAIN_NAMES
        ):
            dotted = package + dotted.rstrip(".")
        if not all(part.replace("-", "_").isidentifier() for part in dotted.lstrip(".").split(".")):
            return Unknown()
        first, last = importing.import_dotted(sim, dotted, at.unit, at)
        if isinstance(last, Unknown) and _is_in_a_module(sim, dotted, at):
            blocks.throw(sim, "ImportError", at)
        wants_last = call.method == "import_module" or call.optional(3, "fromlist")
        return last if wants_last else first

    def one(name: Value) -> Value:
        if (text := text_of(name)) is not None:
            if text in importing.MAIN_NAMES:
                return sim.process.modules.get(importing.MAIN) or Unknown()
            found = imported(text)
            if isinstance(found, External) and (path := _tried_file(sim, text)):
                return importing.load(sim, path, at)
            return registries.note_choice(sim, found, name)
        parent, dot, begins = name.prefix.rpartition(".") if isinstance(name, Unknown) else ("", "", "")
        found = imported(parent or dot) if dot else NONE
        if isinstance(found, Module):
            return _some_submodule(sim, found, begins, at)
        offers.propose_open_file(sim, (".py",), at)
        return Unknown()

    return sim.split(call.argument(0, "name"), one, at)


def _is_in_a_module(sim: Simulation, dotted: str, at: Trace) -> bool:
    """Whether it goes on past a file, as when code tries `a.b.Class` for a module before it tries `a.b`."""
    chain = sim.setup.workspace.resolver.resolve(dotted, at.unit.path, sim.setup.path) or [None]
    is_past = any(each and each.endswith(".py") and not each.endswith(INIT) for each in chain[:-1])
    return is_past and sim.catcher("ImportError", "Exception") is not None


def _tried_file(sim: Simulation, name: str) -> str | None:
    """The configuration of this run, which the code imports once its folder is on the path."""
    files = (each.assumed.location for each in sim.setup.start.taken.values() if each.assumed)
    return next((each.path for each in files if each and os.path.basename(each.path) == f"{name}.py"), None)


def _some_submodule(sim: Simulation, package: Module, begins: str, at: Trace) -> Value:
    workspace = sim.setup.workspace
    listing = workspace.files.listing(package.path.removesuffix(os.sep + "__init__.py"))
    stems = sorted({*(name.removesuffix(".py") for name in listing.files), *listing.folders})
    paths = {
        stem: path
        for stem in stems[:_MOST_MODULES]
        if stem.startswith(begins)
        and stem[0] != "_"
        and (path := workspace.resolver.submodule(package.path, stem))
    }
    if sim.sources and (at.top_level() or at).unit.path != sim.main_path:
        # A loop over a folder, which imports its files for what they register.
        sim.wiring.may_lack_members = True
        return AnyModule([importing.load(sim, path, at) for path in paths.values()])
    key = Turn.MEMBER, at.site
    if taken := text_of(sim.setup.start.taken.get(key)):
        return importing.load(sim, paths[taken], at) if taken in paths else Unknown()
    options = [registries.tried(stem, f"`{package.name}.{stem}` chosen") for stem in paths]
    sim.wiring.propose(key, Proposal(Turn.MEMBER, at, "modules that this may import", lambda: options))
    return Unknown()
