"""Reading printed pages back, from their pixels and their text."""

import pypdfium2

from kugiri.core.marks import border, shaded


def texts(pdf):
    """The text of each page, on one line."""
    pages = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pages]


def marks_seen(image, grid, left, top, cell):
    """The borders and shades that a grey image shows on a board at a place, in pixels."""

    def dark(row, column, limit):
        return image.getpixel((left + column * cell, top + row * cell)) < limit

    seen = set()
    for cell_index in grid.cells:
        row, column = grid.at(cell_index)
        if dark(row + 0.14, column + 0.14, 128):
            seen.add(shaded(cell_index))
    for pair in grid.edges():
        (r1, c1), (r2, c2) = map(grid.at, pair)
        # Only a border is black: the grid's dashes and the shades are grey.
        if dark((r1 + r2 + 1) / 2, (c1 + c2 + 1) / 2, 60):
            seen.add(border(*pair))
    return seen
