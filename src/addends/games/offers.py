"""The ways in which a game offers to be set up for the children at a table."""

from dataclasses import dataclass, field

from addends.engine.options import OptionValues
from addends.language import Phrase
from addends.learning.skills import Skill
from addends.sums.facts import Fact


@dataclass(frozen=True)
class Offer:
    """One way to set a game up, and what it is then good for."""

    ranges: tuple[int, ...]
    """Those of `RANGES` that it suits."""
    skills: tuple[Skill, ...]
    reason: Phrase
    """Any of `options` may be a slot in it."""
    options: OptionValues = field(default_factory=dict)
    """Those that change the sums. A game's length is set apart from them."""
    facts: tuple[Fact, ...] = ()
    """The pairs that a player may have to add."""
    chance_of_each: float = 0
    """Roughly, that a child makes any one of `facts` in ten minutes. It is from simulation."""
    household: bool = False
    """Six-sided dice or ordinary cards are all that it takes."""

    @property
    def why(self) -> str:
        return self.reason.format(**self.options)
