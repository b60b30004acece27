"""A QTI 2.1 package: a test with a section for each task, which draws one of its variants.

The items hold no hints and no solution, since OpenOlat shows feedback while the test runs.
"""

import io
import re
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rechenweg.export.exam import online
from rechenweg.export.exam.model import Answer, Exam, Question
from rechenweg.export.html import escape

TYPING = "Tippen Sie nur die Zahl, mit Dezimalpunkt und ohne Einheit: 1062.50 oder -3.25."

_SLACK = 1e-8  # or the rounding of floats would decide about an answer on the boundary
_QTI = (
    'xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1" '
    'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:schemaLocation='
    '"http://www.imsglobal.org/xsd/imsqti_v2p1 http://www.imsglobal.org/xsd/imsqti_v2p1.xsd"'
)


def _name(question: Question) -> str:
    return f"aufgabe-{question.number}-variante-{question.variant}"


def _math(tex: str, display: bool) -> str:
    """OpenOlat hands the TeX in an element of this class to MathJax."""
    tag = "div" if display else "span"
    return f'<{tag} class="math">{escape(tex)}</{tag}>'


def _field(answer: Answer) -> str:
    return f'<textEntryInteraction responseIdentifier="{answer.letter}" expectedLength="12"/>'


def _scores(points: int) -> str:
    return "\n".join(
        f'<outcomeDeclaration identifier="{name}" cardinality="single" baseType="float">'
        f"<defaultValue><value>{value}</value></defaultValue></outcomeDeclaration>"
        for name, value in (("SCORE", 0), ("MINSCORE", 0), ("MAXSCORE", points))
    )


def _declaration(answer: Answer) -> str:
    return (
        f'<responseDeclaration identifier="{answer.letter}" cardinality="single" baseType="float">'
        f"<correctResponse><value>{online.decimal(answer.part.answer)}</value></correctResponse>"
        "</responseDeclaration>"
    )


def _marking(answer: Answer) -> str:
    right, span = answer.part.answer, answer.part.accepted
    below, above = (span.tolerance + _SLACK + side * (right - span.centre) for side in (1, -1))
    return f"""<responseCondition><responseIf>
<equal toleranceMode="absolute" tolerance="{online.decimal(below)} {online.decimal(above)}">
<correct identifier="{answer.letter}"/><variable identifier="{answer.letter}"/></equal>
<setOutcomeValue identifier="SCORE"><sum><variable identifier="SCORE"/>
<baseValue baseType="float">{answer.points}</baseValue></sum></setOutcomeValue>
</responseIf></responseCondition>"""


def _item(question: Question) -> str:
    body = online.body(question, _math, _field, TYPING)
    # QTI has no styles, and wants a table's foot before its body.
    body = re.sub(r' style="text-align: \w+;"|</tbody><tfoot>', "", body)
    title = escape(f"{question.title}, Variante {question.variant}")
    return f"""<assessmentItem {_QTI} identifier="{_name(question)}" title="{title}"
 adaptive="false" timeDependent="false" xml:lang="de" toolName="Rechenweg">
{"".join(map(_declaration, question.answers))}
{_scores(question.points)}
<itemBody>{body.replace("</tfoot>", "</tbody>")}</itemBody>
<responseProcessing>{"".join(map(_marking, question.answers))}</responseProcessing>
</assessmentItem>"""


def _section(pool: tuple[Question, ...]) -> str:
    items = "\n".join(
        f'<assessmentItemRef identifier="{name}" href="{name}.xml"/>' for name in map(_name, pool)
    )
    return f"""<assessmentSection identifier="aufgabe-{pool[0].number}"
 title="{escape(pool[0].title)}" visible="true"><selection select="1"/>
{items}
</assessmentSection>"""


def _test(exam: Exam) -> str:
    return f"""<assessmentTest {_QTI} identifier="klausur" title="{escape(exam.title)}"
 toolName="Rechenweg">
{_scores(sum(question.points for question in exam.variants[0]))}
<testPart identifier="aufgaben" navigationMode="nonlinear" submissionMode="individual">
<itemSessionControl maxAttempts="0" showFeedback="false" showSolution="false"/>
{"".join(map(_section, exam.pools))}
</testPart>
<outcomeProcessing><setOutcomeValue identifier="SCORE">
<sum><testVariables variableIdentifier="SCORE"/></sum></setOutcomeValue></outcomeProcessing>
</assessmentTest>"""


def _manifest(items: list[str]) -> str:
    def resource(name: str, kind: str, needs: str = "") -> str:
        return (
            f'<resource identifier="{name}" type="imsqti_{kind}_xmlv2p1" href="{name}.xml">'
            f'<file href="{name}.xml"/>{needs}</resource>\n'
        )

    needs = "".join(f'<dependency identifierref="{name}"/>' for name in items)
    resources = [resource("klausur", "test", needs), *(resource(name, "item") for name in items)]
    return f"""<manifest xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" identifier="manifest">
<metadata><schema>QTIv2.1 Package</schema><schemaversion>1.0.0</schemaversion></metadata>
<organizations/>
<resources>{"".join(resources)}</resources>
</manifest>"""


def package(exam: Exam) -> bytes:
    items = {_name(question): _item(question) for pool in exam.pools for question in pool}
    files = {"imsmanifest": _manifest(list(items)), "klausur": _test(exam), **items}
    target = io.BytesIO()
    with ZipFile(target, "w") as archive:
        for name, xml in files.items():
            entry = ZipInfo(f"{name}.xml")  # undated, so that the package is repeatable
            entry.external_attr = 0o644 << 16
            archive.writestr(
                entry, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n', ZIP_DEFLATED
            )
    return target.getvalue()


FILES = {"qti.zip": package}
