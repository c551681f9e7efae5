"""What is left out of the frozen folder, of all that PyInstaller finds."""

import re
import sys
from pathlib import PurePath

EXCLUDED_MODULES = [
    "readline",  # GPL
    *("tkinter", "unittest", "pydoc", "curses", "setuptools", "pip"),
    *(f"PySide6.Qt{name}" for name in ("Network", "Qml", "Quick", "Test", "Designer", "Sql")),
]
UNUSED = re.compile(
    r"""
    Qt6?(Qml|Quick|VirtualKeyboard|Pdf|Egl[Ff][Ss]|Network|WaylandCompositor)
    | plugins/(egldeviceintegrations|generic|networkinformation|tls|xcbglintegrations)/
    | q(gtk3|pdf|vnc|eglfs|linuxfb|minimal|vkkhrdisplay|direct2d|tvirtualkeyboard)
    | opengl32sw
    | translations/(?!qtbase_zh_CN)
    | babel/locale-data/(?!root\.|en\.|en_US\.|zh\.|zh_Hans|LICENSE
        # the languages whose spelling tells code pages apart
        |(cs|da|de|es|et|fi|fr|hr|hu|is|it|lt|lv|nl|pl|pt|ro|sk|sl|sv|tr)\.)
    """,
    re.VERBOSE,
)
# Of the build machine's libraries, those that a desktop may lack. The rest must be the
# user's own, since their graphics drivers and fonts are built against them.
CARRIED_ALONG = re.compile(
    r"lib(xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)|xkbcommon"
    r"|python|sqlite3|ssl|crypto|ffi|bz2|lzma|expat|uuid|mpdec)"
)


def wanted(name: str, source: str, kind: str) -> bool:
    path = PurePath(name)
    if UNUSED.search(path.as_posix()):
        return False
    if sys.platform == "linux" and from_system(source):
        return bool(CARRIED_ALONG.match(path.name))
    return True


def from_system(source: str) -> bool:
    return bool(re.match(r"(/usr)?/lib(64)?/(?!python)", source))
