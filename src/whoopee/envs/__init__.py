"""`fart_v0` and `gus_v0` for PettingZoo, and `solo_v0` for Gymnasium. See docs/envs.md."""

from importlib.util import find_spec

if find_spec("pettingzoo") is None:
    raise ModuleNotFoundError(
        'whoopee.envs needs PettingZoo: pip install ".[envs]" in Whoopee\'s folder',
        name="pettingzoo",
    )
