"""The language of abilities: a rule's parts, its spelling, its wording and its checks."""

from cards.abilities.common import BEARER
from cards.abilities.definition import MAX_TOKENS, Definition, key_of, status_id
from cards.abilities.files import dump_definitions, read_definitions
from cards.abilities.lexicon import Lexicon, shipped
from cards.abilities.parsing import parse_rule
from cards.abilities.syntax import Amount, Call, Comparison, Fact, Limit, N, Rule, Term, Test
from cards.abilities.vocabulary import Block, Param, Role, Shape, Takes, Vocabulary

__all__ = [
    "BEARER",
    "MAX_TOKENS",
    "Amount",
    "Block",
    "Call",
    "Comparison",
    "Definition",
    "Fact",
    "Lexicon",
    "Limit",
    "N",
    "Param",
    "Role",
    "Rule",
    "Shape",
    "Takes",
    "Term",
    "Test",
    "Vocabulary",
    "dump_definitions",
    "key_of",
    "parse_rule",
    "read_definitions",
    "shipped",
    "status_id",
]
