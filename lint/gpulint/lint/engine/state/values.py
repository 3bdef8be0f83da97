"""What a name can hold during the simulation."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from msgspec import Struct

from gpulint.lint.engine.state.heap import Table, tick
from gpulint.lint.engine.state.lineage import FORM_TESTS, SIZES, From, Lineage, is_other_dimension
from gpulint.lint.findings import Location
from gpulint.lint.summaries.effects import May
from gpulint.lint.syntax import ir
from gpulint.lint.syntax.unit import Site, Unit

if TYPE_CHECKING:
    from gpulint.lint.engine.state.frames import Frame
    from gpulint.lint.engine.state.simulation import Simulation

Plain = str | int | float | bool | None
TOP_LEVEL = "<module>"
# What a number probably is on each rank of a job with two. It serves only to judge whether shares are equal.
Estimate = tuple[float, float]
# What the number of ranks has done to a length: been added to it, divided it, multiplied it or left a rest.
Portion = Literal["raised", "share", "rounded up", "multiple", "remainder"]
# Methods of an array that keep its length.
_SAME_LENGTH = frozenset({"tolist", "copy", "clone", "astype", "long", "float"})


class Value:
    __slots__ = ()
    # Where its contents come from, and its length, if either may differ between ranks.
    lineage: Lineage | None = None
    extent: Lineage | None = None
    # Its items are in the order of a set of strings.
    order: Lineage | None = None


@dataclass(eq=False, slots=True)
class Trace(Value):
    """A place in the user's code, with the calls and imports that led to it."""

    unit: Unit
    chunk: int
    node: int
    function: str
    caller: Trace | None
    # The launch at which a child's own stack begins.
    is_launch: bool = False

    @property
    def site(self) -> Site:
        return Site(self.unit, self.chunk, self.node)

    def stack(self) -> Iterator[Trace]:
        """From here outwards, as far as the start of this process."""
        trace: Trace | None = self
        while trace:
            yield trace
            trace = None if trace.is_launch else trace.caller

    def route(self) -> tuple[Site, ...]:
        """Equal for each time that the same calls lead here."""
        return tuple(each.site for each in self.stack())

    def top_level(self) -> Trace | None:
        """The nearest statement on the stack that runs when its module is imported."""
        return next(
            (each for each in self.stack() if each.function == TOP_LEVEL and not each.is_launch), None
        )


class Assumption(NamedTuple):
    """Something that was taken to hold, and that a finding which rests on it must state."""

    text: str
    # The line of the configuration file or launch script that says so.
    location: Location | None = None
    # Nothing says so: the code only allows it. The finding is then a warning that begins "with <text>".
    is_tried: bool = False


@dataclass(eq=False, slots=True)
class Const(Value):
    value: Plain
    # Where this comes from, if the user may override it.
    assumed: Assumption | None = None
    # It comes from a loop's variable, so each child that the loop starts has another.
    varies: bool = False


@dataclass(eq=False, slots=True, kw_only=True)
class Member(Const):
    """An enum's member, which otherwise stands for its value."""

    cls: Class
    name: str


NONE, TRUE, FALSE = Const(None), Const(True), Const(False)


def boolean(answer: bool) -> Const:
    return TRUE if answer else FALSE


