"""Running loops. One of unknown length goes round twice, and what it counts is unknown after the first."""

from collections.abc import Callable, Iterable
from typing import NoReturn

from gpulint.lint.engine.python import expressions, iteration, protocols, shares, statements
from gpulint.lint.engine.python.truth import decided, ways_to_hold
from gpulint.lint.engine.state.events import Event, Repeats, Sent, Waited
from gpulint.lint.engine.state.flow import PathEnds, Region
from gpulint.lint.engine.state.frames import Frame
from gpulint.lint.engine.state.heap import tick
from gpulint.lint.engine.state.ownership import own_of
from gpulint.lint.engine.state.simulation import Catcher, Simulation
from gpulint.lint.engine.state.values import (
    NONE,
    Const,
    Items,
    Modelled,
    Stream,
    Trace,
    Unknown,
    Value,
    depends_on_rank,
    leaves,
    number_of,
    sequence,
)
from gpulint.lint.summaries.effects import May
from gpulint.lint.syntax import ir

# Loops inside more than this many others go round once.
MAX_DOUBLED_DEPTH = 3
# A round this long that comes to nothing new is the last. Otherwise each level of nesting doubles the work.
_STALE_STEPS = 60
# Errors that end a `while True` as a matter of course.
_ENDS_A_LOOP = ("Empty", "EOFError", "StopIteration", "TimeoutError", "BrokenPipeError", "GeneratorExit")


def repeat(sim: Simulation, items: Iterable[Value], each: Callable[[Value], object]) -> None:
    """Run some rounds of a loop whose length is not known."""
    sim.loop_depth += 1
    sim.branches += 1
    is_stale = False
    try:
        for number, item in enumerate(items):
            if number and isinstance(item, Unknown) and sim.loop_depth > MAX_DOUBLED_DEPTH:
                break
            if is_stale and isinstance(item, Unknown | Const):
                break
            mark, began, seen = sim.heap.diverge(), sim.pacing.steps, sim.ground_covered()
            each(item)
            is_stale = sim.pacing.steps - began > _STALE_STEPS and sim.ground_covered() == seen
            _widen(sim, mark)
    finally:
        sim.loop_depth -= 1


def _widen(sim: Simulation, mark: int) -> None:
    """Forget what further rounds would go on changing."""
    for (_, key), (table, old) in sim.heap.originals(mark).items():
        new = table.get(key)
        if new is None or new is old:
            continue
        if isinstance(new, Items) and isinstance(old, Items) and len(new.values) != len(old.values):
            sim.heap.set(table, key, Items(new.values, is_open=True))
        elif (before := number_of(old)) is not None and not depends_on_rank(new):
            numbers = [number for leaf in leaves(new) if (number := number_of(leaf)) is not None]
            if any(number != before for number in numbers):
                lowest = min(numbers)
                at_least = lowest if lowest >= before else None
                sim.heap.set(table, key, Unknown(is_item=True, at_least=at_least, lineage=own_of(new)))


def run_for(sim: Simulation, frame: Frame, node: ir.For, source: Value) -> None:
    is_of_pairs = isinstance(node.source, ir.Call) and ir.last_name(node.source.function) == "items"
    is_unseen = any(isinstance(each, Unknown | Modelled) for each in leaves(source))

    def loop(region: Region) -> Value:
        def one_round(item: Value) -> None:
            # A batch, or a model's result, has the same keys on every rank.
            if is_unseen and isinstance(item, Unknown | Modelled) and own_of(item):
                if is_of_pairs:
                    value = item.part("[1]") if isinstance(item, Unknown) else item
                    item = sequence("tuple", [Unknown(is_item=True), value])
                elif _is_of_keys(node):
                    item = Unknown(is_item=True)
            statements.assign(sim, frame, node.target, item)
            _round(sim, frame, node.body, region)

        at = frame.at(node.id)
        if isinstance(source, Stream) and _can_leave(node.body):
            cut_short(sim, lambda: iteration.iterate(sim, source, one_round, at), at)
        else:
            iteration.iterate(sim, source, one_round, at)
        return statements.execute(sim, frame, node.otherwise)

    sim.region(loop)


def _is_of_keys(node: ir.For) -> bool:
    """Whether it looks each item up in what it goes through, as `for key in batch: batch[key]` does."""
    names = ir.last_name(node.source), ir.last_name(node.target)
    return all(names) and any(
        isinstance(each, ir.Subscript) and (ir.last_name(each.value), ir.last_name(each.index)) == names
        for each in ir.walk(node.body)
    )


