"""From a file's bytes to text with plain digits, spaces and line breaks."""

import re

from engine.errors import UnreadableBoardError
from engine.messages import Code

PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")
_OTHER_FILES = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"): Code.WORKBOOK,
    PICTURE_SIGNATURES: Code.PICTURE,
    (b"%PDF",): Code.PDF,
}
_DATA_FORMATS = {
    b"PAR1": "Parquet",
    b"ARROW1": "Feather",
    b"\x89HDF": "HDF5",
    b"MATLAB 5.0 MAT-file": "MATLAB",
    b"SQLite format 3": "SQLite",
}
# From protocol 2 a pickle starts with its version. Before that, with a list, a dict or a class.
_PICKLE = re.compile(rb"\x80[\x02-\x05]|\([ld]p0\n|[\]}]q\x00|c[\w.]+\n\w+\n(?:p0\n|q\x00)")
# Old code pages agree with UTF-8 on the digits, and a garbled title does no harm.
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16le", "utf-16be", "utf-32")

# Not NFKC, which would also make cells of "²", "½" and "…".
_PLAIN_CHARACTERS: dict[int, str | None] = {
    **{0xFF01 + offset: chr(0x21 + offset) for offset in range(94)},  # full-width ASCII
    **dict.fromkeys([0xA0, *range(0x2000, 0x200B), 0x202F, 0x3000], " "),
    **dict.fromkeys([0x0B, 0x0C, 0x0D, 0x85, 0x2028, 0x2029], "\n"),
    # Invisible marks, and the frame that makes a digit a keycap emoji.
    **dict.fromkeys([0x1A, 0xAD, *range(0x200B, 0x2010), 0x2060, 0xFEFF, 0xFE0F, 0x20E3]),
    **dict.fromkeys([0x201C, 0x201D], '"'),
    **dict.fromkeys([0x2018, 0x2019], "'"),
    ord("、"): ",",
    ord("│"): "|",
}
_CODE_FENCE = re.compile(r"`++(?:[a-z]++(?=\s))?")
_QUOTE_OR_BULLET = re.compile(r"^(?:>++|[-*•]) ", re.MULTILINE)


def plain_text(source: str | bytes) -> str:
    text = _decode(source) if isinstance(source, bytes) else source
    text = text.replace("\r\n", "\n").translate(_PLAIN_CHARACTERS).rstrip("\0")
    if "\0" in text:
        raise UnreadableBoardError.of(Code.NOT_TEXT)
    return _QUOTE_OR_BULLET.sub("", _CODE_FENCE.sub(" ", text))


def _decode(data: bytes) -> str:
    if _PICKLE.match(data):
        raise UnreadableBoardError.of(Code.PICKLE)
    for mark, name in _DATA_FORMATS.items():
        if data.startswith(mark):
            raise UnreadableBoardError.of(Code.OTHER_FORMAT, format=name)
    for marks, code in _OTHER_FILES.items():
        if data.startswith(marks):
            raise UnreadableBoardError.of(code)
    # Imported here, as it is slow to load and most runs read no file.
    import chardet

    found = chardet.detect(data, include_encodings=_UNICODE, no_match_encoding="utf-8")
    if found["encoding"] is None:
        raise UnreadableBoardError.of(Code.NOT_TEXT)
    return data.decode(found["encoding"], errors="replace")