@dataclass(eq=False, slots=True)
class Unknown(Value):
    """Also serves as the condition of a branch: the same unknown gives the same answer twice."""

    # When the unknown that this is a part of came to be.
    origin: int = field(default_factory=tick)
    # One of many, as a sample or a message is. A setting is not.
    is_item: bool = False
    # It is the same in every process, as the lines of a file are.
    is_data: bool = False
    at_least: float | None = None
    # How it begins, if it is a string.
    prefix: str = ""
    # If this is the outcome of `subject == constant`.
    equates: tuple[Unknown, Plain] | None = None
    # If this is the outcome of `subject > number`.
    exceeds: tuple[Unknown, float] | None = None
    # If this stands for a compound test, the conditions that it is made of.
    joins: frozenset[Unknown] | None = None
    # Its attributes, items and comparisons, so that each is asked only once.
    parts: dict[Hashable, Unknown] | None = None
    lineage: Lineage | None = None
    extent: Lineage | None = None
    about: Estimate | None = None
    portion: Portion | None = None
    # Of a setting: the answers under which a group was made or a model wrapped.
    with_ranks: frozenset[bool] = frozenset()
    # It follows from known values, in a way that was not followed.
    is_guess: bool = False
    # A library's constructor made it, or a method of what one made, so it is of no class of the project.
    is_foreign: bool = False
    # It is a later dimension of a rank's own batch, which was read there.
    width_at: Trace | None = None
    # A collective filled it with what another rank holds.
    is_received: bool = False
    # It is whether an item has a key or an attribute, which may be the same for all of them.
    asks_form: bool = False
    # A finding that rests on its being true says so.
    is_stated: bool = False
    # It is the largest of several numbers.
    is_largest: bool = False
    # It had too many alternatives, of which some were instances of these.
    forgotten: tuple[Class, ...] = ()

    def part(self, key: Hashable) -> Unknown:
        if self.parts is None:
            self.parts = {}
        if key not in self.parts:
            part = self.parts[key] = Unknown(self.origin, self.is_item, self.is_data)
            part.is_guess, part.is_received = self.is_guess, self.is_received
            part.is_foreign = self.is_foreign
            part.asks_form = self.is_item and type(key) is tuple and key[0] in FORM_TESTS
            if self.extent and key in SIZES:
                part.lineage = self.extent.as_size()
            elif self.lineage:
                part.lineage = self.lineage.of_part(key)
                part.width_at = self.lineage.width_at if is_other_dimension(key) else None
            if key == "[0]":
                part.about = self.about
            elif key in _SAME_LENGTH:
                part.extent = self.extent
        return self.parts[key]


@dataclass(eq=False, slots=True)
class Compound(Unknown):
    """The condition that stands for a test of several unknowns."""

    # For each of its answers, those of its parts that follow.
    implies: dict[bool, dict[Unknown, bool]] = field(default_factory=dict)
    # Each way through its parts, with the answer that it gives, if that is known.
    ways: list[tuple[dict[Unknown, bool], bool | None]] = field(default_factory=list)


class Case(NamedTuple):
    """The side of a test on an unknown setting on which something was made."""

    test: Unknown
    answer: bool
    at: Trace


@dataclass(eq=False, slots=True)
class Choice(Value):
    """One of two values, depending on a condition."""

    condition: Unknown
    yes: Value
    no: Value
    size: int = 2


# A job is simulated as two ranks, the first and another.
IS_FIRST_RANK = Unknown(is_item=True, lineage=Lineage(From.RANK))
RANK = Choice(IS_FIRST_RANK, Const(0), Const(1))
# In a list, the other side of an item that only one path added.
ABSENT = Const(None)


@dataclass(eq=False, slots=True)
class Items(Value):
    values: tuple[Value, ...]
    # There may be more, or fewer. Those that are known stand for the rest.
    is_open: bool = False


@dataclass(eq=False, slots=True)
class Sequence(Value):
    kind: Literal["list", "tuple", "set"]
    cell: Table
    # How long it is, where a counted loop made more items than were simulated.
    size: int | None = None
    extent: Lineage | None = None
    order: Lineage | None = None
    # Where a dict's `keys()` gave it, which is no list and cannot be pickled.
    keys_at: Trace | None = None

    @property
    def items(self) -> Items:
        items = self.cell[ITEMS]
        assert isinstance(items, Items)
        return items


ITEMS = "<items>"


def sequence(
    kind: Literal["list", "tuple", "set"], values: Iterable[Value], is_open: bool = False
) -> Sequence:
    return Sequence(kind, Table({ITEMS: Items(tuple(values), is_open)}))


# The key in a dict's table that says it has keys we do not know. It holds one of their values.
OTHERS = ("<others>",)


@dataclass(eq=False, slots=True)
class Dict(Value):
    entries: Table = field(default_factory=Table)
    extent: Lineage | None = None
    order: Lineage | None = None
    # By key, the test and the answer of the only ranks that have it.
    lone_keys: dict[Hashable, tuple[Unknown, bool] | None] | None = None


@dataclass(frozen=True, slots=True)
class Key:
    """In a dict's table, a key that is known and yet no constant, such as a class or a tuple."""

    identity: Hashable
    value: Value = field(compare=False)


@dataclass(eq=False, slots=True)
class Slice(Value):
    bounds: list[Value]


