"""An invite as a QR code in text."""

_BLOCKS = "█▄▀ "


def qr_lines(link: str) -> list[str]:
    """Two modules a character, for light text on a dark ground."""
    import segno

    rows = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=2)]
    rows.append([0] * len(rows))
    return [
        "".join(_BLOCKS[upper + 2 * lower] for upper, lower in zip(above, below, strict=True))
        for above, below in zip(rows[::2], rows[1::2], strict=False)
    ]
