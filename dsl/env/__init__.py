"""Any game as a PettingZoo AEC environment. `docs/agents.md` describes it."""

from importlib.util import find_spec

from cardlang.diagnostics.messages import tr

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        tr('cardlang.env needs the rl extra: in a checkout of cardlang, run pip install ".[rl]"'),
        name="pettingzoo",
    )

from .environment import CardEnv, env  # noqa: E402

raw_env = CardEnv

__all__ = ["CardEnv", "env", "raw_env"]
