"""Lets fcitx, the usual way to type Chinese on Linux, reach the window."""

import re
from collections.abc import Mapping

from ui.cli.display import uses_x11

_FCITX = re.compile(r"fcitx5?")
_CHOICES = ("QT_IM_MODULE", "QT_IM_MODULES")


def fcitx_settings(environment: Mapping[str, str]) -> dict[str, str]:
    """What to change in it. Our Qt has no plug-in for fcitx, but fcitx 5 also speaks IBus."""
    chosen = {name: environment[name] for name in _CHOICES if environment.get(name)}
    # On Wayland, Qt asks the desktop itself unless it is told otherwise.
    if not chosen and uses_x11(environment) and _FCITX.search(environment.get("XMODIFIERS", "")):
        chosen = {"QT_IM_MODULE": "fcitx"}
    changed = {name: _FCITX.sub("ibus", value) for name, value in chosen.items()}
    # Without the portal, Qt gives up unless IBus's own program is installed.
    return {} if changed == chosen else {**changed, "IBUS_USE_PORTAL": "1"}
