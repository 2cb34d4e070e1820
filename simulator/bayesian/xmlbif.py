"""The XMLBIF 0.3 format. In its tables the child's state varies fastest."""

import re
from xml.etree.ElementTree import Element, ParseError, SubElement, indent, tostring

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from simulator.bayesian.declared import Declared, probabilities
from simulator.bayesian.network import Network
from simulator.data.errors import InputError, quoted

_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def read_xmlbif(text: str) -> Network:
    try:
        root = fromstring(text.lstrip())
    except ParseError as problem:
        raise InputError(f"It is not valid XML: {problem}.") from None
    except DefusedXmlException:
        raise InputError("It declares XML entities, which are not read. Write their text out.") from None
    variables = root.findall(".//{*}VARIABLE")
    for variable in variables:
        if (kind := variable.get("TYPE", "nature")) in ("decision", "utility"):
            raise InputError(f"{quoted(_text(variable, 'NAME'))} is a {kind} node. Only chance variables are read.")
    declared = Declared([(_text(variable, "NAME"), _texts(variable, "OUTCOME")) for variable in variables])
    for definition in root.findall(".//{*}DEFINITION"):
        child = _text(definition, "FOR")
        table = declared.table(child, _texts(definition, "GIVEN"))
        table.flat[:] = probabilities(_text(definition, "TABLE"), table.size, f"The table of {quoted(child)}")
    return declared.network()


def _texts(element: Element, tag: str) -> list[str]:
    return [(child.text or "").strip() for child in element.findall(f"{{*}}{tag}")]


def _text(element: Element, tag: str) -> str:
    return " ".join(_texts(element, tag))


def write_xmlbif(network: Network) -> str:
    root = Element("BIF", VERSION="0.3")
    whole = SubElement(root, "NETWORK")
    _add(whole, "NAME", "unknown")
    for variable in network.variables:
        element = SubElement(whole, "VARIABLE", TYPE="nature")
        _add(element, "NAME", variable.name)
        _add(element, "OUTCOME", *variable.states)
    for variable in network.variables:
        element = SubElement(whole, "DEFINITION")
        _add(element, "FOR", variable.name)
        _add(element, "GIVEN", *variable.parents)
        _add(element, "TABLE", " ".join(map(repr, variable.table.ravel().tolist())))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _add(parent: Element, tag: str, *texts: str) -> None:
    for text in texts:
        if _NOT_XML.search(text):
            raise InputError(f"XML cannot hold the control character in {quoted(text)}. Rename it, or save as BIF.")
        SubElement(parent, tag).text = text
