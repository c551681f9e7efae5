"""Joins whole clauses into a sentence, as each language does: shared subjects, and pronouns.

In a clause, one private character stands for each name, noun and measured amount. So the patterns
here see only the catalogue's words, and never a designer's.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from cards.messages import Message, Wording, msg, say
from cards.messages.language import base_language, current_language

# The contexts of the nouns that are no person, as `pmsg` gives them.
MONSTER, THING = "a monster", "a thing"
_ROOM = 0x1000
_LETTERS = "XYZWVUTSRQPNMLKJHGFEDCBA"


class Mark(IntEnum):
    """The first character of each sort."""

    NAME = 0xF0000
    NOUN = 0xF1000
    OWNER = 0xF2000
    # An amount that is no plain number.
    MEASURE = 0xF3000

    @property
    def pattern(self) -> str:
        return f"[{chr(self)}-{chr(self + _ROOM - 1)}]"

    def opens(self, text: str) -> bool:
        return bool(text) and 0 <= ord(text[0]) - self < _ROOM


_NAME, _NOUN, _OWNER, _MEASURE = (mark.pattern for mark in Mark)


class Part(NamedTuple):
    words: Wording | str
    # For a noun: `MONSTER`, `THING`, or else it is a person. A group counts as a thing.
    sort: str | None = None


@dataclass
class Parts:
    """What the private characters of one sentence stand for."""

    found: list[Part] = field(default_factory=list)

    def mark(self, mark: Mark, part: Part) -> str:
        if part not in self.found:
            self.found.append(part)
        return chr(mark + self.found.index(part))

    def __getitem__(self, character: str) -> Part:
        return self.found[ord(character) % _ROOM]


@dataclass(frozen=True)
class Prose:
    """One rule. `frame` has places for `when`, `tests`, `roll` and `effects`."""

    frame: Message
    when: Wording
    tests: Sequence[Wording]
    roll: Sequence[Wording]
    effects: Sequence[Wording]
    limit: Wording | None
    parts: Parts
    holder: Part
    # Whether X already stands for the ability's number.
    has_x: bool

    def text(self, language: str | None = None) -> str:
        language = language or current_language()
        grammar = _Chinese if base_language(language) == "zh" else _English
        return grammar(self, language).sentence()


class _Grammar:
    # How a measured amount is said in its place. One that none of these fits becomes a letter.
    inline: tuple[tuple[str, str], ...] = ()

    def __init__(self, prose: Prose, language: str) -> None:
        self.prose, self.parts, self.language = prose, prose.parts, language
        # Whom the sentence is about by now, and so whom a pronoun means.
        self.topic: Part | None = None
        self._letters: dict[str, str] = {}

    def sentence(self) -> str:
        prose = self.prose
        (when,), tests, roll, effects = (
            [self._measured(self.written(clause)) for clause in clauses]
            for clauses in ([prose.when], prose.tests, prose.roll, prose.effects)
        )
        peopled = (clause for clause in (*tests, *effects) if _has_noun(clause))
        frame = prose.frame.fill(
            when=self.opening(when, next(peopled, "")[:1]),
            tests=self._joined(tests, testing=True),
            roll=self._joined(roll, testing=True),
        )
        if ":" in frame.key:
            self.topic = None
        said = self._joined(effects, testing=False) + self._key()
        if prose.limit:
            # A sentence of its own would seem to limit the ability's earlier rules too.
            limit = prose.limit.text(self.language).rstrip(".。").lower()
            said = msg("{effects} ({limit})", effects=said, limit=limit).text(self.language)
        text = frame.fill(effects=said).text(self.language)
        return re.sub(_NAME, lambda found: self.words(found[0]), self.polished(text))

    def written(self, words: Wording | str) -> str:
        return say(words, self.language)

    def words(self, character: str) -> str:
        return self.written(self.parts[character].words)

    def _measured(self, clause: str) -> str:
        for pattern, form in self.inline:
            if found := re.search(pattern, clause):
                said = re.sub(_MEASURE, lambda m: self.amount(m[0]), found.expand(form))
                clause = clause[: found.start()] + said + clause[found.end() :]
        return re.sub(_MEASURE, self._letter, clause)

    def amount(self, character: str) -> str:
        return self.words(character)

    def _letter(self, found: re.Match[str]) -> str:
        letter = _LETTERS[(len(self._letters) + self.prose.has_x) % len(_LETTERS)]
        return self._letters.setdefault(found[0], letter)

    def _key(self) -> str:
        meanings: list[str] = []
        # The words for one letter may bring in another.
        while len(meanings) < len(self._letters):
            amount, letter = [*self._letters.items()][len(meanings)]
            words = self.filled(self.words(amount))
            meaning = msg("{letter} is {amount}", letter=letter, amount=words)
            meanings.append(meaning.text(self.language))
        if not meanings:
            return ""
        said = self.listed(meanings, testing=False)
        return msg(", where {meanings}", meanings=said).text(self.language)

    def _joined(self, clauses: Sequence[str], testing: bool) -> str:
        runs = groupby(enumerate(clauses), lambda each: self.shared(each[1]) or each[0])
        said = []
        for _, run in runs:
            together = [clause for _, clause in run]
            said.append(self.run(together, testing))
            if not _has_noun(together[0]):
                self.topic = None
        return self.listed(said, testing) if said else ""

    def filled(self, text: str) -> str:
        """With words for the nouns that are no clause's subject."""
        return re.sub(f"{_NOUN}|{_OWNER}", self._mention, text)

    def _mention(self, found: re.Match[str]) -> str:
        noun = self.parts[found[0]]
        pronoun = self.pronoun(noun, Mark.OWNER.opens(found[0])) if noun == self.topic else ""
        words = pronoun or self.named(found[0])
        self.topic = self.topic or noun
        return words

    def named(self, character: str) -> str:
        name = self.filled(self._measured(self.words(character)))
        return possessive(name).text(self.language) if Mark.OWNER.opens(character) else name

    def shared(self, clause: str) -> str:
        """What neighbours must have in common, to be said once."""
        raise NotImplementedError

    def opening(self, when: str, next_subject: str) -> str:
        raise NotImplementedError

    def run(self, clauses: Sequence[str], testing: bool) -> str:
        """Clauses with one subject."""
        raise NotImplementedError

    def listed(self, clauses: Sequence[str], testing: bool) -> str:
        raise NotImplementedError

    def pronoun(self, noun: Part, owning: bool) -> str:
        raise NotImplementedError

    def polished(self, sentence: str) -> str:
        raise NotImplementedError


