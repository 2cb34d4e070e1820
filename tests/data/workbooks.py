"""The least that makes an xlsx file."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

_MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = 'xmlns="http://schemas.openxmlformats.org/package/2006/relationships"'


def xlsx(merged=None, **sheets):
    """Each sheet is a list of rows, or its cells as XML."""
    stream, numbered = io.BytesIO(), list(enumerate(sheets, 1))
    names = "".join(f'<sheet name={quoteattr(name)} sheetId="{i}" r:id="r{i}"/>' for i, name in numbered)
    links = "".join(_link(f"r{i}", "worksheet", f"worksheets/sheet{i}.xml") for i, _ in numbered)
    merges = f'<mergeCells><mergeCell ref="{merged}"/></mergeCells>' if merged else ""
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        book = _link("r0", "officeDocument", "xl/workbook.xml")
        archive.writestr("_rels/.rels", f"<Relationships {_PACKAGE}>{book}</Relationships>")
        archive.writestr(
            "xl/workbook.xml", f'<workbook {_MAIN} xmlns:r="{_RELATIONS}"><sheets>{names}</sheets></workbook>'
        )
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships {_PACKAGE}>{links}</Relationships>")
        for i, rows in enumerate(sheets.values(), 1):
            cells = rows if isinstance(rows, str) else "".join(map(_row, range(1, len(rows) + 1), rows))
            archive.writestr(
                f"xl/worksheets/sheet{i}.xml", f"<worksheet {_MAIN}><sheetData>{cells}</sheetData>{merges}</worksheet>"
            )
    return stream.getvalue()


def _link(id, kind, target):
    return f'<Relationship Id="{id}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'


def _row(number, values):
    cells = (_cell(f"{chr(65 + i)}{number}", value) for i, value in enumerate(values) if value is not None)
    return f'<row r="{number}">{"".join(cells)}</row>'


def _cell(place, value):
    if isinstance(value, bool):
        return f'<c r="{place}" t="b"><v>{value:d}</v></c>'
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'
