"""A DataLoader that is read again and again. Once its workers have nothing new to show, they are not run."""

from collections.abc import Hashable

from gpulint.lint.engine.models.processes import pickling
from gpulint.lint.engine.models.registry import Invocation, model
from gpulint.lint.engine.python import calls
from gpulint.lint.engine.state.events import Collated, Cuda, Event, Launched, Marked
from gpulint.lint.engine.state.handles import HandleEvent
from gpulint.lint.engine.state.process import DEFAULT_DEVICE, START_METHOD
from gpulint.lint.engine.state.simulation import Simulation
from gpulint.lint.engine.state.values import IS_FIRST_RANK, Instance, Value, arguments, text_of


@model
def ask_workers(call: Invocation) -> Value:
    """`ask_workers(loader, function)`: the batch that the function gets from the loader's workers."""
    sim, loader = call.sim, call.argument(0)
    key = _circumstances(sim, loader)
    if (batch := sim.quiet_readings.get(key)) is None:
        first = len(sim.events)
        batch = calls.call(sim, call.argument(1), arguments(), call.at)
        if any(map(_may_matter_later, sim.events[first:])):
            return batch
        sim.quiet_readings[key] = batch
    # The reader may change what it gets.
    return pickling.Load(sim, call.at, by_name=False).copy(batch)


def _circumstances(sim: Simulation, loader: Value) -> Hashable:
    members = loader.attributes if isinstance(loader, Instance) else {}
    given = [members.get(name) for name in ("dataset", "collate_fn", "worker_init_fn", "num_workers")]
    held = (each for part in given if isinstance(part, Instance) for each in part.attributes.values())
    settings = sim.state(DEFAULT_DEVICE), text_of(sim.state(START_METHOD))
    return sim.process, sim.path.conditions.get(IS_FIRST_RANK), loader, *settings, *given, *held


def _may_matter_later(event: Event) -> bool:
    """Whether its like may be a fault in a later reading, although it is none in this one."""
    if isinstance(event, Launched):
        return not event.is_sure or event.is_presumed
    is_backward = isinstance(event, Marked) and event.mark == "autograd"
    return not event.while_starting and (is_backward or isinstance(event, Cuda | HandleEvent | Collated))
