"""import-linter holds the layers and finds cycles between siblings, but not those through an `__init__`."""

import graphlib

import grimp


def test_no_module_imports_itself_in_the_end():
    graph = grimp.build_graph("pythonscript", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports) > 100
