"""Ranks call different sequences of collectives, because of a test on the rank.

## What it does

Runs the program as the first rank and as another, and compares their collectives. The test may single out any
rank, and may be a branch, an early return, a helper, a property, a context manager or a rank-zero decorator.

Collectives in disguise count too: building DDP, its `backward`, and its `forward` if the model has buffers;
`SyncBatchNorm` in training mode; a sharded model's `forward` and full `state_dict`; distributed checkpoints;
`new_group`; and those of the frameworks that gpulint describes.

## Why it is bad

A collective waits for every rank. One that some ranks skip hangs until the timeout, or pairs up with their
next collective and exchanges the wrong data.

## When it is safe

- Both sides of the test make the same calls, as main-rank-first barriers do.
- The collective is for a subgroup, or is a `send` or `recv`.
- Each rank leaves a loop of `new_group` calls once its own group is made, no other group follows, and
  `init_process_group` was given no `device_id`.
- The test is on a value that all ranks share, such as one that was broadcast.
- One rank evaluates through `.module`, or the DDP model has no buffers, or the others are
  about to begin a batch, or to end with no other call on the group.
- A buffer of the model decides on it, as in set-up that is done once.
- The rank that skips it has reported an error, and exits.
- The ranks that skip it have left before the process group was made.
- The other ranks wait in a loop for orders, or hand a function with the matching calls to a library.
"""

import re
from collections.abc import Iterator

from gpulint.lint.engine.state.events import Backward, Collective, Forward, GroupMade, LoaderRead, Marked
from gpulint.lint.engine.state.lineage import From
from gpulint.lint.engine.state.values import IS_FIRST_RANK
from gpulint.lint.rules.lapses import Lapse, about_call, about_others, about_source, caller_at, lapses, named
from gpulint.lint.rules.story import Remark, Run, Story, marked, reached
from gpulint.lint.summaries.effects import May
from gpulint.lint.summaries.summary import summarize
from gpulint.lint.syntax import reads
from gpulint.lint.syntax.unit import Site

SEVERITY = "error"
NEEDS = [May.TEST_RANK | May.CALL_COLLECTIVE]

_IS_NOT_FIRST = re.compile(r"rank\S* (!= 0|> 0|not in)|not \S*(main|master|first|zero)", re.IGNORECASE)
_ON_ALL = "make every rank call it, and keep only the local work under the test on the rank"
_TELL = "broadcast the decision from the rank that makes it, so that all ranks leave together"


def check(run: Run) -> Iterator[Story]:
    told = set()
    for lapse in lapses(run, From.RANK):
        parting, call, side, _ = lapse
        if call.process in told or _may_pair_elsewhere(run, lapse) or _pairs_with_next_step(run, lapse):
            continue
        if _stops_at_own_group(run, lapse):
            continue
        told.add(call.process)
        if call.is_once and call.operation == "forward":
            lapse = lapse._replace(instead=_after_the_steps(run, call) or lapse.instead)
        at = caller_at(call.at, side.test)
        who = "only some ranks get"
        if parting.condition is IS_FIRST_RANK:
            who = "only the first rank gets" if side.answer else "the first rank does not get"
        leaves_loop = any(parting in loop.exits for loop in call.loops)
        yield Story(
            at,
            f"not every rank calls {named(call)}, which {call.does}, so those that do wait for ever"
            if call.does
            else f"not every rank calls this {named(call)}, so those that do wait for ever",
            f"{who} here{reached(at)}",
            _TELL if leaves_loop else call.instead or _ON_ALL,
            [
                *([Remark(side.test, "the ranks part here")] if side.test else []),
                *about_source(parting.kind, parting.source, side.test, at),
                *about_call(call, at),
                *about_others(lapse),
            ],
            events=(call,),
        )


def _stops_at_own_group(run: Run, lapse: Lapse) -> bool:
    """Ranks that leave a loop once it has made their group agree on its number, but on no later one's."""
    call = lapse.call
    return (
        call.makes_group
        and any(lapse.parting in loop.exits for loop in call.loops[-1:])
        and not any(each.is_bound for each in run.possible(GroupMade, call.process))
        and not any(
            each.makes_group and each.at.route() != call.at.route() and each.can_accompany(call)
            for each in _after(run, call)
        )
    )


