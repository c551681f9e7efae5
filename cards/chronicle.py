"""A party's history and deeds in words, for the screen, the log and the party sheet."""

from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.messages import LocalText, Message, Wording, msg
from cards.model import plain_abilities
from cards.story import Change, Deed, Party, Progress, Story

_CHANGES = {
    "joined": msg("{hero} joins the party."),
    "gained": msg("The party gains {n} gold."),
    "spent": msg("The party is {n} gold the poorer."),
    "forfeited": msg("The party forfeits {n} gold."),
    "found": msg("{hero} now has {card}."),
    "lost": msg("{hero} no longer has {card}."),
    "died": msg("{hero} falls, but will be back."),
    "gone": msg("{hero} is gone for good."),
    "scarred": msg("{hero} bears a scar: {ability}."),
    "maimed": msg("{hero} bears a scar, and has lost the skill {skill}."),
    "unlocked": msg("Unlocked: {card}."),
    "earned": msg("Achievement earned: {title}"),
    "taught": msg("{hero} learns {ability}."),
    "learned": msg("{hero} learns {ability} for {n} gold."),
    "bought": msg("{hero} buys {card} for {n} gold."),
    "mended": msg("{hero} is cured of {ability} for {n} gold."),
    "restored": msg("{hero} regains the skill {skill} for {n} gold."),
    "chose": msg("The party chooses: {choice}"),
    "handed": msg("{hero} is played by {words}."),
    "unclaimed": msg("{hero} has no player."),
    "left": msg("{hero} leaves the party."),
    "purse": msg("{what}: the party now has {n}."),
    "supplied": msg("{what}: {hero} now has {n}."),
    "grown": msg("{what}: {hero} has gained {n} in all."),
    "forgot": msg("{hero} forgets {ability}."),
    "cured": msg("{hero} is cured of {ability}."),
    "healed": msg("{hero} regains the skill {skill}."),
    "flagged": msg("The flag “{words}” is set."),
    "unflagged": msg("The flag “{words}” is cleared."),
    "opened": msg("“{chapter}” is open."),
    "closed": msg("“{chapter}” is closed."),
}
_DEEDS = {
    "won": msg("Won “{chapter}”"),
    "slew": msg("Slew {card} in “{chapter}”"),
    "fell": msg("Fell to {card} in “{chapter}”"),
    "earned": msg("Earned “{title}” in “{chapter}”"),
}


def ability_name(cards: CardSet, spelling: str) -> Wording:
    """With its number, if it has one."""
    for word, argument in plain_abilities(spelling)[:1]:
        label = cards.lexicon.label(word)
        return label if argument is None else msg("{name} ({n})", name=label, n=argument)
    return LocalText(spelling)


def skill_name(cards: CardSet, hero: str, skill: str) -> Wording:
    """The hero's own name for it, or else its field's."""
    card = cards.by_id.get(hero)
    if card and card.text(f"{skill}_name"):
        return card.local(f"{skill}_name")
    field = cards.kind(card.kind).by_name.get(skill) if card else None
    return field.label if field else LocalText(skill)


def node_title(story: Story, id: str) -> Wording:
    node = story.node(id)
    return node.title if node else msg("A removed chapter")


def _achievement(story: Story, flag: str) -> Wording:
    return next((each.title for each in story.achievements if each.flag == flag), LocalText(flag))


def _choice(story: Story, chapter_id: str, link: int) -> Wording:
    chapter = story.chapter(chapter_id)
    links = chapter.links[link : link + 1] if chapter else ()
    return links[0].choice if links and links[0].is_choice else msg("A removed chapter")


def hero_change_words(cards: CardSet, story: Story, hero: str, change: Change) -> Message:
    subject = change.subject
    spec = story_spec(cards)
    labels = {"gold": msg("Gold"), **spec.shared_supplies, **spec.own_supplies, **spec.growth}
    words = _CHANGES.get(change.kind) or Message("{words}")
    if "{ability}" in words.key:
        words = words.fill(ability=ability_name(cards, subject))
    words = words.fill(
        what=labels.get(subject, subject),
        chapter=node_title(story, subject),
        hero=card_title(cards, hero),
        n=change.n,
        card=card_title(cards, subject),
        skill=skill_name(cards, hero, subject),
        title=_achievement(story, subject),
        choice=_choice(story, subject, change.n),
        words=subject,
    )
    return msg("The table ruled: {words}", words=words) if change.ruled else words


def hero_of(party: Party, change: Change) -> str:
    return party.members[change.member].hero if 0 <= change.member < len(party.members) else ""


def change_words(cards: CardSet, story: Story, party: Party, change: Change) -> Wording:
    return hero_change_words(cards, story, hero_of(party, change), change)


def deed_words(cards: CardSet, story: Story, deed: Deed) -> Wording:
    words = _DEEDS[deed.kind]
    if deed.kind == "fell" and not deed.subject:
        words = msg("Fell in “{chapter}”")
    return words.fill(
        chapter=node_title(story, deed.chapter),
        card=card_title(cards, deed.subject),
        title=_achievement(story, deed.subject),
    )


def history(
    cards: CardSet, story: Story, progress: Progress
) -> list[tuple[Wording, list[Wording]]]:
    """A heading and its lines for each game, oldest first."""
    return [
        (
            (_DEEDS["won"] if visit.won else msg("Lost “{chapter}”")).fill(
                chapter=node_title(story, visit.chapter)
            ),
            [change_words(cards, story, progress.party, change) for change in visit.changes],
        )
        for visit in progress.visits
    ]