@dataclass(eq=False, slots=True)
class Stream(Value):
    """Something that is iterated lazily. `run` hands each item to its argument."""

    run: Callable[[Callable[[Value], object], Trace], object]
    # For a generator, which cannot be pickled, where it was made.
    generator_at: Trace | None = None
    length: Value | None = None
    extent: Lineage | None = None
    # Each reader goes on where the last one stopped. Any other begins again.
    resumes: bool = False


@dataclass(eq=False, slots=True)
class Module(Value):
    name: str
    # The file, or the folder of a package that has no `__init__.py`.
    path: str
    globals: Table = field(default_factory=Table)
    # Its code, if it describes a library.
    sketch: Unit | None = None


@dataclass(eq=False, slots=True)
class Deferred(Value):
    """A name imported from a module that has not been read yet."""

    module: Module
    name: str


@dataclass(eq=False, slots=True)
class External(Value):
    """A dotted name in an outside library."""

    name: str


@dataclass(eq=False, slots=True)
class Function(Value):
    node: ir.Function
    # The frame that defined it.
    scope: Frame
    qualname: str
    defaults: dict[str, Value]
    at: Trace
    attributes: Table = field(default_factory=Table)
    case: Case | None = None


@dataclass(eq=False, slots=True)
class Class(Value):
    qualname: str
    scope: Frame
    at: Trace
    attributes: Table
    # Itself first. Outside and unknown bases are in it too.
    mro: list[Value] = field(default_factory=list)
    # Its annotated names, in order.
    declared: list[str] = field(default_factory=list)
    # Those of them that only `__post_init__` gets.
    passing: frozenset[str] = frozenset()
    # Its code may step in when an attribute is read that an instance has.
    guards_reads: bool = False


@dataclass(eq=False, slots=True)
class Instance(Value):
    cls: Class
    at: Trace
    attributes: Table = field(default_factory=Table)


@dataclass(eq=False, slots=True)
class Object(Value):
    """What a call into an outside library returned."""

    name: str
    at: Trace
    attributes: Table = field(default_factory=Table)
    unpicklable: str | None = None
    case: Case | None = None


# Among an object's attributes, a value that stands for all that it holds.
CONTENTS = "<contents>"


class Arguments(Struct, frozen=True):
    positional: list[Value]
    keywords: dict[str, Value]
    # A `*` or a `**` held more than we can see.
    more_positional: bool = False
    more_keywords: bool = False

    def get(self, position: int | None, name: str = "") -> Value | None:
        """The argument, or None if it was surely left out."""
        if position is not None and position < len(self.positional):
            return self.positional[position]
        if name in self.keywords:
            return self.keywords[name]
        may_be_there = self.more_keywords or (self.more_positional and position is not None)
        return Unknown() if may_be_there else None

    def after(self, *first: Value) -> Arguments:
        return Arguments([*first, *self.positional], self.keywords, self.more_positional, self.more_keywords)

    def rest(self) -> Arguments:
        return Arguments(self.positional[1:], self.keywords, self.more_positional, self.more_keywords)

    def all(self) -> list[Value]:
        return [*self.positional, *self.keywords.values()]


def arguments(*positional: Value) -> Arguments:
    return Arguments(list(positional), {})


@dataclass(eq=False, slots=True)
class Bound(Value):
    function: Value
    receiver: Value


@dataclass(eq=False, slots=True)
class Partial(Value):
    function: Value
    given: Arguments


@dataclass(eq=False, slots=True)
class Descriptor(Value):
    kind: Literal["staticmethod", "classmethod", "property", "cached_property"]
    function: Value
    setter: Value | None = None
    deleter: Value | None = None


@dataclass(eq=False, slots=True)
class Super(Value):
    after: Class
    receiver: Value


