"""A QTI 2.1 package: a test with a section for each task, which draws one of its variants.

The items hold no hints and no solution, since OpenOlat shows feedback while the test runs. The
package keeps our own tool name: under OpenOlat's, its editor would drop the points per answer.
"""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rechenweg.exercises import Choice, Part
from rechenweg.export.exam import online
from rechenweg.export.exam.variants import Exam, Item, Progress, Subtask, lettered, right_letter
from rechenweg.export.html import escape

_QTI = (
    'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" '
    'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation='
    '"http://www.imsglobal.org/xsd/imsqti_v2p1 http://www.imsglobal.org/xsd/imsqti_v2p1.xsd" '
    'toolName="Rechenweg"'
)
_SCORE = '<sum><testVariables variableIdentifier="SCORE"/></sum>'


class _Dialect(online.Dialect):
    table_class = "b_default"
    typing = (
        "Tippen Sie nur die Zahl, ohne Einheit und ohne Tausendertrennzeichen: "
        "1062,50 oder -3,25. Ein Dezimalpunkt geht auch."
    )

    def math(self, tex: str, display: bool) -> str:
        """OpenOlat hands the TeX in an element of this class to MathJax."""
        tag = "div" if display else "span"
        return f'<{tag} class="math">{escape(tex)}</{tag}>'

    def number_field(self, subtask: Subtask, part: Part) -> str:
        return f'<textEntryInteraction responseIdentifier="{subtask.letter}" expectedLength="12"/>'

    def choice_field(self, subtask: Subtask, choice: Choice) -> str:
        options = "".join(
            f'<simpleChoice identifier="{subtask.letter}{letter}">{self.phrase(option.phrase)}'
            "</simpleChoice>"
            for letter, option in lettered(choice).items()
        )
        settings = f'responseIdentifier="{subtask.letter}" shuffle="false" maxChoices="1"'
        return f"<choiceInteraction {settings}>{options}</choiceInteraction>"


def _name(number: int, variant: int) -> str:
    return f"aufgabe-{number}-variante-{variant}"


def _value(kind: str, value: object) -> str:
    return f'<baseValue baseType="{kind}">{value}</baseValue>'


def _assignment(name: str, expression: str) -> str:
    return f'<setOutcomeValue identifier="{name}">{expression}</setOutcomeValue>'


def _outcome(name: str, kind: str, default: object) -> str:
    return (
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="{kind}">'
        f"<defaultValue><value>{default}</value></defaultValue></outcomeDeclaration>\n"
    )


def _scores(points: int) -> str:
    defaults = {"SCORE": 0, "MINSCORE": 0, "MAXSCORE": points}
    return "".join(_outcome(name, "float", value) for name, value in defaults.items())


def _declaration(subtask: Subtask) -> str:
    if isinstance(subtask.part, Choice):
        kind, right = "identifier", subtask.letter + right_letter(subtask.part)
    else:
        kind, right = "float", online.decimal(subtask.part.answer)
    return (
        f'<responseDeclaration identifier="{subtask.letter}" cardinality="single" '
        f'baseType="{kind}"><correctResponse><value>{right}</value></correctResponse>'
        "</responseDeclaration>"
    )


def _marking(subtask: Subtask) -> str:
    both = f'<correct identifier="{subtask.letter}"/><variable identifier="{subtask.letter}"/>'
    if isinstance(subtask.part, Choice):
        is_right = f"<match>{both}</match>"
    else:
        span = subtask.part.accepted
        reach, offset = online.tolerance(span), subtask.part.answer - span.centre
        below, above = online.decimal(reach + offset), online.decimal(reach - offset)
        is_right = f'<equal toleranceMode="absolute" tolerance="{below} {above}">{both}</equal>'
    more = f'<sum><variable identifier="SCORE"/>{_value("float", subtask.points)}</sum>'
    rule = f"<responseIf>{is_right}{_assignment('SCORE', more)}</responseIf>"
    return f"<responseCondition>{rule}</responseCondition>\n"


def _within_schema(html: str) -> str:
    """QTI has neither styles nor ARIA, and allows no foot after a table's body."""
    html = html.replace('style="text-align: right;"', 'class="b_align_inverse"')
    html = re.sub(r' (style|role|aria-\w+)="[^"]*"', "", html)
    return html.replace("</tbody><tfoot>", "").replace("</tfoot>", "</tbody>")


