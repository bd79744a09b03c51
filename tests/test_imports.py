"""The import graph of the source, which import-linter's layers do not check within a layer."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def iter_imported_modules(path, modules):
    """Yield each of `modules` that `path` imports, lazily or only for type checking included."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom) and node.module in modules:
            for alias in node.names:
                submodule = f"{node.module}.{alias.name}"
                yield submodule if submodule in modules else node.module


def test_modules_form_no_import_cycle():
    modules = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
        for path in (ROOT / "gradestudio").rglob("*.py")
    }
    graph = {name: set(iter_imported_modules(path, modules)) for name, path in modules.items()}
    assert sum(map(len, graph.values())) > len(modules)
    assert set(TopologicalSorter(graph).static_order()) == modules.keys()  # Raises CycleError, naming the cycle.
