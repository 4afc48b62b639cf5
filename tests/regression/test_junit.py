"""The JUnit file."""

from pathlib import Path
from xml.etree import ElementTree

from fps.regression import junit
from fps.regression.discovery import RegressionTest
from fps.regression.results import RegressionResult


def test_any_characters_in_a_name_or_an_output_make_valid_xml(tmp_path):
    text = '<ñ & "]]> \x1b\0\udcff\uffff'
    test = RegressionTest(Path(text), is_script=True)
    junit.write([RegressionResult(test, "failed", 1.0, text, text, text)], tmp_path / "j.xml")
    case = ElementTree.parse(tmp_path / "j.xml").find("testsuite/testcase")
    texts = {case.get("name"), *(element.text for element in case)}
    assert texts == {'<ñ & "]]> \\x1b\\x00\\udcff\\uffff'}
