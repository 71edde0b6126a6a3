"""The fonts, by the Debian packages that have them. `docs/pictures.md` credits them."""

import subprocess
from pathlib import Path

PRINTED = [
    "adf-gillius",
    "b612",
    "cabin",
    "comfortaa",
    "comic-neue",
    "crosextra-carlito",
    "dejavu-core",
    "dejavu-extra",
    "ebgaramond",
    "firacode",
    "go",
    "hack",
    "inconsolata",
    "inter",
    "jura",
    "lato",
    "league-spartan",
    "liberation",
    "linuxlibertine",
    "lmodern",
    "oldstandard",
    "open-sans",
    "play",
    "quicksand",
    "roboto-slab",
    "roboto-unhinted",
    "sil-andika",
    "sil-charis",
    "sil-gentium",
    "texgyre",
    "vollkorn",
]
HANDWRITTEN = ["breip", "bwht", "dancingscript", "kristi"]

# The network never sees these families. The tests draw with them, and the last two stand for a player's pen.
UNSEEN = [
    ("cantarell", "Cantarell-Regular"),
    ("cantarell", "Cantarell-Bold"),
    ("clear-sans", "ClearSans-Medium"),
    ("crosextra-caladea", "Caladea-Regular"),
    ("jetbrains-mono", "JetBrainsMono-Regular"),
    ("karla", "Karla-Regular"),
    ("manrope", "Manrope-Bold"),
    ("oxygen", "Oxygen-Sans"),
    ("paratype", "PTS55F"),
    ("paratype", "PTF75F"),
    ("humor-sans", "Humor-Sans"),
    ("rufscript", "Rufscript010"),
]

# Their digits are ornaments, or too faint for any puzzle.
LEFT_OUT = ["math", "initials", "hairline", "thin", "extralight", "_k.", "_i.", "chorus", "dunh", "unsl"]


def files_of(package: str) -> list[Path]:
    listed = subprocess.run(["dpkg", "-L", f"fonts-{package}"], capture_output=True, text=True, check=True).stdout
    files = (Path(line) for line in sorted(listed.splitlines()) if line.endswith((".ttf", ".otf")))
    return [file for file in files if not any(word in file.name.lower() for word in LEFT_OUT)]


def unseen() -> list[Path]:
    return [next(file for file in files_of(package) if file.stem == name) for package, name in UNSEEN]