def _pairs_with_next_step(run: Run, lapse: Lapse) -> bool:
    """Between two steps, DDP's broadcast of buffers pairs with that of the others' next step."""
    call, instead = lapse.call, lapse.instead
    if not (call.is_once and call.operation == "forward"):
        return False
    earlier = [each for each in run.possible(Backward, call.process) if each.time < call.time]
    if len(earlier) == 1 and call.conditions.keys() - earlier[0].conditions.keys() <= {
        lapse.parting.condition
    }:
        # The second step begins by agreeing on new buckets instead.
        return False
    if _only_steps_follow(run, call) or (not earlier and _step_comes_next(run, call)):
        return True
    # After the last step there is no next, and a counted loop tends to end on a multiple of the interval.
    readers = {each.at.site for each in run.possible(LoaderRead, call.process)}
    is_between_steps = any(
        any(loop.at.site in readers for loop in step.loops) and call.loops[: len(step.loops)] == step.loops
        for step in run.possible(Backward, call.process)
    )
    # What a loader shares as an epoch begins is in the way only after the last batch.
    is_in_the_way = instead and instead.operation != "forward" and instead.at.site not in readers
    end = instead.time if instead and is_in_the_way else None
    return is_between_steps and (
        end is None or any(call.time < each.time < end for each in run.possible(Forward, call.process))
    )


def _step_comes_next(run: Run, call: Collective) -> bool:
    step = next((each for each in run.possible(Forward, call.process) if each.time > call.time), None)
    return step is not None and all(
        each.operation == "forward" for each in _after(run, call) if each.time < step.time
    )


def _only_steps_follow(run: Run, call: Collective) -> bool:
    """Whether the others go on to train or to end. Whether a last broadcast waits for them is not known."""
    is_destroyed = any(marked(run.possible(Marked, call.process), "group-destroyed"))
    return bool(_loops_of_steps(run, call)) and not (is_destroyed or _after_the_steps(run, call))


def _after_the_steps(run: Run, call: Collective) -> Collective | None:
    """What a broadcast of buffers meets if it follows the last step of a loop."""
    if opening := _opening_an_epoch(run, call):
        return opening
    loops = _loops_of_steps(run, call)
    others = (each for each in _after(run, call) if loops and each.operation != "forward")
    return next((each for each in others if not any(loop.at.site in loops for loop in each.loops)), None)


def _opening_an_epoch(run: Run, call: Collective) -> Collective | None:
    """For a call between epochs, what precedes an epoch's first `forward`, such as a sampler's."""
    steps = [each for each in run.possible(Backward, call.process) if each.time < call.time]
    loops = steps[-1].loops if steps else ()
    if len(loops) < 2 or loops[:1] != call.loops[:1] or loops[-1] in call.loops:
        return None
    batches = loops[-1]
    since = max((each.time for each in steps if each.time < batches.began), default=0)
    until = next((each.time for each in run.possible(Forward, call.process) if batches in each.loops), 0)
    for each in run.sure(Collective, call.process):
        # A sampler is read in a loop of its own, at the same place.
        is_there = any(loop.at.site == batches.at.site and loop.began > since for loop in each.loops)
        is_on_all = not each.sides and each.can_accompany(call)
        if is_there and is_on_all and each.time < until and each.operation != "forward":
            return each
    return None


def _loops_of_steps(run: Run, call: Collective) -> set[Site]:
    steps = (each for each in run.possible(Backward, call.process) if each.loops[:1] == call.loops[:1])
    return {each.loops[-1].at.site for each in steps if len(each.loops) > 1}


def _after(run: Run, call: Collective) -> Iterator[Collective]:
    return (each for each in run.possible(Collective, call.process) if each.time > call.time)


def _has_waiting_function(barrier: Collective) -> bool:
    """Whether another function of its file has a lone barrier for the ranks that are not the first."""
    unit = barrier.at.unit
    unit.note(reads.CODE, "")
    others = (
        summarize(unit, name)
        for name in unit.definitions.functions
        if name != unit.function_at(barrier.at.chunk)
    )
    return any(
        each.code.count(f"{barrier.operation}(") == 1 and any(map(_IS_NOT_FIRST.search, each.tests))
        for each in others
    )


def _may_pair_elsewhere(run: Run, lapse: Lapse) -> bool:
    """Whether the other ranks' half may be in code that this run did not reach."""
    call = lapse.call
    waits_for_first = lapse.parting.condition is IS_FIRST_RANK and not lapse.side.answer and call.is_barrier
    if run.kind == "function":
        is_half = waits_for_first or (call.is_barrier and _has_waiting_function(call))
        return is_half or call.operation.startswith(("broadcast", "scatter"))
    return waits_for_first and run.may_hide(call.process, May.CALL_COLLECTIVE)
