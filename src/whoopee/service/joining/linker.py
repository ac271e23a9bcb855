"""Turns an ES module into a function that `web/platform/bundles.js` can run.

An import becomes a constant. So a form whose meaning that would change is refused.
"""

import json
import posixpath
import re
from functools import lru_cache
from typing import Final, NamedTuple

import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

JAVASCRIPT: Final = Language(tree_sitter_javascript.language())
_PARTS: Final = Query(
    JAVASCRIPT,
    """
    (call_expression function: (import)) @import
    (meta_property) @meta
    (await_expression) @await
    (comment) @comment
    """,
)
_SELF: Final = "$module"
"""The function's argument: a `Context` of bundles.js."""
_FUNCTIONS: Final = ("function_declaration", "generator_function_declaration")
_MAX_KEPT: Final = 1024


class CannotJoin(Exception):
    """A mistake in the client's source. The text is for its developer."""


class Module(NamedTuple):
    function: bytes
    """It returns the exports."""
    imports: dict[str, list[str]]
    """The names that it takes from each module, in the order in which those run."""
    exports: frozenset[str]
    later: tuple[str, ...]
    """What its `import()`s may ask for, as regular expressions."""
    knows_its_address: bool


@lru_cache(maxsize=_MAX_KEPT)
def link(name: str, source: bytes) -> Module:
    """`name` is its path in `web/`."""
    return _Linker(name, source).module()


