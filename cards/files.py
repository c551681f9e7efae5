"""Reading and writing users' files, so that a failure is explained and loses nothing."""

import errno
import os
import re
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cards.messages import InputError, Message, Wording, msg

MEGABYTE = 1_000_000
_DRAFT = re.compile(r"\.deckdelve-(?:(?P<host>[0-9a-f]{8})-(?P<process>[0-9]{1,9})-)?\w{8}(\..*)?")
_A_DAY = 24 * 60 * 60


def app_folder() -> Path:
    """Where this computer keeps backups, settings and the log."""
    from platformdirs import user_data_path

    chosen = os.environ.get("DECKDELVE_HOME")
    return Path(chosen) if chosen else user_data_path("Deckdelve", appauthor=False)


def read_file(path: Path, limit_mb: int) -> bytes:
    """The bytes of an ordinary file of at most `limit_mb` megabytes."""
    require_file(path)
    try:
        if path.stat().st_size > limit_mb * MEGABYTE:
            raise InputError(
                msg("{file} is larger than the limit of {size} MB.", file=str(path), size=limit_mb)
            )
        return path.read_bytes()
    except OSError as error:
        raise InputError(
            msg("{file} cannot be read: {cause}.", file=str(path), cause=_cause(error))
        ) from error


def require_file(path: Path) -> None:
    # os.path's tests, unlike Path's, answer for a name that is too long or out of bounds.
    if not os.path.exists(path):  # noqa: PTH110
        raise InputError(msg("{file} does not exist.", file=str(path)))
    if not path.is_file():
        raise InputError(msg("{file} is not an ordinary file.", file=str(path)))


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a draft to write, which takes `path`'s place only when it is whole."""
    target = Path(os.path.realpath(path))  # a link keeps pointing at the new file
    draft = new_draft(target.parent, target.suffix)
    try:
        if target.exists() and not target.is_file():
            raise InputError(msg("{file} is not an ordinary file.", file=str(path)))
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "read-only")
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise write_error(path, error) from error
    except InputError as error:
        # Whatever filled the draft knew it by no other name.
        error.sentences = tuple(_renamed(s, str(draft), str(path)) for s in error.sentences)
        raise
    finally:
        with suppress(OSError):
            draft.unlink()


def new_draft(folder: Path, suffix: str = "") -> Path:
    """A hidden name that says who is writing. The drafts that killed programs left are removed."""
    with suppress(OSError):
        for old in folder.glob(".deckdelve-*"):
            with suppress(OSError):
                if _abandoned(old):
                    shutil.rmtree(old) if old.is_dir() else old.unlink()
    return folder / f".deckdelve-{_host()}-{os.getpid()}-{os.urandom(4).hex()}{suffix}"


def _host() -> str:
    """A shared folder may hold the drafts of other computers."""
    name = os.uname().nodename if os.name == "posix" else os.environ.get("COMPUTERNAME", "")
    return f"{zlib.crc32(os.fsencode(name)):08x}"


def _abandoned(draft: Path) -> bool:
    if not (named := _DRAFT.fullmatch(draft.name)):
        return False
    # On Windows, any signal would end the process.
    if named["host"] == _host() and os.name == "posix":
        try:
            os.kill(int(named["process"]), 0)
        except ProcessLookupError:
            return True
    return time.time() - draft.lstat().st_mtime > _A_DAY


def _renamed(words: Wording, old: str, new: str) -> Wording:
    if isinstance(words, Message):
        return words.fill(**{name: new for name, value in words.args.items() if value == old})
    return words


def moved_to(path: Path, status: os.stat_result) -> Path | None:
    """Where the file that was at `path` is now, if it or its folder was renamed, or it was moved
    one folder up, down or across."""
    for folder in (path.parent, path.parent.parent):
        with suppress(OSError):
            for entry in folder.iterdir():
                near = entry if entry.suffix == path.suffix else entry / path.name
                with suppress(OSError):
                    # A sync service hides the copy that it is about to throw away.
                    if not entry.name.startswith(".") and os.path.samestat(near.stat(), status):
                        return near
    return None


def refuse_existing(path: Path) -> None:
    if os.path.lexists(path):
        raise InputError(msg("{file} already exists. Choose another name.", file=str(path)))


def refuse_overwriting(source: Path, output: Path) -> None:
    """An output never takes the place of the file that it is made from."""
    with suppress(OSError):
        if source.samefile(output):
            raise InputError(msg("{file} is the input. Choose another name.", file=str(output)))


def write_error(path: Path, error: OSError) -> InputError:
    return InputError(
        msg("{file} cannot be written: {cause}.", file=str(path), cause=_cause(error))
    )


def _cause(error: OSError) -> Message | str:
    match error.errno:
        case errno.ENOSPC | errno.EDQUOT | errno.EFBIG:
            return msg("the disk is full")
        case errno.EACCES | errno.EPERM | errno.EROFS | errno.EBUSY:
            return msg("it or its folder is protected, or another program has it open")
        case errno.ENOENT | errno.ENOTDIR:
            return msg("its folder does not exist")
    return error.strerror or str(error)


def safe_name(text: str, fallback: str = "untitled") -> str:
    """A user's words as a file name that every system accepts."""
    name = re.sub(r'[\x00-\x1f\x7f<>:"/\\|?*\s]+', " ", text)[:60].strip(" .") or fallback
    reserved = re.fullmatch(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", name, re.IGNORECASE)
    return f"_{name}" if reserved else name
