"""What the page knows of the games before Python starts. Prints it as JSON."""

import json

from markdown_it import MarkdownIt

from rollsheet import __version__, limits, systems
from rollsheet.door import shapes
from rollsheet.formats.fields import Json
from rollsheet.formats.records import FAMILY, FORMAT
from rollsheet.rules.rulings import rules_page
from sitebuild import door_types


def _html(markdown: str) -> str:
    """A wide table scrolls by itself, so that the page does not."""
    scroller = '<div class="scroller" role="group" aria-label="Table" tabindex="0"><table>'
    html: str = MarkdownIt("js-default").render(markdown)
    return html.replace("<table>", scroller).replace("</table>", "</table></div>")


def game(id: str) -> shapes.Game:
    system = systems.load(id)
    markdown = rules_page(system.package).partition("\n")[2]  # The page writes its own title.
    return {
        "id": system.id,
        "name": system.name,
        "blurb": system.blurb,
        "hue": system.hue,
        "tools": [{"id": tool.id, "label": tool.label} for tool in system.tools],
        "rules": _html(markdown),
    }


def catalog() -> Json:
    return {
        "version": __version__,
        "types": door_types.declarations(),
        "shape": door_types.views(),
        "format": FORMAT,
        "family": FAMILY,
        "games": [game(id) for id in systems.GAMES],
        "limits": {name: value for name, value in vars(limits).items() if name.isupper()},
    }


if __name__ == "__main__":
    print(json.dumps(catalog()))