class _Linker:
    def __init__(self, name: str, source: bytes) -> None:
        self._name = name
        self._source = source
        self._edits: list[tuple[int, int, str]] = []
        self._top: list[str] = []
        self._imports: dict[str, list[str]] = {}
        self._exports: dict[str, str] = {}

    def module(self) -> Module:
        root = Parser(JAVASCRIPT).parse(self._source).root_node
        if root.has_error:
            raise self._refusal(_first_error(root), "this is not JavaScript")
        for statement in root.children:
            if statement.type == "import_statement":
                self._import(statement)
            elif statement.type == "export_statement":
                self._export(statement)
        parts = QueryCursor(_PARTS).captures(root)
        for node in parts.get("await", []):
            self._check_await(node)
        later = [self._later(call) for call in parts.get("import", [])]
        metas = [node for node in parts.get("meta", []) if _text(node) == "import.meta"]
        for node in metas:
            self._address(node)
        return Module(
            self._function(parts.get("comment", [])),
            self._imports,
            frozenset(self._exports),
            tuple(pattern for pattern in later if pattern),
            bool(metas),
        )

    def _function(self, comments: list[Node]) -> bytes:
        """It is sent compressed, so only the comments are worth taking out."""
        for node in comments:
            if not any(start <= node.start_byte < end for start, end, _ in self._edits):
                self._replace(node, "")
        pieces, done = [f"({_SELF})=>{{{''.join(self._top)}".encode()], 0
        for start, end, text in sorted(self._edits):
            pieces += [self._source[done:start], text.encode()]
            done = end
        exports = ",".join(_pair(*it) for it in self._exports.items())
        pieces += [self._source[done:], f"\n;return{{{exports}}}}}".encode()]
        return b"".join(pieces)

    def _import(self, statement: Node) -> None:
        clause = _children(statement, "import_clause")
        forms = clause[0].named_children if clause else []
        if [form.type for form in forms] not in ([], ["named_imports"], ["namespace_import"]):
            raise self._refusal(statement, "import by name, not a default")
        names = _names(forms[0], "import_specifier") if forms else []
        needed = self._need(statement, [theirs for theirs, _ in names])
        if forms and forms[0].type == "namespace_import":
            bound = _text(forms[0].named_children[0])
        else:
            bound = "{" + ",".join(_pair(*it) for it in names) + "}"
        self._top.append(f"const {bound}={needed};")
        self._replace(statement, "")

    def _export(self, statement: Node) -> None:
        declaration = statement.child_by_field_name("declaration")
        clause = _children(statement, "export_clause")
        if _children(statement, "default") or not (declaration or clause):
            raise self._refusal(statement, "export by name, not a default or `*`")
        if declaration:
            self._exports |= {name: name for name in self._declared(declaration)}
            self._edits.append((statement.start_byte, declaration.start_byte, ""))
            return
        names = _names(clause[0], "export_specifier")
        if statement.child_by_field_name("source"):
            needed = self._need(statement, [theirs for theirs, _ in names])
            self._top.append(f"{needed};")
            self._exports |= {ours: f"{needed}.{theirs}" for theirs, ours in names}
        elif names:
            raise self._refusal(statement, "put `export` on the declaration")
        self._replace(statement, "")

    def _declared(self, declaration: Node) -> list[str]:
        if declaration.type in (*_FUNCTIONS, "class_declaration"):
            return [_text(_field(declaration, "name"))]
        if not _children(declaration, "const"):
            raise self._refusal(declaration, "an export cannot change, so use `const`")
        names = [_field(it, "name") for it in _children(declaration, "variable_declarator")]
        if any(name.type != "identifier" for name in names):
            raise self._refusal(declaration, "export one name at a time")
        return [_text(name) for name in names]

    def _need(self, statement: Node, names: list[str]) -> str:
        path = self._path(statement, _text(_field(statement, "source"))[1:-1])
        self._imports.setdefault(path, []).extend(names)
        return f"{_SELF}.need({json.dumps(path)})"

    def _path(self, node: Node, relative: str) -> str:
        if not relative.startswith(("./", "../")):
            raise self._refusal(node, "a module's path starts with ./ or ../")
        return posixpath.normpath(posixpath.join(posixpath.dirname(self._name), relative))

    def _later(self, call: Node) -> str | None:
        """A path that is worked out is not the client's, and is left to the browser."""
        given = next(it for it in _field(call, "arguments").named_children if not it.is_extra)
        if given.type not in ("string", "template_string"):
            return None
        self._replace(_field(call, "function"), f"{_SELF}.load")
        parts = given.named_children
        path = "".join(_text(it) if it.type == "string_fragment" else "*" for it in parts)
        return re.escape(self._path(call, path)).replace(r"\*", "[^/]+")

    def _address(self, meta: Node) -> None:
        member = meta.parent
        whole = member and member.parent and member.parent.parent
        if not (
            member
            and whole
            and _text(member) == "import.meta.url"
            and whole.type == "new_expression"
            and _text(_field(whole, "constructor")) == "URL"
        ):
            raise self._refusal(meta, "use `import.meta` only in `new URL(path, import.meta.url)`")
        self._edits.append(
            (whole.start_byte, _field(whole, "constructor").end_byte, f"{_SELF}.url")
        )
        self._replace(member, "")

    def _check_await(self, node: Node) -> None:
        around = node.parent
        while around and not _children(around, "async"):
            around = around.parent
        if not around:
            raise self._refusal(node, "`await` belongs in a function")

    def _replace(self, node: Node, text: str) -> None:
        self._edits.append((node.start_byte, node.end_byte, text))

    def _refusal(self, node: Node, why: str) -> CannotJoin:
        line = self._source.count(b"\n", 0, node.start_byte) + 1
        return CannotJoin(f"{self._name}, line {line}: {why}.")


def _names(clause: Node, kind: str) -> list[tuple[str, str]]:
    """Each `a as b`, or `a`, as a pair."""
    return [
        (_text(_field(it, "name")), _text(it.child_by_field_name("alias") or _field(it, "name")))
        for it in _children(clause, kind)
    ]


def _pair(key: str, value: str) -> str:
    return key if key == value else f"{key}:{value}"


def _first_error(node: Node) -> Node:
    return next((_first_error(child) for child in node.children if child.has_error), node)


def _children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.children if child.type == kind]


def _field(node: Node, name: str) -> Node:
    child = node.child_by_field_name(name)
    assert child is not None
    return child


def _text(node: Node) -> str:
    return (node.text or b"").decode()