_UNITS = rf"HP|XP|gold|magic|damage|durability|souls|(?:red|blue) potions|{_NAME}"
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "flies": "fly", "misses": "miss"}
_COUNTED = re.compile(r"(has|gains|loses) ([+−]?[0-9XYZ]+ \S+(?: potions?)?)$")


class _English(_Grammar):
    inline = (
        (rf"has \+({_MEASURE}) ({_NAME})$", r"has extra \2 equal to \1"),
        (rf"has −({_MEASURE}) ({_NAME})$", r"has \2 reduced by \1"),
        (rf"(?<= )({_MEASURE}) ({_UNITS})(?=$|,)", r"\2 equal to \1"),
        (rf"(deals?|blocks) ({_MEASURE}) more$", r"\1 extra damage equal to \2"),
        (rf"(deals?) ({_MEASURE}) less$", r"\1 damage reduced by \2"),
        (rf"by ({_MEASURE})$", r"by \1"),
    )

    def shared(self, clause: str) -> str:
        if not re.match(f"{_NOUN} (?!and )", clause):
            return ""
        # "No hero can" is a subject for nothing else.
        return clause[0] + "!" * self._is_barred(clause)

    def _is_barred(self, clause: str) -> bool:
        return self.words(clause[0]).startswith("each ") and clause.startswith(" cannot ", 1)

    def opening(self, when: str, next_subject: str) -> str:
        holder = self.prose.holder
        # On a monster's own card, "it" needs no introduction where nothing else comes first.
        opens = "{when}" not in self.prose.frame.key or _has_noun(when)
        if holder.sort == MONSTER and opens:
            self.topic = holder
        owner = re.search(_OWNER, when)
        if owner and Mark.NOUN.opens(next_subject):
            noun = self.parts[next_subject]
            if noun == self.parts[owner[0]] and (pronoun := self.pronoun(noun, owning=True)):
                when = when.replace(owner[0], pronoun)
        return self.filled(when)

    def run(self, clauses: Sequence[str], testing: bool) -> str:
        first = clauses[0]
        if not self.shared(first):
            said = self.filled(first)
            if Mark.OWNER.opens(first):
                self.topic = self.parts[first[0]]
            return said
        noun, predicates = self.parts[first[0]], _merged([clause[2:] for clause in clauses])
        pronoun = self.pronoun(noun, owning=False) if noun == self.topic else ""
        subject = pronoun or self.named(first[0])
        if pronoun == "them":
            subject, predicates = "they", [_for_plural(each) for each in predicates]
        elif self._is_barred(first):
            subject = "no" + subject.removeprefix("each")
            predicates = ["can" + predicates[0].removeprefix("cannot")]
        self.topic = noun
        return f"{subject} {_series([self.filled(each) for each in predicates], 'and')}"

    def filled(self, text: str) -> str:
        def turned(found: re.Match[str]) -> str:
            """A long owner goes behind what it owns."""
            noun = self.parts[found[1]]
            is_pronoun = noun == self.topic and self.pronoun(noun, owning=True)
            if is_pronoun or len(self.words(found[1]).split()) <= 3:
                return found[0]
            return f"the {found[2]} of {_as_noun(found[1])}"

        text = re.sub(rf"({_OWNER}) ({_NAME}|(?:max |missing |base |red |blue )?\w+)", turned, text)
        return super().filled(text)

    def named(self, character: str) -> str:
        if self.words(character) == "it":
            return "this monster's" if Mark.OWNER.opens(character) else "this monster"
        name = super().named(character)
        # "Each piece next to them loses" would trip the reader.
        if self.topic and name.endswith(" them"):
            return name.removesuffix("them") + self.named(self.parts.mark(Mark.NOUN, self.topic))
        return name

    def pronoun(self, noun: Part, owning: bool) -> str:
        holder = self.prose.holder
        if noun.sort == MONSTER and (noun == holder or holder.sort != MONSTER):
            return "its" if owning else "it"
        return "" if noun.sort else "their" if owning else "them"

    def listed(self, clauses: Sequence[str], testing: bool) -> str:
        *first, last = clauses
        if testing or not first:
            return " and ".join(clauses)
        return f"{', '.join(first)}, and {last}"

    def polished(self, sentence: str) -> str:
        return sentence[:1].upper() + sentence[1:]


