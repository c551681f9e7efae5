"""Gathers the licence of everything that is bundled. A missing one stops the build."""

import json
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from importlib.metadata import Distribution, distribution, distributions, version
from pathlib import Path

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|authors", re.IGNORECASE)
# Their wheels hold no licence text; notices/Qt.txt stands for them.
QT = {"pyside6_essentials", "shiboken6"}
NOTICES = Path(__file__).with_name("notices")
CRATES = "Rust-crates.txt"


def gather_licences(folder: Path, bundled: Sequence[tuple[str, str, str]]) -> list[Path]:
    sources = {Path(source) for _, source, kind in bundled if source and kind != "SYMLINK"}
    texts = dict(_of_libraries(sources)) | dict(_of_debian(sources)) | dict(_of_conda(sources))
    # Its loader and start-up scripts are in the program.
    texts["PyInstaller"] = _text_of(distribution("pyinstaller"))
    texts["Python"] = _of_python()
    for notice in NOTICES.iterdir():
        texts[notice.stem] = _read(notice).replace("{version}", version("shiboken6"))
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8")
    return sorted(folder.iterdir())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _of_libraries(sources: set[Path]) -> Iterator[tuple[str, str]]:
    for library in distributions():
        used = any(Path(str(file.locate())) in sources for file in library.files or ())
        name = library.name.lower().replace("-", "_")
        if used and name not in QT | {"pyinstaller"}:
            yield library.name, _text_of(library)


def _text_of(library: Distribution) -> str:
    files = [
        Path(str(file.locate()))
        for file in library.files or ()
        if file.parts[0].endswith(".dist-info") and LICENCE_FILE.search(file.as_posix())
    ]
    if not files:
        sys.exit(f"{library.name} is bundled, but its wheel holds no licence.")
    return (
        f"{library.name} {library.version}\n"
        + "".join(f"\n--- {file.name} ---\n{_read(file)}" for file in files)
        + "".join(_of_crates(library))
    )


def _of_crates(library: Distribution) -> Iterator[str]:
    """A wheel that is written in Rust lists its crates, but holds none of their licences."""
    noticed = " ".join(re.findall(r"^--- (.*) ---$", _read(NOTICES / CRATES), re.M)).split()
    bills = (file for file in library.files or () if file.match("sboms/*.json"))
    parts = (
        part for bill in bills for part in json.loads(bill.read_binary()).get("components", ())
    )
    crates = [part for part in parts if part.get("purl", "").startswith("pkg:cargo/")]
    if crates:
        yield f"\n--- Rust crates, whose licences are in {CRATES} ---\n"
    for crate in crates:
        if crate.get("scope") == "excluded":
            continue
        terms = " AND ".join(each.get("expression", "?") for each in crate.get("licenses", ()))
        if ("Apache-2.0" not in terms or " AND " in terms) and crate["name"] not in noticed:
            sys.exit(f"{library.name} holds the crate {crate['name']}. Add its notice to {CRATES}.")
        authors = f", by {crate['author']}" if crate.get("author") else ""
        yield f"{crate['name']} {crate['version']} ({terms}){authors}\n"


def _of_debian(sources: set[Path]) -> Iterator[tuple[str, str]]:
    for source in sources:
        if sys.platform == "linux" and re.match(r"(/usr)?/lib/[^/]*-linux-", str(source)):
            query = ["dpkg-query", "--search", f"*/{source.parent.name}/{source.name}"]
            package = subprocess.check_output(query, text=True).partition(":")[0]
            yield package, _read(Path("/usr/share/doc") / package / "copyright")


def _of_conda(sources: set[Path]) -> Iterator[tuple[str, str]]:
    """The Python that runs under Wine is conda-forge's, with its libraries as packages."""
    prefix = Path(sys.base_prefix)
    for record in (prefix / "conda-meta").glob("*.json"):
        package = json.loads(_read(record))
        if package["name"] != "python" and any(prefix / f in sources for f in package["files"]):
            kept = (prefix / "licences" / package["name"]).rglob("*")
            texts = [_read(path) for path in kept if path.is_file()]
            title = f"{package['name']} {package['version']}: {package['license']}"
            yield package["name"], "\n\n".join([title, *texts])


def _of_python() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*"):
            return _read(path)
    sys.exit("This Python has no licence file to bundle.")
