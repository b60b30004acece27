"""Marks answers to exported questions as the platforms do, knowing only the exported files."""

import io
import re
from dataclasses import dataclass
from html import unescape
from zipfile import ZipFile

from lxml import etree


@dataclass
class Cloze:
    """One numerical field in Moodle. The first alternative that matches decides."""

    points: int
    alternatives: list  # share of the points, value, tolerance, feedback as HTML

    @classmethod
    def all_in(cls, question):
        found = re.findall(r"\{(\d*):(\w+):(.*?)(?<!\\)\}", question.findtext("questiontext/text"))
        assert {kind for _, kind, _ in found} == {"NUMERICAL"}
        return [cls(int(points), list(map(_alternative, a.split("~")))) for points, _, a in found]

    def mark(self, typed):
        """The points and the feedback."""
        typed = typed.replace(" ", "")
        has_groups = "." in typed or typed.count(",") > 1
        answer = float(typed.replace(",", "" if has_groups else "."))
        for share, value, tolerance, feedback in self.alternatives:
            if abs(answer - value) <= tolerance + 1e-14 * max(abs(value), tolerance):
                return share * self.points, feedback
        return 0, ""


def _alternative(text):
    number = r"-?\d+(?:\.\d+)?"
    match = re.fullmatch(rf"(=|%0%)({number}):({number})(?:#(.*))?", text)
    return int(match[1] == "="), float(match[2]), float(match[3]), unescape(match[4] or "")


def moodle_questions(xml):
    return etree.fromstring(xml).findall("question[@type='cloze']")


def qti_files(package):
    with ZipFile(io.BytesIO(package)) as archive:
        return {name: etree.fromstring(archive.read(name)) for name in archive.namelist()}


def qti_score(item, typed):
    """Runs the item's response processing on what was typed, by response identifier."""
    variables = {name: float(text) for name, text in typed.items()}
    for outcome in item.iterfind("{*}outcomeDeclaration"):
        variables[outcome.get("identifier")] = float(outcome.findtext(".//{*}value"))

    def value(node):
        match etree.QName(node).localname:
            case "variable":
                return variables.get(node.get("identifier"))
            case "correct":
                declared = f"{{*}}responseDeclaration[@identifier='{node.get('identifier')}']"
                return float(item.findtext(f"{declared}//{{*}}value"))
            case "baseValue":
                return float(node.text)
            case "sum":
                return sum(map(value, node))
            case "equal" if node.get("toleranceMode") == "absolute":
                x, y = map(value, node)
                below, above = map(float, node.get("tolerance").split())
                return y is not None and x - below <= y <= x + above
        raise AssertionError(node.tag)

    for condition, *rules in item.iterfind(".//{*}responseIf"):
        for rule in rules if value(condition) else []:
            variables[rule.get("identifier")] = value(rule[0])
    return variables["SCORE"]
