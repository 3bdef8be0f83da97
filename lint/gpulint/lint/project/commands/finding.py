"""Finding the commands that start a project's files: in its settings, its scripts and its metadata."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gpulint.kb.problems import InputError
from gpulint.lint.findings import Location
from gpulint.lint.options import Options
from gpulint.lint.project.commands import makefiles
from gpulint.lint.project.commands.installed import installed_commands
from gpulint.lint.project.commands.launchers import Command, launchers, understand
from gpulint.lint.project.commands.shell import Script
from gpulint.lint.project.commands.words import UNTOLD
from gpulint.lint.project.configuration.documents import Node, parse_toml, parse_yaml
from gpulint.lint.project.files import Files
from gpulint.lint.syntax.text import Text, UnreadableError

# A script without one of these starts no Python, unless by an installed command.
_PYTHON_WORD = re.compile(r"\.py\b|python|torchrun|accelerate|deepspeed|gunicorn|celery| -m ", re.IGNORECASE)


class Problem(NamedTuple):
    location: Location
    reason: str
    # The whole script, by which to tell the files that it may start.
    code: str


@dataclass
class Launches:
    # By the file that they start.
    commands: dict[str, list[Command]] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    # They bear on other files too: a server imports them, and a launcher's mode is likely to be theirs.
    far_reaching: tuple[Command, ...] = ()

    def of(self, path: str) -> list[Command]:
        found = self.commands.get(path, [])
        return [each for each in found if each.is_declared] or found


def find_launches(files: Files, project: str | None, options: Options) -> Launches:
    finder, launches = _Finder(files, project or os.path.abspath(options.root), options), Launches()
    found = [each for entry in options.commands for each in finder.declared(entry)]
    for path in files.scripts_below(project) if project else ():
        parsed = files.data(path, _parse)
        if isinstance(parsed, UnreadableError):
            location = Text(path, "").locate(parsed.row, 1, parsed.row, 1)
            launches.problems.append(Problem(location, str(parsed), ""))
        else:
            found += (finder.place(each, os.path.dirname(path)) for each in parsed.commands)
            launches.problems += parsed.problems
    for command in (*filter(None, found), *finder.installed.values()):
        launches.commands.setdefault(command.program, []).append(command)
    servers = {each.names[0] for each in launchers() if each.application is not None}
    every = [each for path in launches.commands for each in launches.of(path)]
    with_mode = [each for each in every if _has_mode(each)]
    launches.far_reaching = (
        *(each for each in every if not servers.isdisjoint(each.launchers)),
        *with_mode[:1],
    )
    return launches


def _has_mode(command: Command) -> bool:
    return any(each.modes.keys() & command.launchers.get(each.names[0], {}).keys() for each in launchers())


def check_declared(options: Options) -> None:
    """Raise `InputError` at the first entry of `commands` that starts no file of the project."""
    finder = _Finder(Files(options.overlay), os.path.abspath(options.root), options)
    for entry in options.commands:
        try:
            commands = _commands_in(Text("", entry))
        except UnreadableError as error:
            problem = str(error)
        else:
            if commands.problems:
                problem = "this is not valid shell; is a quote or a bracket left open?"
            elif any(finder.declared(entry)):
                continue
            elif named := [each for each in commands.commands if each.launchers or ".py" in each.program]:
                problem = (
                    f"`{named[0].program.replace(UNTOLD, '$...')}` is not a Python file in {options.root}"
                )
            else:
                problem = "it starts no Python file; write it like `torchrun --nproc-per-node 8 train.py`"
        raise InputError(f"{options.settings_file or 'settings'}: commands: `{entry}`: {problem}")


class _Parsed(NamedTuple):
    commands: list[Command]
    problems: list[Problem]


def _parse(text: Text) -> _Parsed:
    return _commands_in(text) if _PYTHON_WORD.search(text.code) or "--" in text.code else _Parsed([], [])


def _commands_in(text: Text) -> _Parsed:
    # A blank after a backslash is a slip that editors hide.
    code = re.sub(r"\\[ \t]+\n", "\\\\\n", text.code)
    # The shell lets the last line be continued into nothing.
    code = re.sub(r"(?<=\s)\\\s*\Z", "", code)
    script = Script(text).read(makefiles.as_shell(code) if makefiles.is_makefile(text.path) else code)
    problems = [
        Problem(text.locate(row, 1, row, 1), "this is not valid shell", code)
        for row in script.broken_rows[:1]
    ]
    return _Parsed([each for each in map(understand, script.lines) if each.program], problems)


class _Finder:
    def __init__(self, files: Files, project: str, options: Options) -> None:
        self._files, self._project, self._options = files, project, options
        self.installed = {
            each.name: Command(each.location, project, {}, each.path, function=each.function)
            for each in installed_commands(files, project, options.src)
        }

    def declared(self, entry: str) -> Iterator[Command | None]:
        location, root = self._locate(entry), os.path.abspath(self._options.root)
        for command in _commands_in(Text("", entry)).commands:
            command.location, command.is_declared = location, True
            command.arguments = tuple(word._replace(location=location) for word in command.arguments)
            for words in (command.environment, *command.launchers.values()):
                words.update({name: word._replace(location=location) for name, word in words.items()})
            yield self.place(command, root)

    def place(self, command: Command, start: str) -> Command | None:
        """A script does not say where it is started, so each folder from its own upwards is tried."""
        if installed := self.installed.get(command.program):
            return replace(command, program=installed.program, function=installed.function, folder=start)
        if not command.is_module and not command.program.endswith(".py"):
            return None
        while True:
            folder = os.path.normpath(os.path.join(start, _told_end(command.folder)))
            if path := self._file(command, folder):
                return self._with_modes(replace(command, program=path, folder=folder))
            if len(start) <= len(self._project):
                return None
            start = os.path.dirname(start)

    def _with_modes(self, command: Command) -> Command:
        """With the switches that its launcher's configuration file stands for."""
        options = dict(command.launchers)
        for launcher in launchers():
            given = options.get(launcher.names[0], {})
            if (word := given.get(launcher.config_file)) and word.is_told:
                path = os.path.normpath(os.path.join(command.folder, word.text))
                is_inside = path.startswith(os.path.join(self._project, ""))
                document = self._files.data(path, parse_yaml) if is_inside else None
                if isinstance(document, Node) and (mode := document.find(launcher.mode_key)):
                    switches = (flag for flag, name in launcher.modes.items() if name == mode.text)
                    options[launcher.names[0]] = given | dict.fromkeys(switches, word._replace(text=""))
        return replace(command, launchers=options)

    def _file(self, command: Command, folder: str) -> str | None:
        if not command.is_module:
            return self._existing(os.path.join(folder, _told_end(command.program)))
        parts = command.program.split(".")
        endings = [".py", "/__main__.py"]
        if not command.launchers.keys().isdisjoint(("celery", "gunicorn")):
            endings = [".py", "/celery.py", "/__init__.py"]
        # Celery also takes `module.attribute`.
        stems = [parts, parts[:-1]] if "celery" in command.launchers else [parts]
        bases = (folder, *(os.path.join(self._project, source) for source in self._options.src))
        paths = (os.path.join(base, *stem) + ending for stem in stems for base in bases for ending in endings)
        return next(filter(None, map(self._existing, paths)), None)

    def _existing(self, path: str) -> str | None:
        path = os.path.normpath(path)
        return (
            path
            if path.startswith(os.path.join(self._project, "")) and self._files.has_module(path)
            else None
        )

    def _locate(self, entry: str) -> Location:
        path = os.path.abspath(self._options.settings_file or self._options.root / "pyproject.toml")
        document = self._files.data(path, parse_toml)
        if not isinstance(document, UnreadableError):
            listed = document.find("tool", "gpulint", "commands") or document.find("commands")
            for node in listed.items if listed else ():
                if node.text == entry:
                    return node.location
        return Text(path, "").locate(1, 1, 1, 1)


def _told_end(path: str) -> str:
    """`$ROOT/tools/train.py` is looked for as `tools/train.py`."""
    _, is_untold, end = path.rpartition(UNTOLD)
    if not is_untold:
        return path
    return end.lstrip("/") if end.startswith("/") or not end else path
