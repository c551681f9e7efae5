"""The behaviour of the blocks that every game has."""

from collections.abc import Sequence

from cards.abilities import Role
from manager.abilities import running, story
from manager.abilities.behaviours import Behaviours, Rate, Usually
from manager.abilities.state import Host
from manager.abilities.statuses import change_tokens, tokens_of
from manager.abilities.worth import Case, Subject
from manager.engine.agenda import Frame

COMMON = Behaviours()
COMMON.heads(always=Rate(1), before_hurt=Rate(0.4, other=-1))
COMMON.add(Role.ONE, "self", Usually("own"), lambda play, frame: frame.holder)
COMMON.add(Role.ONE, "other", Usually("other"), lambda play, frame: frame.other)

for _name, _usual, _read in (
    ("n", lambda case: case.n, lambda play, frame: frame.n if isinstance(frame.n, int) else 0),
    ("roll", lambda case: case.roll, lambda play, frame, roll: roll),
    ("same_roll", lambda case: case.roll, lambda play, frame: play.abilities.last_roll),
    ("lost", 1.5, lambda play, frame: frame.lost),
    ("tokens", 1, lambda play, frame, who, status: tokens_of(play.abilities, who, status)),
    (
        "count",
        lambda case, who: who.number,
        lambda play, frame, who: sum(map(play.is_affected, who)),
    ),
    ("half", lambda case, n: n / 2, lambda play, frame, n: (n + 1) // 2),
    ("times", lambda case, n, m: n * m, lambda play, frame, n, m: n * m),
    ("least", lambda case, n, m: min(n, m), lambda play, frame, n, m: min(n, m)),
    ("greatest", lambda case, n, m: max(n, m), lambda play, frame, n, m: max(n, m)),
):
    COMMON.add(Role.AMOUNT, _name, _usual, _read)

COMMON.add(Role.FACT, "harm_is", 0.35, lambda play, frame, tag: tag in frame.kinds)
COMMON.add(Role.FACT, "even", 0.5, lambda play, frame, n: n % 2 == 0)
COMMON.add(Role.FACT, "chosen", 0.7, lambda play, frame, choice: choice)
COMMON.add(Role.FACT, "declined", 0.3, lambda play, frame: not play.abilities.last_choice)
COMMON.add(Role.EFFECT, "nothing", 0, lambda play, frame: None)
COMMON.add(Role.EFFECT, "prevent", lambda case, n: case.holder.worth(min(n, 2)), running.prevent)

COMMON.add(Role.FACT, "flag", 0.5, lambda play, frame, flag: flag in story.tale_of(play).flags)
COMMON.add(Role.FACT, "told", 0.5, lambda play, frame, key: key in story.tale_of(play).told)
COMMON.add(Role.FACT, "offer", 0.7, story.offer)
COMMON.add(Role.EFFECT, "tell", 0, story.tell)
COMMON.add(Role.EFFECT, "set_flag", 0, lambda play, frame, flag: story.set_flags(play, [flag]))
COMMON.add(Role.EFFECT, "clear_flag", 0, story.clear_flag)
COMMON.add(Role.EFFECT, "win", 50, lambda play, frame: story.call_verdict(play, "won"))
COMMON.add(Role.EFFECT, "lose", -50, lambda play, frame: story.call_verdict(play, "lost"))


def worth_of_tokens(case: Case, who: Subject, status: str, n: float) -> float:
    has = who.tokens.get(status, 0 if n > 0 else 1)
    return case.status(who, status, has + n) - case.status(who, status, has)


@COMMON.effect("give", worth_of_tokens)
def give(play: Host, frame: Frame, who: Sequence[int], status: str, n: int) -> None:
    for piece in filter(play.is_affected, who):
        change_tokens(play, piece, status, n, frame)


@COMMON.effect("take", lambda case, who, status, n: worth_of_tokens(case, who, status, -n))
def _take(play: Host, frame: Frame, who: Sequence[int], status: str, n: int) -> None:
    give(play, frame, who, status, -n)


@COMMON.effect("clear", lambda case, who, status: worth_of_tokens(case, who, status, -99))
def _clear(play: Host, frame: Frame, who: Sequence[int], status: str) -> None:
    give(play, frame, who, status, -99)


def _worth_of_cleansing(case: Case, who: Subject, tag: str) -> float:
    tagged = [each.name for each in case.lexicon.statuses if tag in each.tags]
    return sum(worth_of_tokens(case, who, status, -99) for status in tagged) / max(1, len(tagged))


@COMMON.effect("cleanse", _worth_of_cleansing)
def _cleanse(play: Host, frame: Frame, who: Sequence[int], tag: str) -> None:
    for status in play.book.lexicon.statuses:
        if tag in status.tags:
            give(play, frame, who, status.name, -99)
