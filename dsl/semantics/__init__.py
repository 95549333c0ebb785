"""AST to resolved program: binds references and X, tells targets from choices, and refuses
what is well-formed but cannot be honoured. Each module registers the nodes that it checks.
"""

import importlib
import pkgutil

for _module in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_module.name}")
