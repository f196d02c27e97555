"""A sheet as HTML, for a notebook's cell."""

from html import escape

from rollsheet.character import exports
from rollsheet.character.sheet import Sheet

_HEADING = 'colspan="3" style="text-align: left; padding: 0.8em 0.6em 0.2em"'
_TEXT = 'style="text-align: left; padding: 0.2em 0.6em"'
_NUMBER = 'style="text-align: right; padding: 0.2em 0.6em; font-weight: bold"'


def as_html(sheet: Sheet) -> str:
    rows = []
    for heading, block in exports.blocks(sheet, explain=True):
        if heading and block:
            rows.append(f"<tr><th {_HEADING}>{escape(heading)}</th></tr>")
        rows += [
            f"<tr><td {_TEXT}>{escape(label)}</td><td {_NUMBER}>{escape(value)}</td>"
            f"<td {_TEXT}>{escape(remark)}</td></tr>"
            for label, value, remark in block
        ]
    facts = [*exports.origin(sheet), *exports.remarks(sheet)]
    facts += [f"Just now: {exports.event_line(sheet.latest)}"] if sheet.latest else []
    # The classes keep a notebook from reading what is between two dollar signs as mathematics.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><h4>{escape(exports.title(sheet))}</h4>'
        f"<p>{'<br>'.join(map(escape, facts))}</p><table>{''.join(rows)}</table></div>"
    )