def _merged(predicates: Sequence[str]) -> list[str]:
    """Neighbours share a verb: "cannot move or attack", "gains 1 gold and 2 magic"."""

    all_use = all(p.startswith("cannot use ") for p in predicates if p.startswith("cannot "))

    def verb(predicate: str) -> str:
        counted = _COUNTED.match(predicate)
        if predicate.startswith("cannot "):
            return "cannot use" if all_use else "cannot"
        return counted[1] if counted else ""

    found: list[str] = []
    for shared, run in groupby(predicates, verb):
        rests = [predicate.removeprefix(f"{shared} ") for predicate in run]
        joint = "or" if shared.startswith("cannot") else "and"
        found += [f"{shared} {_series(rests, joint)}"] if shared else rests
    return found


def _series(items: Sequence[str], joint: str) -> str:
    *first, last = items
    if not first:
        return last
    comma = "," * any(re.search(",| and | or | equal to ", item) for item in first)
    return f"{', '.join(first)}{comma} {joint} {last}"


def _for_plural(predicate: str) -> str:
    def plain(found: re.Match[str]) -> str:
        return found[1] + _PLURAL_VERBS.get(found[2], found[2][:-1])

    return re.sub(r"(^|, and |, but )([a-z]+s)\b", plain, predicate)


# Chinese sets a number apart, and a clause cannot know whether its part will be one.
_SEAM = re.compile(r"(「.*?」)|(?<=[\u4e00-\u9fff])(?=[0-9A-Z−])|(?<=[0-9A-Z])(?=[\u4e00-\u9fff])")


