"""What holds of every merge, on sets that are edited at random."""

from dataclasses import replace
from functools import cache, reduce

from hypothesis import given, settings
from hypothesis import strategies as st

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.layout.library import find_template, with_template
from cards.merging.fingerprints import Fingerprints, fingerprint
from cards.merging.merge import Merge, fingerprints_of
from cards.merging.trees import Trees, Who
from cards.merging.wording import describe
from cards.messages import LocalText
from cards.model.entry import Entry
from cards.story import Story
from cards.story.model import Chapter, Link


@cache
def den():
    chapters = tuple(Chapter(LocalText(id), id=id) for id in ("cave", "hall"))
    front = [{"type": "text", "x": 2, "y": n * 9, "content": f"line {n}"} for n in range(3)]
    blank = CardSet(
        "den",
        "crawl",
        definitions=(Definition("brave", LocalText("Brave")),),
        templates={"plain": {"width": 63, "front": front, "back": []}},
        stories=(Story(LocalText("Tale"), chapters, id="tale"),),
    )
    return blank.with_cards(blank.new_card("monster", {"name": id}, id) for id in "abcd")


def with_front(card_set, change):
    plain = card_set.templates["plain"]
    return replace(card_set, templates={"plain": plain | {"front": change(plain["front"])}})


def edit(card_set, step):
    what, id, n = step
    story, card = card_set.stories[0], card_set.by_id.get(id)
    edits = {
        "hp": lambda: card_set.with_edit(id, {"max_hp": n}) if card else card_set,
        "lore": lambda: card_set.with_edit(id, {"lore": "x" * (n - 1)}) if card else card_set,
        "add": lambda: card_set.with_cards([card_set.new_card("item", {"name": id}, id * 2)], id),
        "remove": lambda: card_set.without_cards([id]),
        "move": lambda: replace(card_set, cards=card_set.cards[1:] + card_set.cards[:1]),
        "rule": lambda: card_set.with_settings({"floors": n}),
        "ability": lambda: replace(
            card_set, definitions=(Definition("brave", LocalText(id), most=n),)[: n - 1]
        ),
        "nudge": lambda: with_front(card_set, lambda f: [*f[:-1], *(e | {"x": n} for e in f[-1:])]),
        "layer": lambda: with_front(card_set, lambda f: [{"type": "shape", "name": id}, *f]),
        "peel": lambda: with_front(card_set, lambda f: f[1:]),
        "swap": lambda: with_front(card_set, lambda f: f[::-1]),
        "title": lambda: card_set.with_story(
            story.with_chapter(replace(story.chapters[n % 2], title=LocalText(id), rounds=n))
        ),
        "link": lambda: card_set.with_story(
            story.with_chapter(replace(story.chapters[0], links=(Link("hall", sets=(id,)),) * n))
        ),
    }
    return edits[what]()


FEW = settings(max_examples=15)
CARDS = ("hp", "lore", "add", "remove", "move")
OTHERS = ("rule", "ability", "nudge", "layer", "peel", "swap", "title", "link")


def steps(whats=CARDS + OTHERS, ids="abcd"):
    return st.lists(
        st.tuples(st.sampled_from(whats), st.sampled_from(ids), st.integers(1, 3)), max_size=6
    )


def edited(*lists):
    return reduce(edit, (step for each in lists for step in each), den())


@cache
def first():
    return fingerprints_of(den())


def merging(mine, theirs, base=None):
    return Merge(mine, theirs, [fingerprints_of(base) if base else first()])


def settled(merge, side):
    return merge.result(merge.preferring(side))


@FEW
@given(steps())
def test_one_sides_changes_stand_whoever_merges(changes):
    changed = edited(changes)
    assert not merging(changed, den()).changes
    assert not merging(changed, changed).changes
    taking = merging(den(), changed)
    assert not taking.conflicts
    assert settled(taking, Who.MINE) == changed


@FEW
@given(steps(), steps())
def test_taking_nothing_keeps_mine_and_each_change_can_be_told_and_taken_alone(ours, others):
    merge = merging(mine := edited(ours), edited(others))
    assert merge.result(()) == mine
    for change in merge.changes:
        assert describe(merge, change).subject
        assert merge.result([change.path]).by_id.keys() <= {*mine.by_id, *merge.theirs.by_id}


@FEW
@given(
    steps(("hp", "lore", "remove", "rule", "nudge", "title"), "ab"),
    steps(("hp", "add", "remove", "ability", "layer", "link"), "cd"),
)
def test_edits_to_different_things_give_what_one_designer_would_have_made(ours, others):
    merge = merging(edited(ours), edited(others))
    assert not merge.conflicts
    assert settled(merge, Who.MINE) == edited(others, ours)


@FEW
@given(steps(), steps())
def test_both_designers_meet_the_same_conflicts_and_can_reach_the_same_cards(ours, others):
    here, there = merging(edited(ours), edited(others)), merging(edited(others), edited(ours))
    assert {each.path for each in here.conflicts} == {each.path for each in there.conflicts}
    one, other = settled(here, Who.MINE), settled(there, Who.THEIRS)
    assert (one.by_id, one.settings, one.definitions) == (
        other.by_id,
        other.settings,
        other.definitions,
    )


