def answer_to(question):
    """For a question as a browser is sent it."""
    known = sum(question["addends"])
    return known if question["kind"] == "total" else question["total"] - known