def spaced(text: str) -> str:
    return _SEAM.sub(lambda found: found[1] or " ", text)


class _Chinese(_Grammar):
    inline = (
        (rf"(失去|恢复|获得|受到|造成) ({_MEASURE}) [点层枚瓶个](?!生命，但)", r"\1等同于\2的"),
        (rf" \+({_MEASURE})$", r"加上\1"),
        (rf" −({_MEASURE})$", r"减去\1"),
        (rf"(提高|降低|减少) ({_MEASURE}) 点$", r"\1，幅度等同于\2"),
    )
    # The subject of the clause before, which the next may leave out.
    _subject = ""

    def written(self, words: Wording | str) -> str:
        """An owner is marked as one, except before the words that need no 的."""
        text = re.sub(f"{_OWNER}(?=视线|所在)", lambda m: _as_noun(m[0]), super().written(words))
        return re.sub(f"({_NOUN})的", lambda m: chr(ord(m[1]) - Mark.NOUN + Mark.OWNER), text)

    def amount(self, character: str) -> str:
        """An owner within an amount needs no 的: 等同于英雄伤害的生命."""
        return re.sub(_OWNER, lambda m: _as_noun(m[0]), self.words(character))

    def shared(self, clause: str) -> str:
        return clause[0] if Mark.NOUN.opens(clause) or Mark.OWNER.opens(clause) else ""

    def opening(self, when: str, next_subject: str) -> str:
        if Mark.OWNER.opens(when) and next_subject in (when[0], _as_noun(when[0])):
            when = f"{_as_noun(when[0])}在自己的{when[1:]}"
        return self.run([when], testing=False)

    def run(self, clauses: Sequence[str], testing: bool) -> str:
        mark, before = self.shared(clauses[0]), self._subject if self.topic else ""
        # Saying what the subject owns does not change the subject.
        stays = Mark.OWNER.opens(mark) and _as_noun(mark) == before
        self._subject = before if stays else mark if Mark.NOUN.opens(mark) else ""
        if not mark:
            return self.filled(clauses[0])
        if Mark.OWNER.opens(mark):
            subject = self.filled(mark)
        elif mark == before and self.parts[mark].sort != THING:
            # 只要…，就…
            subject = "就" if not testing and self.prose.frame.key.startswith("While") else ""
        else:
            subject = self.named(mark)
        self.topic = self.parts[mark]
        # 获得 1 枚金币和 2 点魔力
        merged = re.sub(
            r"(?m)^(获得|失去) [^，\n]+(?:\n\1 [^，\n]+)+$",
            _one_verb,
            "\n".join(c[1:] for c in clauses),
        )
        first, *others = map(self.filled, merged.split("\n"))
        said = subject + "都" * ("每" in subject and first.startswith("不")) + first
        for place, (previous, rest) in enumerate(zip([first, *others], others, strict=False), 1):
            is_last = place == len(others) and Mark.NOUN.opens(mark)
            if rest.startswith("不"):
                joint = "也" if previous.startswith("不") else "且"
            else:
                joint = "并" if is_last else ""
            said += f"且{rest}" if testing else f"，{joint}{rest}"
        return said

    def pronoun(self, noun: Part, owning: bool) -> str:
        return "" if noun.sort == THING else "其"

    def listed(self, clauses: Sequence[str], testing: bool) -> str:
        return ("且" if testing else "，").join(clauses)

    def polished(self, sentence: str) -> str:
        return spaced(sentence)


def _has_noun(clause: str) -> bool:
    return bool(re.search(f"{_NOUN}|{_OWNER}", clause))


def _as_noun(owner: str) -> str:
    return chr(ord(owner) - Mark.OWNER + Mark.NOUN)


def _one_verb(found: re.Match[str]) -> str:
    *first, last = str(found[0]).removeprefix(found[1]).split(f"\n{found[1]}")
    return f"{found[1]}{'、'.join(first).replace('、 ', '、')}和{last}"


def possessive(owner: Wording | str) -> Message:
    return msg("{owner}'s", owner=owner)
