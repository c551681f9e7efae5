"""The .deb and the archive, in a Debian without Python, as a plain user with no network."""

from pathlib import Path

from installer.proof.common import USER, download
from installer.proof.contents import check_compiled, check_contents
from installer.proof.earlier import EarlierWork, released
from installer.proof.installed import Installed, output, passed
from installer.proof.screen import press, virtual_screen, window
from installer.proof.smoke import FOLDER, PROJECT, use
from installer.roots import Root
from installer.tools import BUILD, VERSION, call, emptied

HERE = f"/home/{USER}/{FOLDER}"
WITH_FCITX = """
mkdir -p ~/.config/fcitx5
cat > ~/.config/fcitx5/profile <<END
[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=pinyin
[GroupOrder]
0=Default
END
export QT_IM_MODULE=fcitx XMODIFIERS=@im=fcitx
fcitx5 &
sleep 5
deckdelve earlier.delve
"""


def prove() -> None:
    root = Root(emptied(BUILD / "roots" / "trial"))
    call("cp", "-aT", Root.bootstrap("clean", "bookworm").folder, root.folder)
    call(*root.command("useradd", "--create-home", USER))
    call(*root.command("mkdir", HERE, user=USER))
    program = root.folder / "opt" / "deckdelve"

    def as_user(*words: str | Path) -> list[str]:
        return root.command(*words, user=USER, cwd=HERE)

    root.install(released("linux", "*.deb"), "shared-mime-info")
    assert not list((root.folder / "usr" / "bin").glob("python*"))
    installed = Installed(lambda *words: as_user("deckdelve", *words), root.folder / HERE[1:])
    earlier = EarlierWork(installed)
    root.install(download("deckdelve_{version}_*.deb"))
    assert output(root.command("dpkg-query", "--show", "deckdelve")).split()[1] == VERSION
    passed("installed without Python, and upgraded")
    earlier.check()

    share = root.folder / "usr" / "share"
    assert "application/x-deckdelve:*.delve" in (share / "mime" / "globs2").read_text()
    entry = share / "applications" / "deckdelve.desktop"
    assert "MimeType=application/x-deckdelve;" in entry.read_text(encoding="utf-8")
    passed("has a menu entry that opens .delve files")
    check_contents(program)
    use(installed)
    check_compiled(installed, as_user("LD_DEBUG=files", "deckdelve"))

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

        root.install("dbus-daemon", "fcitx5", "fcitx5-pinyin")
        session = as_user(f"DISPLAY={display}", "dbus-run-session", "sh", "-c", WITH_FCITX)
        with window(session, display, "earlier", "linux-fcitx"):
            press(display, "earlier", "ctrl+n", "Down Return", "n i h a o space")
            assert "你好" in installed.run("cards", "earlier.delve")
        passed("took a new card's name in pinyin from fcitx 5")

    call(*root.command("dpkg", "--purge", "deckdelve"))
    assert not program.exists()
    assert not entry.exists()
    assert (installed.folder / PROJECT).exists()
    assert list((root.folder / "home" / USER).rglob("backups/*/*.delve"))
    passed("uninstalled, and left the projects and backups")