def run_while(sim: Simulation, frame: Frame, node: ir.While) -> None:
    at, since = frame.at(node.id), tick()
    first_event = len(sim.process.events)

    def loop(region: Region) -> Value:
        def goes_on(is_last: bool = False) -> bool | None:
            test = protocols.as_condition(sim, expressions.evaluate_test(sim, frame, node.test), at)
            answer = decided(sim, test)
            if answer is None:
                shares.may_end(sim, rounds, test, at)
                if is_last and sim.process.launch:
                    _note_further_round(sim, test, sim.process.events[first_event:], at, since)
            if answer is False:
                sim.jump(region, statements.execute(sim, frame, node.otherwise))
            return answer

        def one_round(_: Value) -> None:
            goes_on()
            _round(sim, frame, node.body, region)

        with sim.reading("counter", at), sim.looping(at) as rounds:
            rounds.is_open_ended, rounds.has_no_test = True, isinstance(node.test, ir.Constant)
            repeat(sim, (NONE, Unknown()), one_round)
        if goes_on(is_last=True):
            if isinstance(node.test, ir.Constant) and not _can_leave(node.body):
                go_on_for_ever(sim, at, since)
            _end_somehow(sim, at, since)
            statements.forget_tested(sim, frame, node.test)
        return statements.execute(sim, frame, node.otherwise)

    sim.region(loop)
    if not any(isinstance(event, Sent | Waited) for event in sim.process.events[first_event:]):
        # It may be polling for another process.
        sim.record(Waited(at))


def _note_further_round(sim: Simulation, test: Value, events: list[Event], at: Trace, since: int) -> None:
    """The loop's test is open, and yet it may be bound to hold wherever a tensor was sent."""
    if sends := [each for each in events if isinstance(each, Sent) and each.tensors]:
        ways = ways_to_hold(sim, test)
        if any(way.items() <= each.conditions.items() for way in ways for each in sends):
            sim.record(Repeats(at, since, ways))


def _can_leave(body: list[ir.Stmt]) -> bool:
    """Whether a loop's body has a way out of it, taken or not."""
    for node in body:
        match node:
            case ir.Break() | ir.Return():
                return True
            case ir.If() if _can_leave([*node.then, *node.otherwise]):
                return True
            case ir.With() if _can_leave(node.body):
                return True
            case ir.Try() if _can_leave(
                [*node.body, *node.otherwise, *(s for h in node.handlers for s in h.body)]
            ):
                return True
            case ir.For() | ir.While() if any(isinstance(each, ir.Return) for each in ir.walk(node.body)):
                return True
    return False


def _end_somehow(sim: Simulation, at: Trace, since: int) -> None:
    """No round was seen to end it, but a later one may, or a thread, or code that we cannot see."""
    sim.record(Repeats(at, since))
    # It may just as well serve for ever.
    sim.miss(at, May.WAIT)


def go_on_for_ever(sim: Simulation, at: Trace, since: int) -> NoReturn:
    sim.record(Repeats(at, since))
    catcher = sim.catcher(*_ENDS_A_LOOP)
    if catcher and not set(catcher.catches).isdisjoint(_ENDS_A_LOOP):
        sim.jump(catcher.region, NONE)
    # Whatever a handler around it catches may be raised in some round.
    if catcher := next((each for each in reversed(sim.catchers) if each.process is sim.process), None):
        sim.miss(at, May.WAIT)
        sim.jump(catcher.region, NONE)
    raise PathEnds


def cut_short(sim: Simulation, read: Callable[[], object], at: Trace) -> None:
    """Run a reader that stops by itself, as `islice` does, even if its source never ends."""

    def run(region: Region) -> Value:
        with sim.catching([Catcher(sim.process, ["GeneratorExit"], region, at)]):
            read()
        return NONE

    sim.region(run)


def _round(sim: Simulation, frame: Frame, body: list[ir.Stmt], loop: Region) -> None:
    outer = frame.breaks_to, frame.continues_to

    def run(region: Region) -> Value:
        frame.breaks_to, frame.continues_to = loop, region
        return statements.execute(sim, frame, body)

    try:
        sim.region(run)
    finally:
        frame.breaks_to, frame.continues_to = outer