def _item(item: Item, dialect: _Dialect) -> str:
    body = _within_schema(dialect.body(item))
    declarations = "".join(map(_declaration, item.subtasks))
    if not item.subtasks:  # marked by hand
        body += '<extendedTextInteraction responseIdentifier="a" expectedLines="8"/>'
        declarations = (
            '<responseDeclaration identifier="a" cardinality="single" baseType="string"/>'
        )
    title = escape(f"{item.title}, Variante {item.variant}")
    return f"""<assessmentItem {_QTI} identifier="{dialect.name}" title="{title}"
 adaptive="false" timeDependent="false" xml:lang="de">
{declarations}
{_scores(item.points)}<itemBody>{body}</itemBody>
<responseProcessing>{"".join(map(_marking, item.subtasks))}</responseProcessing>
</assessmentItem>"""


def _section(exam: Exam, item: Item) -> str:
    names = (_name(item.number, variant) for variant in exam.variants)
    references = "".join(
        f'<assessmentItemRef identifier="{name}" href="{name}.xml"/>\n' for name in names
    )
    preface = _Dialect("deckblatt").block(exam.cover.preface) if item.number == 1 else ""
    rubric = f'<rubricBlock view="candidate">{preface}</rubricBlock>' if preface else ""
    return f"""<assessmentSection identifier="aufgabe-{item.number}"
 title="{escape(item.title)}" visible="true"><selection select="1"/>{rubric}
{references}</assessmentSection>"""


def _passing(mark: int) -> str:
    """In the one shape from which OpenOlat reads a pass mark."""
    passed, failed = (_assignment("PASS", _value("boolean", word)) for word in ("true", "false"))
    return f"""<outcomeCondition>
<outcomeIf><gte>{_SCORE}{_value("float", mark)}</gte>{passed}</outcomeIf>
<outcomeElse>{failed}</outcomeElse></outcomeCondition>"""


def _test(exam: Exam) -> str:
    mark, minutes = exam.cover.pass_mark, exam.cover.minutes
    return f"""<assessmentTest {_QTI} identifier="klausur" title="{escape(exam.cover.title)}">
{_scores(sum(exam.points))}{_outcome("PASS", "boolean", "false") if mark else ""}
{f'<timeLimits maxTime="{minutes * 60}"/>' if minutes else ""}
<testPart identifier="aufgaben" navigationMode="nonlinear" submissionMode="individual">
<itemSessionControl maxAttempts="0" showFeedback="false" showSolution="false"/>
{"".join(_section(exam, item) for item in exam.variant(1))}
</testPart>
<outcomeProcessing>{_assignment("SCORE", _SCORE)}
{_passing(mark) if mark else ""}</outcomeProcessing>
</assessmentTest>"""


def _manifest(items: dict[str, list[str]]) -> str:
    """`items` has the pictures of each."""

    def resource(name: str, kind: str, pictures: list[str], needs: str = "") -> str:
        files = "".join(f'<file href="{file}"/>' for file in [f"{name}.xml", *pictures])
        settings = f'identifier="{name}" type="imsqti_{kind}_xmlv2p1" href="{name}.xml"'
        return f"<resource {settings}>{files}{needs}</resource>\n"

    needs = "".join(f'<dependency identifierref="{name}"/>' for name in items)
    resources = "".join(resource(name, "item", pictures) for name, pictures in items.items())
    return f"""<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="manifest">
<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>
<organizations/>
<resources>{resource("klausur", "test", [], needs)}{resources}</resources>
</manifest>"""


def _add(archive: ZipFile, name: str, content: bytes) -> None:
    entry = ZipInfo(name)  # undated, so that the package is repeatable
    entry.external_attr = 0o644 << 16
    archive.writestr(entry, content, ZIP_DEFLATED)


def _file(xml: str) -> bytes:
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'.encode()


def write(exam: Exam, progress: Progress) -> list[bytes]:
    target, items = io.BytesIO(), {}
    with ZipFile(target, "w") as archive:
        for variant in progress(exam.variants):
            for item in exam.variant(variant):
                dialect = _Dialect(_name(item.number, variant))
                _add(archive, f"{dialect.name}.xml", _file(_item(item, dialect)))
                for name, picture in dialect.pictures.items():
                    _add(archive, name, picture)
                items[dialect.name] = list(dialect.pictures)
        _add(archive, "klausur.xml", _file(_test(exam)))
        _add(archive, "imsmanifest.xml", _file(_manifest(items)))
    return [target.getvalue()]
