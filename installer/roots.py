"""Small Debian systems in folders: a clean one to install into, and one with a recent Wine."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from installer.tools import BUILD, call, debian_packages, emptied

# The mounts exist only in the command's own namespace, and its processes end with it.
ENTER = """
set -e
root=$1 shared=$2; shift 2
mkdir -p "$root$shared" "$root/tmp/.X11-unix" /tmp/.X11-unix
mount -t proc proc "$root/proc"
mount --rbind /dev "$root/dev"
mount --bind "$shared" "$root$shared"
mount --bind /tmp/.X11-unix "$root/tmp/.X11-unix"
chroot "$@"
"""
PATH = "PATH=/usr/sbin:/usr/bin:/sbin:/bin"


class Root:
    """Inside it, the build folder has the same path as outside."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def bootstrap(cls, name: str, suite: str, packages: Sequence[str] = ()) -> "Root":
        """Made once, and kept in the build folder."""
        if os.geteuid() != 0:
            sys.exit("This step enters a chroot, so run it as root.")
        root = cls(BUILD / "roots" / name)
        ready = root.folder / "ready"
        if not ready.exists():
            debian_packages("debootstrap", "debian-archive-keyring")
            call("debootstrap", "--variant=minbase", suite, emptied(root.folder))
            if packages:
                root.install(*packages)
            ready.touch()
        return root

    def install(self, *packages: str | Path) -> None:
        apt = ("DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--yes")
        call(*self.command(*apt, "update", network=True))
        call(*self.command(*apt, "install", "--no-install-recommends", *packages, network=True))

    def command(
        self, *words: str | Path, user: str = "root", cwd: str | Path = "/", network: bool = False
    ) -> list[str]:
        """The words may begin with `NAME=value` settings."""
        apart = ["--mount", "--pid", "--kill-child", *([] if network else ["--net"])]
        home = "/root" if user == "root" else f"/home/{user}"
        chroot = [f"--userspec={user}:{user}", self.folder, "env", "-i", "-C", cwd, PATH]
        inside = [*chroot, f"HOME={home}", f"USER={user}", "LANG=C.UTF-8", *words]
        outside = ["unshare", *apart, "sh", "-c", ENTER, "enter", self.folder, BUILD]
        return [str(word) for word in (*outside, *inside)]