class Modelled(Value):
    """A library's value. It brings its own behaviour, so that the interpreter need know no library."""

    __slots__ = ()
    # What `type()` gives, if that is known.
    type_name: ClassVar[str | None] = None
    # It numbers the items of something, so that it may have any length.
    is_range: bool = False

    def attribute(self, sim: Simulation, name: str, at: Trace) -> Value:
        return Unknown()

    def set_attribute(self, sim: Simulation, name: str, value: Value, at: Trace) -> None:
        pass

    def call(self, sim: Simulation, given: Arguments, at: Trace) -> Value:
        return Unknown()

    def item(self, sim: Simulation, key: Value, at: Trace) -> Value:
        return Unknown()

    def set_item(self, sim: Simulation, key: Value, value: Value | None, at: Trace) -> None:
        """None deletes the item."""

    def operate(self, sim: Simulation, operator: str, left: Value, right: Value, at: Trace) -> Value | None:
        """It is one of the two operands. None leaves the answer to the other, or to Python."""
        return None

    def update(self, sim: Simulation, operator: str, change: Value, at: Trace) -> Value | None:
        """`self += change` and the like. None if that does not happen in place."""
        return None

    def element(self, sim: Simulation, number: int, at: Trace) -> Value | None:
        """What iterating or unpacking it gives at this place, if that is known."""
        return None

    def effects(self, sim: Simulation) -> May:
        """What plain arithmetic may do once it is given this."""
        return May.NOTHING

    def truth(self) -> bool | Unknown:
        return Unknown()

    def read(self, sim: Simulation, at: Trace) -> None:
        """Its data is needed, as it is to print it."""

    def as_text(self) -> Value:
        return Unknown()

    def as_manager(self, sim: Simulation, at: Trace) -> Value | None:
        """The context manager that `with` enters in its place."""
        return None

    def deep_copy(self, sim: Simulation, at: Trace) -> Value:
        return self

    def descended(self, lineage: Lineage | None, extent: Lineage | None) -> Value:
        """Its like, whose contents and length come from there."""
        return self

    def identity(self) -> int | None:
        """When it was made, if autograd can track it."""
        return None

    def leading(self) -> int | None:
        """Its length, if that is known."""
        return None

    def kind(self, sim: Simulation) -> Hashable:
        """Of items that are all of one kind, any can stand for the rest. None is no kind."""
        return None

    def join(self, condition: Unknown, other: Value) -> Value | None:
        """One value for two paths, if nothing that matters is lost. This is the one where it holds."""
        return None


@dataclass(eq=False, slots=True)
class Native(Modelled):
    """A method that Python itself provides."""

    run: Callable[[Arguments, Trace], Value]

    def call(self, sim: Simulation, given: Arguments, at: Trace) -> Value:
        return self.run(given, at)

    def truth(self) -> bool | Unknown:
        return True


@dataclass(eq=False, slots=True)
class Buffer(Modelled):
    """Bytes, or other bulk data that pickle copies."""

    at: Trace | None
    size: int | None = None

    def item(self, sim: Simulation, key: Value, at: Trace) -> Value:
        return self if isinstance(key, Slice) and is_none(key.bounds[1]) else Unknown(is_data=True)

    def operate(self, sim: Simulation, operator: str, left: Value, right: Value, at: Trace) -> Value | None:
        if operator == "*" and self.size is not None and isinstance(count := number_of(right), int):
            return Buffer(at, self.size * count)
        return None

    def kind(self, sim: Simulation) -> Hashable:
        return Buffer


@dataclass(eq=False, slots=True)
class Lock(Value):
    """The semaphore inside a multiprocessing queue, lock, event or value."""

    at: Trace
    # The class that holds it, as Python's error names it.
    kind: str
    method: str | None


@dataclass(eq=False, slots=True)
class Channel(Value):
    # The same in every simulation of this entry point.
    key: Hashable
    kind: str
    at: Trace


def leaves(value: Value) -> Iterator[Value]:
    if isinstance(value, Choice):
        yield from leaves(value.yes)
        yield from leaves(value.no)
    elif value is not ABSENT:
        yield value


def as_data(value: Value) -> Value:
    """`cfg.cuda` is taken for a method, until it is used as anything else."""
    match value:
        case Bound(function=External(name=name), receiver=Unknown() as owner):
            return owner.part(name.rpartition(".")[2])
    return value


def text_of(value: Value | None) -> str | None:
    return value.value if isinstance(value, Const) and isinstance(value.value, str) else None


def number_of(value: Value | None) -> int | float | None:
    number = value.value if isinstance(value, Const) else None
    return number if isinstance(number, int | float) and not isinstance(number, bool) else None


def lower_bound(value: Value) -> float | None:
    return value.at_least if isinstance(value, Unknown) else number_of(value)


def is_none(value: Value | None) -> bool:
    return value is None or (isinstance(value, Const) and value.value is None)


def depends_on_rank(value: Value | None) -> bool:
    if not isinstance(value, Choice):
        return False
    return value.condition is IS_FIRST_RANK or depends_on_rank(value.yes) or depends_on_rank(value.no)
