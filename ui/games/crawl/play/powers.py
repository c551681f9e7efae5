"""The hero's chosen abilities as the screen offers them. A verb is what an answer begins with."""

from dataclasses import dataclass

from cards.abilities import Definition
from cards.messages import Wording, msg, say, tr
from manager.games.crawl import At, Odds, Power, State, at_square, chosen, forecast, why_not
from ui.screens.powers import cost_words, costs, rule_of

NONE_IN_REACH = msg("No monster is in reach.")
_FACES = 6


@dataclass(frozen=True)
class Usable:
    """Every copy of one ability together."""

    verb: str
    copies: tuple[Power, ...]
    # Each square that it may be used on, or None for no target, with the copy that would be used.
    targets: dict[At | None, Power]

    @property
    def definition(self) -> Definition:
        return self.copies[0].program.definition

    @property
    def aims_at(self) -> str:
        return self.copies[0].aims_at

    def copy_for(self, at: At | None) -> Power:
        return self.targets.get(at, self.copies[0])

    def odds(self, state: State, at: At | None) -> Odds:
        """With no amount if a roll decides it."""
        power = self.copy_for(at)
        odds = forecast.power_odds(state, power, at)
        return odds._replace(amount=0) if power.program.rolls_for_effects else odds

    def brief(self, state: State, at: At | None) -> str:
        """Its chance if it can fail, and its damage or healing if it has any."""
        if at not in self.targets:
            return ""
        odds = self.odds(state, at)
        chance = [f"{odds.percent}%"] * (odds.faces < _FACES)
        return "  ".join(chance + [f"{'−' if at else '+'}{odds.amount}"] * bool(odds.amount))

    def rule(self, state: State, at: At | None) -> str:
        return rule_of(state, self.copy_for(at).frame)

    def cost(self, state: State, at: At | None) -> str:
        power = self.copy_for(at)
        magic = [tr("{n} magic", n=1)] * power.is_spell
        return cost_words(magic + costs(state.book.lexicon, power.program, power.frame))

    def uses(self, state: State) -> str:
        left = chosen.uses_of(state, self.definition.id)
        limits = (power.program.rule.limit for power in self.copies)
        return "" if left is None else f"{left}/{sum(limit.times for limit in limits if limit)}"

    def refusal(self, state: State) -> Wording | None:
        """Why it can be used on nothing: the engine's reason, for a target in reach if any is."""
        if self.targets:
            return None
        if not self.aims_at:
            return why_not(state, self.verb)
        spent = chosen.uses_of(state, self.definition.id) == 0
        return msg("It has no uses left.") if spent else why_no_target(state, self.verb)

    def sentence(self, state: State, at: At) -> str:
        """What using it on this square would come to."""
        odds, name = self.odds(state, at), self.definition.label
        if odds.amount:
            words = msg("{ability}: {percent}% to succeed, for {n} damage.")
        else:
            words = msg("{ability}: {percent}% to succeed.")
        return say(words.fill(ability=name, percent=odds.percent, n=odds.amount))


def why_no_target(state: State, verb: str) -> Wording:
    reasons = (why_not(state, at_square(verb, at)) for at in (state.hero.at, *state.occupied()))
    unaimed = (None, chosen.NO_TARGET, chosen.OUT_OF_REACH)
    return next((why for why in reasons if why not in unaimed), None) or NONE_IN_REACH


def usable(state: State) -> dict[str, Usable]:
    """By verb, in the order held. Each is judged as if it were the hero's turn."""
    found: dict[str, Usable] = {}
    for power in chosen.powers(state):
        before = found.get(power.verb) or Usable(power.verb, (), {})
        offered = [] if state.turn.steps_left else chosen.targets_of(state, power)
        targets = dict.fromkeys(offered, power) | before.targets
        found[power.verb] = Usable(power.verb, (*before.copies, power), targets)
    return found
