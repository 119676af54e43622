"""A report's figures as JSON, to compare with those that a release gave."""

import json
from dataclasses import astuple


def figures(progress):
    findings = progress.findings

    def met(found):
        return {
            str(key): [*astuple(finding.tally), finding.verdict]
            for key, finding in found.items()
            if finding.verdict != "not-met"
        }

    found = {
        "facts": met(findings.facts),
        "skills": met(findings.skills),
        "sums": astuple(findings.sums),
        "hints": findings.hints,
        "seconds": sorted(progress.seconds.elements()),
        "combinations": progress.combinations_by_length,
        "weeks": [(each.sums, each.tries, each.right) for each in progress.trend.stretches],
        "games": progress.games,
        "next": [(each.game.name, each.skill) for each in progress.suggestions],
    }
    return json.loads(json.dumps(found))
