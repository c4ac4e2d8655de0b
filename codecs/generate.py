"""Write tables/ from the behaviour of the running CPython. table.go and names.go give the formats."""

import codecs
import itertools
import math
import runpy
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

FIRST_PAIR = sys.maxunicode + 1
BYTES = [bytes([b]) for b in range(256)]

Mapping = dict[int, int]
Form = list[bytes]  # the bytes that may stand at each position of a sequence


def varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + varint(number >> 7)


def signed(number: int) -> bytes:
    return varint(2 * number if number >= 0 else -2 * number - 1)


def counted(items: Iterable[bytes]) -> bytes:
    listed = list(items)
    return varint(len(listed)) + b"".join(listed)


def blob(data: bytes) -> bytes:
    return varint(len(data)) + data


def packed(mapping: Mapping) -> bytes:
    runs: list[list[int]] = []
    for key, value in sorted(mapping.items()):
        if runs and key - runs[-1][0] == value - runs[-1][1] == runs[-1][2]:
            runs[-1][2] += 1
        else:
            runs.append([key, value, 1])
    records = []
    for (last_key, last_value, last_size), (key, value, size) in itertools.pairwise([[0, 0, 0], *runs]):
        gap, step = key - last_key - last_size, value - last_value - last_size
        plain = gap == 0 and size == 1
        records.append(signed(2 * step + (not plain)) + (b"" if plain else varint(gap) + varint(size)))
    return counted(records)


def decode(raw: bytes, name: str) -> str:
    try:
        return raw.decode(name)
    except UnicodeDecodeError:
        return ""


def is_cut_short(raw: bytes, name: str) -> bool:
    try:
        raw.decode(name)
    except UnicodeDecodeError as error:
        return error.start == 0 and error.reason.startswith("incomplete")
    return False


def encodable(name: str) -> Iterator[str]:
    return (char for char in map(chr, range(FIRST_PAIR)) if char.encode(name, "ignore"))


def long_candidates(name: str) -> Iterator[bytes]:
    """Sequences of over two bytes that decode, though the encoder may never write them."""
    yield from (char.encode(name) for char in encodable(name))
    if name == "euc_jp":
        yield from (b"\x8f" + a + b for a in BYTES for b in BYTES)
    if name == "euc_kr":
        jamo = [b"\xa4" + b for b in BYTES[0xA1:0xD5]]
        yield from (b"\xa4\xd4" + b"".join(three) for three in itertools.product(jamo, repeat=3))


def sequences(name: str) -> tuple[dict[bytes, str], list[bytes]]:
    """Return what each sequence decodes to, and the two-byte starts that ask for more."""
    leads = [b for b in BYTES if not decode(b, name)]
    doubles = [lead + b for lead in leads for b in BYTES]
    starts = [raw for raw in doubles if is_cut_short(raw, name)]
    candidates = itertools.chain(BYTES, doubles, long_candidates(name) if starts else ())
    return {raw: text for raw in candidates if (text := decode(raw, name))}, starts


def numbering(forms: list[Form], raws: Iterable[bytes]) -> dict[bytes, int]:
    by_length, first = {}, 0
    for form in forms:
        by_length[len(form)] = first, form
        first += math.prod(map(len, form))
    numbers = {}
    for raw in raws:
        first, form = by_length[len(raw)]
        number = 0
        for byte, alphabet in zip(raw, form, strict=True):
            number = number * len(alphabet) + alphabet.index(byte)
        numbers[raw] = first + number
    return numbers


def table(decoded: dict[bytes, str], encoded: dict[str, bytes], starts: list[bytes]) -> bytes:
    raws = {*decoded, *encoded.values()}
    forms = [
        [bytes(sorted(set(column))) for column in zip(*(r for r in raws if len(r) == n), strict=True)]
        for n in sorted({len(raw) for raw in raws})
    ]
    start_alphabets = [bytes(sorted({raw[at] for raw in starts})) for at in (0, 1)]
    assert len(starts) == len(start_alphabets[0]) * len(start_alphabets[1])
    numbers = numbering(forms, raws)
    pairs = sorted(text for text in decoded.values() if len(text) > 1)

    def code(text: str) -> int:
        return ord(text) if len(text) == 1 else FIRST_PAIR + pairs.index(text)

    two_way = {raw: text for raw, text in decoded.items() if encoded.get(text) == raw}
    return (
        counted(counted(map(blob, form)) for form in forms)
        + b"".join(map(blob, start_alphabets))
        + counted(blob(pair.encode()) for pair in pairs)
        + packed({numbers[raw]: code(text) for raw, text in two_way.items()})
        + packed({numbers[raw]: code(text) for raw, text in decoded.items() if raw not in two_way})
        + packed({code(t): numbers[r] for t, r in encoded.items() if two_way.get(r) != t})
    )


def stateless_table(name: str) -> bytes:
    decoded, starts = sequences(name)
    texts = itertools.chain(encodable(name), (text for text in decoded.values() if len(text) > 1))
    return table(decoded, {text: text.encode(name) for text in texts}, starts)


def shifted_table(name: str, escape: bytes, width: int) -> bytes:
    """Return the table of the character set that an escape sequence selects."""
    raws = (bytes(raw) for raw in itertools.product(range(0x20, 0x80), repeat=width))
    decoded = {raw: text for raw in raws if (text := decode(escape + raw, name))}
    written = {char: char.encode(name) for char in encodable(name)}
    encoded = {c: raw[len(escape) :][:width] for c, raw in written.items() if raw.startswith(escape)}
    return table(decoded, encoded, [])


def names() -> bytes:
    def name_of(code: int) -> str:
        error = UnicodeEncodeError("", chr(code), 0, 1, "")
        written = str(codecs.lookup_error("namereplace")(error)[0])
        return written[3:-1].replace(f"-{code:04X}", "-#") if written.startswith("\\N{") else ""

    records, previous = [], ""
    for name, run in itertools.groupby(range(FIRST_PAIR), name_of):
        shared = len(list(itertools.takewhile(bool, map(str.__eq__, previous, name))))
        records.append(varint(len(list(run))) + varint(shared) + blob(name[shared:].encode()))
        previous = name
    return counted(records)


def main() -> None:
    assert sys.version_info[:2] == (3, 15), "the tables are CPython 3.15's"
    listing = runpy.run_path("../internal/charset/generate.py")
    files = {n: stateless_table(n) for n in listing["single_byte"]() + listing["MULTI_BYTE"]}
    files["jisx0201"] = shifted_table("iso2022_jp", b"\x1b(J", 1)
    files["jisx0208"] = shifted_table("iso2022_jp", b"\x1b$B", 2)
    files["names"] = names()
    for name, content in files.items():
        Path("tables", f"{name}.bin").write_bytes(content)


if __name__ == "__main__":
    main()
