"""What every workspace stands on: the open project, the look, dialogs and background work."""

from ui.shell.dialogs import (
    Dialog,
    ask_files,
    ask_folder,
    ask_open,
    ask_save,
    ask_text,
    confirm,
    reported,
    show_error,
)
from ui.shell.icons import icon, icon_pixmap
from ui.shell.open_project import OpenProject, SetChange
from ui.shell.pick import Pick
from ui.shell.region import usual_paper
from ui.shell.requests import (
    ImportSheet,
    Replay,
    Request,
    ShowBalance,
    ShowCard,
    ShowCards,
    ShowHelp,
    TryCard,
)
from ui.shell.set_chooser import SetChooser
from ui.shell.settings import remember, remembered
from ui.shell.tasks import Task, TaskBar, stop_tasks
from ui.shell.theme import apply_theme, colours
from ui.shell.timing import TypingPause, soon
from ui.shell.widgets import (
    EmptyState,
    action,
    button,
    clear_layout,
    clear_menu,
    column,
    icon_label,
    label,
    no_mnemonic,
    panel,
    plain_tip,
    popup_menu,
    row,
    scrolling,
    set_role,
    spoken,
    tool_button,
    unbroken,
)
from ui.shell.workspace import History, Workspace

__all__ = [
    "Dialog",
    "EmptyState",
    "History",
    "ImportSheet",
    "OpenProject",
    "Pick",
    "Replay",
    "Request",
    "SetChange",
    "SetChooser",
    "ShowBalance",
    "ShowCard",
    "ShowCards",
    "ShowHelp",
    "Task",
    "TaskBar",
    "TryCard",
    "TypingPause",
    "Workspace",
    "action",
    "apply_theme",
    "ask_files",
    "ask_folder",
    "ask_open",
    "ask_save",
    "ask_text",
    "button",
    "clear_layout",
    "clear_menu",
    "colours",
    "column",
    "confirm",
    "icon",
    "icon_label",
    "icon_pixmap",
    "label",
    "no_mnemonic",
    "panel",
    "plain_tip",
    "popup_menu",
    "remember",
    "remembered",
    "reported",
    "row",
    "scrolling",
    "set_role",
    "show_error",
    "soon",
    "spoken",
    "stop_tasks",
    "tool_button",
    "unbroken",
    "usual_paper",
]
