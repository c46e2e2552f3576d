"""Joins the modules that the page starts with into one file, so that there is no build step.

This is no JavaScript parser. It relies on the layout that Biome enforces, and on plain imports and
named exports of functions, classes and constants. It refuses a module that uses any other form.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter

_COMMENT = re.compile(
    r"^ *//.*$|^ */\*(?s:.*?)\*/|/\*\* @(?:type|satisfies) .*?\*/ ?",
    re.MULTILINE,
)
_IMPORT = re.compile(
    r'^import (?:(?:\* as (?P<whole>\w+)|(?P<names>\{[^}]*\})) from )?"(?P<path>\.[^"]+)";$',
    re.MULTILINE,
)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)
_UNSUPPORTED = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_LATER = re.compile(r'\bimport\(\s*(?P<quote>["`])(?P<path>\.[^"`]+)(?P=quote)\s*\)')


def strip(source: str) -> str:
    """A script or a stylesheet without its comment lines, indentation and empty lines."""
    lines = (line.strip() for line in _COMMENT.sub("", source).split("\n"))
    return "".join(f"{line}\n" for line in lines if line)


def pack(sources: Mapping[str, str], entry: str, soon: Iterable[str] = ()) -> dict[str, str]:
    """The same modules, with `entry` holding all that it and the modules of `soon` import.

    Each joined module becomes an object that `entry` exports. Modules that are loaded later take
    what they need from that object, so every module still runs once and has one state.
    """
    sources = {path: strip(source) for path, source in sources.items()}
    order = _in_order(sources, [*soon, entry])
    joined = {path: f"${number}" for number, path in enumerate(order)}
    packed = {
        path: (
            _stand_in(path, source, entry, joined[path])
            if path in joined
            else _redirected(path, source, entry, joined) + _hoisted(path, sources, joined)
        )
        for path, source in sources.items()
    }
    packed[entry] = "".join(_wrapped(path, sources[path], entry, joined) for path in joined)
    return packed


def _target(path: str, found: re.Match[str]) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), found["path"]))


def _relative(target: str, path: str) -> str:
    return "./" + posixpath.relpath(f"/{target}", posixpath.dirname(f"/{path}"))


def _in_order(sources: Mapping[str, str], roots: Iterable[str]) -> list[str]:
    """The modules that the roots need, in the order in which a browser would run them."""
    imports: dict[str, list[str]] = {}
    order: list[str] = []

    def visit(path: str) -> None:
        if path not in imports:
            imports[path] = [_target(path, found) for found in _IMPORT.finditer(sources[path])]
            for target in imports[path]:
                visit(target)
            order.append(path)

    for root in roots:
        visit(root)
    TopologicalSorter(imports).prepare()  # Raises an error that names any cycle.
    return order


def _binding(found: re.Match[str], module: str) -> str:
    """An import statement as a declaration that takes the same names from a joined module."""
    names = found["whole"] or (found["names"] or "").replace(" as ", ": ")
    return f"const {names} = {module};" if names else ""


def _wrapped(path: str, source: str, entry: str, joined: Mapping[str, str]) -> str:
    def later(found: re.Match[str]) -> str:
        target, quote = _target(path, found), found["quote"]
        if target in joined:
            return f"Promise.resolve().then(() => {joined[target]})"
        return f"import({quote}{_relative(target, entry)}{quote})"

    body = _IMPORT.sub(lambda found: _binding(found, joined[_target(path, found)]), source)
    body = _LATER.sub(later, _EXPORT.sub("", body))
    if unsupported := _UNSUPPORTED.search(body):
        raise ValueError(f"{path} cannot be joined, because of: {unsupported[0]}")
    own = f'new URL("{_relative(path, entry)}", import.meta.url).href'
    body = body.replace("import.meta.url", own) + f"return {{ {_exports(source)} }};"
    return f"// {path}\nexport const {joined[path]} = (() => {{\n{body}\n}})();\n"


def _exports(source: str) -> str:
    return ", ".join(_EXPORT.findall(source))


def _stand_in(path: str, source: str, entry: str, module: str) -> str:
    """What `import()` finds at the address of a module that was joined."""
    return (
        f'import {{ {module} }} from "{_relative(entry, path)}";\n'
        f"export const {{ {_exports(source)} }} = {module};\n"
    )


def _redirected(path: str, source: str, entry: str, joined: Mapping[str, str]) -> str:
    """A later module, with its imports of joined ones sparing the requests for their stand-ins."""

    def redirect(found: re.Match[str]) -> str:
        module = joined.get(_target(path, found))
        if module is None:
            return found[0]
        # A module may be imported twice, and a name may be declared only once.
        local = f"{module}_{found.start()}"
        statement = f'import {{ {module} as {local} }} from "{_relative(entry, path)}";'
        return f"{statement}\n{_binding(found, local)}"

    return _IMPORT.sub(redirect, source)


def _hoisted(path: str, sources: Mapping[str, str], joined: Mapping[str, str]) -> str:
    """Imports of all that a later module needs, so that a browser asks for it in one round trip."""
    needed = (each for each in _in_order(sources, [path])[:-1] if each not in joined)
    return "".join(f'import "{_relative(each, path)}";\n' for each in needed)
