import re
from datetime import date
from string import Formatter

import pytest
from babel.messages.pofile import read_po
from jinja2 import nodes

from addends.language import (
    ENGLISH,
    Phrase,
    date_text,
    languages,
    listed,
    number_text,
    preferred,
    reading,
    tr,
    trn,
)
from addends.language.catalogue import CATALOGUES, in_context
from addends.web.templating import TEMPLATES
from tests.pseudo_locale import english_in, messages, pseudo_language
from tools.messages import TEMPLATE, as_bytes

GAMES_PHRASE = Phrase("Games")
CLASS_BLOCKS = re.compile(r"\{% block \w+_class %\}.*?\{% endblock %\}")


def marks_in(text):
    slots = {name for _, name, _, _ in Formatter().parse(text) if name is not None}
    return slots, sorted(re.findall(r"<[^<>]*>", text))


def forms_of(text):
    return [text] if isinstance(text, str) else list(text)


def test_the_template_for_translators_is_up_to_date():
    fresh = as_bytes(messages(), header=False)
    assert TEMPLATE.read_bytes() == fresh, "run python -m tools.messages"


def test_every_message_is_whole_and_has_only_plain_named_slots():
    for message in list(messages())[1:]:
        for form in forms_of(message.id):
            assert form == form.strip(), message.locations
            assert not re.search(r"\{(?![a-z_][a-zA-Z_]*\})", form), form
            assert not re.search(r"(?<!digit)\}e?s\b|\(s\)", form), f"a plural is glued on: {form}"


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.stem)
def test_every_form_of_a_translation_has_its_messages_slots_and_tags(path):
    with path.open("rb") as file:
        catalogue = read_po(file)
    assert not catalogue.obsolete
    for message in list(catalogue)[1:]:
        one, many = marks_in(forms_of(message.id)[0]), marks_in(forms_of(message.id)[-1])
        for form in filter(None, forms_of(message.string)):
            assert marks_in(form) in (one, many), form


def test_every_message_is_in_spanish():
    translated = languages()["es"]().translations
    wanted = {in_context(each.context, forms_of(each.id)[0]) for each in messages() if each.id}
    untranslated = sorted(wanted - translated.keys())
    assert not untranslated, "write their Spanish in es.po"


def test_each_reader_gets_their_own_language():
    def said():
        return tr("Table {number}", number=2), str(GAMES_PHRASE), listed("ABC")

    with reading(pseudo_language()):
        assert said() == ("Tàblé 2", "Gàmés", "A, B и C")
        assert date_text(date(2027, 3, 1), "MMMMd") == "1 марта"
        with reading(ENGLISH):
            assert said() == ("Table 2", "Games", "A, B and C")
            assert date_text(date(2027, 3, 1)) == "1 March 2027"


def test_a_name_that_ends_in_an_initial_ends_its_sentence_with_one_full_stop():
    assert tr("Waiting for {names}.", names="Ana Q.") == "Waiting for Ana Q."
    assert tr("Waiting for {names}.", names="../Ana") == "Waiting for ../Ana."
    page = TEMPLATES.from_string('{{ tr("Waiting for {names}.", names="<bdi>Ana Q.</bdi>"|safe) }}')
    assert page.render() == "Waiting for <bdi>Ana Q.</bdi>"
    with reading(preferred("es")):
        assert Phrase("{name}'s turn.").format(name="Ana Q.") == "Le toca a Ana Q."


def test_spanish_writes_dates_decimals_and_lists_its_own_way():
    with reading(preferred("es")):
        assert date_text(date(2027, 3, 3)) == "3 de marzo de 2027"
        assert [number_text(n, signed=True) for n in (1.5, -0.25)] == ["+1,5", "-0,25"]
        assert listed(["Ana", "Ben", "Luz"]) == "Ana, Ben y Luz"


def test_a_plural_follows_the_languages_own_rule():
    def pencils():
        return [trn("{count} pencil", "{count} pencils", count) for count in (0, 1, 21)]

    assert pencils() == ["0 pencils", "1 pencil", "21 pencils"]
    with reading(pseudo_language()):
        assert pencils() == ["0 péncîls", "1 péncîl", "21 péncîl"]


@pytest.mark.parametrize(
    ("header", "key"),
    [
        ("de-CH, ES-mx;q=0.9, en;q=0.8", "es"),
        ("es-419", "es"),
        ("en;q=0.5, es", "es"),
        ("en-US,es", "en"),
        *((nonsense, "en") for nonsense in ("", "*", "../../x", "é;;,,", "de;q=x")),
    ],
)
def test_a_browser_gets_the_language_that_it_wants_most(header, key):
    assert preferred(header) is languages()[key]()


def test_a_slot_in_a_page_stays_text_and_a_message_may_hold_a_link():
    template = TEMPLATES.from_string("""{{ tr('<a>Ask</a> "{name}" <script>', **slots) }}""")
    assert template.render(slots={"name": "<b>{href}", "href": '/"x'}) == (
        '<a href="/&#34;x">Ask</a> &#34;&lt;b&gt;{href}&#34; &lt;script&gt;'
    )


def test_no_branch_of_a_template_has_words_of_its_own():
    found = {}
    for name in TEMPLATES.list_templates(["html"]):
        source, _, _ = TEMPLATES.loader.get_source(TEMPLATES, name)
        parts = TEMPLATES.parse(CLASS_BLOCKS.sub("", source)).find_all(nodes.TemplateData)
        written = " ".join(part.data for part in parts)
        spoken = re.findall(r'\s(?:aria-label|title|alt|data-say|data-confirm)="([^"]*)"', written)
        text = re.sub(r"<code>.*?</code>|<[^>]*>|&\w+;", " ", written, flags=re.DOTALL)
        if words := english_in(" ".join([text, *spoken])):
            found[name] = words
    assert not found
