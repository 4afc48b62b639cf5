"""Writes results as the JUnit XML that CI systems read."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

import junitparser

from fps.regression.results import RegressionResult
from fps.storage.disk import archives

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ELEMENTS = {
    "failed": junitparser.Failure,
    "broken": junitparser.Error,
    "skipped": junitparser.Skipped,
}


def write(results: Sequence[RegressionResult], path: Path) -> None:
    suite = junitparser.TestSuite("fps")
    suite.add_testcases([_test_case(result) for result in results])
    document = junitparser.JUnitXml()
    document.add_testsuite(suite)
    document.update_statistics()  # type: ignore[no-untyped-call]
    buffer = io.BytesIO()
    document.write(buffer)
    archives.write(path, buffer.getvalue(), "JUnit file")


def _test_case(result: RegressionResult) -> junitparser.TestCase:
    path = result.test.path
    folder = path.parent.as_posix() if path.parent.name else "fps"
    case = junitparser.TestCase(_legal(path.name), _legal(folder), round(result.seconds, 3))
    if element := _ELEMENTS.get(result.verdict):
        outcome = element(_legal(result.message))
        outcome.text = _legal(result.message)
        case.result = [outcome]
    # Jenkins and GitLab show the files that are named in this way.
    files = filter(None, [result.recording, *result.files])
    attachments = "".join(f"[[ATTACHMENT|{file}]]\n" for file in files)
    if output := result.output + attachments:
        case.system_out = _legal(output)
    if result.errors:
        case.system_err = _legal(result.errors)
    return case


def _legal(text: str) -> str:
    """XML cannot hold some characters at all, so they are written as Python's escapes."""
    return _NOT_IN_XML.sub(lambda found: ascii(found[0])[1:-1], text)
