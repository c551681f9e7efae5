"""The .deb and the archive, in a Debian without Python, as a plain user with no network."""

from pathlib import Path

from installer.linux import WORK, pack_deb
from installer.proof.common import LEFT_OVER, USER, download, older_download
from installer.proof.screen import virtual_screen, window
from installer.proof.smoke import FOLDER, PROJECT, Installed, check_licences, output, passed
from installer.roots import Root
from installer.tools import BUILD, VERSION, call, emptied

HERE = f"/home/{USER}/{FOLDER}"


def prove() -> None:
    root = Root(emptied(BUILD / "roots" / "trial"))
    call("cp", "-aT", Root.bootstrap("clean", "bookworm").folder, root.folder)
    call(*root.command("useradd", "--create-home", USER))
    call(*root.command("mkdir", HERE, user=USER))
    program = root.folder / "opt" / "deckdelve"

    def as_user(*words: str | Path) -> list[str]:
        return root.command(*words, user=USER, cwd=HERE)

    root.install(older_download(WORK / "frozen", pack_deb, "none"), "shared-mime-info")
    assert not list((root.folder / "usr" / "bin").glob("python*"))
    installed = Installed(lambda *words: as_user("deckdelve", *words), root.folder / HERE[1:])
    installed.run("new", "earlier.delve")
    assert list(program.rglob(LEFT_OVER))
    root.install(download("deckdelve_{version}_*.deb"))
    assert output(root.command("dpkg-query", "--show", "deckdelve")).split()[1] == VERSION
    assert not list(program.rglob(LEFT_OVER))
    assert "crawl" in installed.run("cards", "earlier.delve")
    passed("installed without Python, and upgraded")

    share = root.folder / "usr" / "share"
    assert "application/x-deckdelve:*.delve" in (share / "mime" / "globs2").read_text()
    entry = share / "applications" / "deckdelve.desktop"
    assert "MimeType=application/x-deckdelve;" in entry.read_text(encoding="utf-8")
    passed("has a menu entry that opens .delve files")
    check_licences(program)
    installed.use()

    output(as_user("tar", "-xf", download("deckdelve-{version}-linux-*.tar.gz")))
    assert VERSION in output(as_user("./deckdelve/deckdelve", "--version"))
    with virtual_screen() as display:
        for name, words, title in (
            ("linux-welcome", ["deckdelve"], "^Deckdelve$"),
            ("linux-project", ["LANGUAGE=zh_CN", "deckdelve", PROJECT], Path(PROJECT).stem),
            ("linux-portable", ["./deckdelve/deckdelve", "earlier.delve"], "earlier"),
        ):
            with window(as_user(f"DISPLAY={display}", *words), display, title, name) as seconds:
                passed(f"{name}: the window was up after {seconds:.2f} s")

    call(*root.command("dpkg", "--purge", "deckdelve"))
    assert not program.exists()
    assert not entry.exists()
    assert (installed.folder / PROJECT).exists()
    assert list((root.folder / "home" / USER).rglob("backups/*/*.delve"))
    passed("uninstalled, and left the projects and backups")
