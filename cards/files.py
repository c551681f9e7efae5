"""Reading and writing users' files, so that a failure is explained and loses nothing."""

import errno
import os
import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from cards.messages import InputError, Message, msg

MEGABYTE = 1_000_000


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
    draft = target.parent / f".deckdelve-{secrets.token_hex(4)}{target.suffix}"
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
    finally:
        with suppress(OSError):
            draft.unlink()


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
