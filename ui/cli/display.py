"""Finds out why Qt would not start, before Qt aborts with a message that blames the wrong thing."""

import ctypes
import os
import shutil
import sys
from collections.abc import Mapping

from cards.messages import InputError, msg

# Each library, with its package on Debian and on Fedora.
ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl"),
    "libGL.so.1": ("libgl1", "libglvnd-glx"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2"),
}
FOR_X11 = {
    "libX11-xcb.so.1": ("libx11-xcb1", "libX11-xcb"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": ("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": ("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": ("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb"),
    "libxcb-sync.so.1": ("libxcb-sync1", "libxcb"),
    "libxcb-xfixes.so.0": ("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": ("libxcb-xkb1", "libxcb"),
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11"),
}


def uses_x11(environment: Mapping[str, str]) -> bool:
    usual = "wayland" if environment.get("WAYLAND_DISPLAY") else "xcb"
    return (environment.get("QT_QPA_PLATFORM") or usual).startswith("xcb")


def require_display() -> None:
    if sys.platform != "linux":
        return
    x11 = uses_x11(os.environ)
    if x11 and not os.environ.get("DISPLAY"):
        raise _no_display()
    require_libraries(ALWAYS | FOR_X11 if x11 else ALWAYS)
    if x11 and not _x11_answers():
        raise _no_display()


def require_libraries(libraries: dict[str, tuple[str, str]] = ALWAYS) -> None:
    missing = [name for name in libraries if sys.platform == "linux" and not _loads(name)]
    if not missing:
        return
    fedora = bool(shutil.which("dnf"))
    packages = " ".join(dict.fromkeys(libraries[name][fedora] for name in missing))
    command = f"sudo {'dnf' if fedora else 'apt-get'} install {packages}"
    raise InputError(
        msg("Qt needs system libraries that are missing: {names}.", names=", ".join(missing)),
        msg("Install them with: {command}", command=command),
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x11_answers() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed


def _no_display() -> InputError:
    return InputError(
        msg("There is no display to open the window on."),
        msg("Start Deckdelve from a desktop, or log in with: {command}", command="ssh -X HOST"),
        msg(
            "The other commands need no display. List them with: {command}",
            command="deckdelve --help",
        ),
    )
