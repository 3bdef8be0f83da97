"""Which of the project's files load which."""

import os
from collections import deque
from collections.abc import Callable, Collection

from msgspec import Struct

from gpulint.lint.cache import Cache
from gpulint.lint.project.files import Files
from gpulint.lint.project.monorepos import packages_in
from gpulint.lint.project.resolution import Resolver
from gpulint.lint.syntax import reads
from gpulint.lint.syntax.reads import Read
from gpulint.lint.syntax.text import Text

_BEARING_ON_IMPORTS = (reads.LISTING, reads.HAS, reads.LACKS, reads.PACKAGES)


class _Record(Struct):
    # The digest of each folder that the imports were resolved in.
    folders: dict[str, bytes] = {}
    # What was asked of them, and of the files that say where packages lie.
    reads: set[Read] = set()
    # By file, its digest and the files that it loads.
    edges: dict[str, tuple[bytes, list[str]]] = {}


class ImportGraph:
    def __init__(
        self,
        files: Files,
        digest_of: Callable[[str], bytes],
        resolver: Resolver,
        cache: Cache,
        version: bytes,
    ) -> None:
        self._files, self._digest_of, self._resolver = files, digest_of, resolver
        self._cache, self._version = cache, version
        self._record: _Record | None = None
        self._has_changed = False

    def loads(self, path: str) -> list[str]:
        """The files that running this one loads directly."""
        self._record = self._record or self._restore()
        content, loaded = self._record.edges.get(path, (b"", []))
        if content != self._with_helpers(path, self._digest_of(path), loaded):
            content, text = self._files.read(path)
            loaded = self._resolver.loaded_by(text) if isinstance(text, Text) else []
            self._record.edges[path] = self._with_helpers(path, content, loaded), loaded
            self._has_changed = True
        return loaded

    def _with_helpers(self, path: str, content: bytes, loaded: list[str]) -> bytes:
        """A module beside a script may add to its `sys.path`, and so may one that is named for that."""
        folder = os.path.dirname(path)
        beside = None if self._resolver.is_package(folder) else folder
        helpers = (it for it in loaded if os.path.dirname(it) == beside or "path" in os.path.basename(it))
        return content + b"".join(map(self._digest_of, helpers))

    def leading_to(self, is_goal: Callable[[str], bool], starts: Collection[str]) -> set[str]:
        """Those of `starts` that are goals, or load one in any number of steps."""
        leads: dict[str, bool] = {}
        return {start for start in sorted(starts) if is_goal(start) or self._search(start, is_goal, leads)}

    def distances(self, goals: Collection[str], starts: Collection[str]) -> dict[str, int]:
        """Of those of `starts` that load a goal, in how many steps."""
        importers: dict[str, list[str]] = {path: [] for path in starts}
        pending = list(importers)
        for path in pending:
            for loaded in self.loads(path) if path not in goals else ():
                if loaded not in importers:
                    pending.append(loaded)
                importers.setdefault(loaded, []).append(path)
        found = {path: 0 for path in pending if path in goals}
        nearest = list(found)
        for path in nearest:
            farther = [each for each in importers[path] if each not in found]
            found.update(dict.fromkeys(farther, found[path] + 1))
            nearest += farther
        return {path: found[path] for path in starts if path in found}

    def _search(self, start: str, is_goal: Callable[[str], bool], leads: dict[str, bool]) -> bool:
        """Nearest first, so that few files are opened. What is learnt on the way goes into `leads`."""
        importer: dict[str, str | None] = {start: None}
        pending = deque([start])
        while pending:
            path = pending.popleft()
            loaded = [each for each in self.loads(path) if each not in importer and leads.get(each, True)]
            if any(each in leads or is_goal(each) for each in loaded):
                step: str | None = path
                while step:
                    leads[step], step = True, importer[step]
                return True
            importer.update(dict.fromkeys(loaded, path))
            pending += loaded
        leads.update(dict.fromkeys(importer, False))
        return False

    def store(self) -> None:
        if self._record and self._has_changed:
            self._record.folders |= self._files.dependencies().folders
            self._record.reads.update(each for each in self._files.reads if each[1] in _BEARING_ON_IMPORTS)
            self._has_changed = False
            self._cache.store("imports", self._version, self._record)

    def _restore(self) -> _Record:
        record = self._cache.load("imports", self._version, _Record)
        if record is None:
            return _Record()
        changed = self._files.changed_folders(record.folders)
        if not all(
            self._holds(*each) for each in record.reads if each[0] in changed or each[1] == reads.PACKAGES
        ):
            return _Record()
        record.folders |= changed
        self._has_changed |= bool(changed)
        return record

    def _holds(self, path: str, kind: str, name: str) -> bool:
        if kind == reads.PACKAGES:
            packages_in(self._files, path)
        elif kind != reads.LISTING:
            self._files.holds(path, name)
        return kind != reads.LISTING and (path, kind, name) in self._files.reads