@FEW
@given(steps(), steps(), st.sampled_from([Who.MINE, Who.THEIRS]))
def test_the_result_goes_back_without_a_conflict(ours, others, side):
    theirs = edited(others)
    merged = settled(merging(edited(ours), theirs), side)
    back = merging(theirs, merged, base=theirs)
    assert (back.conflicts, settled(back, Who.MINE)) == ((), merged)


@FEW
@given(steps(), steps())
def test_with_no_base_nothing_of_mine_is_changed_unasked(ours, others):
    merge = Merge(mine := edited(ours), theirs := edited(others), [])
    merged = settled(merge, Who.MINE)
    assert merged.by_id.keys() == mine.by_id.keys() | theirs.by_id.keys()
    for card in mine.cards:
        assert card.fields.items() <= merged.by_id[card.id].fields.items()


KEYS = st.sampled_from(["id", "key", "name", "tags", "x"])
JSON = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from("ab"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(KEYS, inner, max_size=3)
        | st.lists(st.dictionaries(KEYS, inner, max_size=3), max_size=3)
    ),
    max_leaves=8,
)


@given(JSON, JSON, JSON)
def test_data_of_any_shape_is_merged(base, mine, theirs):
    base, mine, theirs = ({"new": value} for value in (base, mine, theirs))
    bases = [Fingerprints(fingerprint(base))]
    trees = Trees(mine, theirs, bases)
    assert trees.merged(()) == mine
    assert trees.merged({each.path for each in trees.differences}) == theirs
    assert {each.who for each in Trees(base, theirs, bases).differences} <= {Who.THEIRS}


def test_a_layer_added_below_does_not_shift_my_edit_to_another():
    mine = with_front(den(), lambda f: [f[0] | {"size": 20}, *f[1:]])
    theirs = with_front(den(), lambda f: [{"type": "text"}, f[0] | {"content": "new"}, *f[1:]])
    front = settled(merging(mine, theirs), Who.MINE).templates["plain"]["front"]
    both = {"size": 20, "content": "new"}
    assert front[:2] == [{"type": "text"}, {"type": "text", "x": 2, "y": 0} | both]


def test_an_element_that_both_changed_past_knowing_is_in_conflict_and_not_doubled():
    def moved(x):
        return with_front(den(), lambda f: [f[0], f[1] | {"x": x, "y": x, "content": x}, f[2]])

    merge = merging(moved(5), moved(6))
    assert (len(merge.conflicts), settled(merge, Who.THEIRS)) == (3, moved(6))


def test_removing_what_the_other_has_changed_or_newly_used_is_a_conflict():
    using = den().with_edit("a", {"habits": "brave"})
    removing = replace(den().without_cards(["a"]), definitions=())
    for merge in (merging(using, removing), merging(removing, using)):
        assert {each.path for each in merge.conflicts} == {("cards", "a"), ("definitions", "brave")}


def test_two_rewritings_of_a_rule_are_a_conflict_and_not_two_rules():
    def ruled(rule):
        return replace(den(), definitions=(replace(den().definitions[0], rules=(rule,)),))

    [conflict] = merging(ruled("b"), ruled("c"), ruled("a")).changes
    assert (conflict.who, conflict.mine, conflict.theirs) == (Who.BOTH, ["b"], ["c"])


def test_own_kinds_choices_and_pages_merge_like_all_else():
    base = CardSet("deck", columns=("type",), column_parts={"type": "kind"})
    base = base.with_cards(base.new_card("card", {"type": "Spell"}, id) for id in "ab")
    pages = [Entry(id, LocalText(id), LocalText("…")) for id in ("setup", "end")]
    mine = replace(base, pages=(pages[0],), column_choices={"rarity": ("common",)})
    theirs = base.with_edit("a", {"type": "Trap"})
    theirs = replace(theirs, pages=(pages[1],), column_choices={"rarity": ("rare",)})
    merge = merging(mine, theirs, base)
    merged = settled(merge, Who.MINE)
    assert (len(merge.changes), merged.by_id["a"].kind, merged.pages) == (3, "trap", (*pages,))
    assert merged.column_choices == {"rarity": ("common", "rare")}


def test_first_edits_to_a_built_in_template_merge_part_by_part():
    name = "crawl-monster"
    stock = find_template(den(), name)
    front = (replace(stock.front[0], x=4), *stock.front[1:])
    mine = with_template(den(), name, replace(stock, accent="#227744"))
    theirs = with_template(den(), name, replace(stock, front=front))
    both = with_template(den(), name, replace(stock, accent="#227744", front=front))
    for merge, result in ((merging(mine, theirs), both), (merging(den(), theirs), theirs)):
        assert (len(merge.changes), settled(merge, Who.MINE)) == (1, result)
        assert merge.result(()) == merge.mine
    assert settled(merging(mine, den(), base=mine), Who.MINE) == den()
