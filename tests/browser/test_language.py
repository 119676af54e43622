def test_a_sentence_that_ends_in_an_initial_has_one_full_stop(page):
    page.goto("/")
    script = "async (name) => (await load('language.js')).tr('Pass to {name}.', { name })"
    said = [page.evaluate(script, name) for name in ("Ana Q.", "Ben")]
    assert said == ["Pass to Ana Q.", "Pass to Ben."]
