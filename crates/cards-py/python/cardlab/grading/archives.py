"""Unpacks zips, within limits."""

import lzma
import tempfile
import zipfile
import zlib
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MOST_BYTES = 4 * 2**30
MOST_FILES = 200_000
NAME_IS_IN_UTF_8 = 0x800


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and not path.is_dir()


@dataclass
class Unpacker:
    """Unpacks into the folder `scratch`. The limits are for all of its zips together."""

    scratch: Path
    bytes_left: int = MOST_BYTES
    files_left: int = MOST_FILES

    def unpack(self, path: Path) -> Path:
        """Returns a new folder with the zip's files. Raises ValueError, with the cause."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        try:
            with zipfile.ZipFile(path) as archive:
                members = archive.infolist()
                self._take_room_for(members)
                for member in members:
                    member.filename = _name_of(member)
                    # This makes no links, and leaves out any `..` in a name.
                    archive.extract(member, folder)
        except OSError as error:
            raise ValueError(error.strerror or str(error)) from None
        except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError):
            raise ValueError("it is damaged, or not a zip") from None
        except NotImplementedError as error:
            raise ValueError(f"{error}; unpack it yourself") from None
        except RuntimeError:
            raise ValueError("it has a password; unpack it yourself") from None
        return folder

    def _take_room_for(self, members: list[zipfile.ZipInfo]) -> None:
        size = sum(member.file_size for member in members)
        if size > self.bytes_left or len(members) > self.files_left:
            raise ValueError(f"it is past the limit of 4 GiB or {MOST_FILES:,} files, unpacked")
        self.bytes_left -= size
        self.files_left -= len(members)


def _name_of(member: zipfile.ZipInfo) -> str:
    """A zip from Windows may have backslashes, and one from macOS may not declare its UTF-8."""
    name = member.filename
    if not member.flag_bits & NAME_IS_IN_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
