"""Takes code from the manual, and knows which of a page's code no test has taken."""

import os
import re
from pathlib import Path

SOURCE = Path(os.environ["CLX_SOURCE"])

# Blocks that hold a formula, a message or a command.
NOT_CODE = ("", "text", "sh")


class Page:
    def __init__(self, path: str) -> None:
        self.text = (SOURCE / path).read_text()
        self.recipes: list[str] = []
        for language, block in re.findall(r"^ *```(\S*)\n(.*?)^ *```$", self.text, re.M | re.S):
            if language not in NOT_CODE:
                # A block that opens with a title may hold several recipes, each with its own.
                self.recipes += re.split(r"\n(?=\n// )\n", block) if block[:2] == "//" else [block]
        self.untaken = list(self.recipes)

    def recipe(self, marker: str) -> str:
        """The one recipe that holds this text."""
        (found,) = (recipe for recipe in self.recipes if marker in recipe + "\n")
        if found in self.untaken:
            self.untaken.remove(found)
        return found + "\n"

    def match(self, pattern: str) -> str:
        """What the pattern's group matches, at the one place in the page where it does."""
        (found,) = re.findall(pattern, self.text)
        return str(found)

    def table(self, heading: str) -> list[list[str]]:
        """The rows of the first table after a heading, without the table's own head."""
        section = self.text.split(f"# {heading}\n")[1]
        lines = re.findall(r"(?:^\|.*\n)+", section, re.M)[0].splitlines()
        return [[cell.strip() for cell in line.strip("|").split("|")] for line in lines[2:]]


def in_type(real: str, recipe: str) -> str:
    """A recipe for `float`, in `float` or `double`."""
    return recipe if real == "float" else recipe.replace("float", real).replace("FLT_", "DBL_")
