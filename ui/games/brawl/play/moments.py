"""The brawl's big moments, and what its first game explains."""

from collections.abc import Iterator, Sequence

from cards.messages import LocalText, msg
from manager.engine import Event
from manager.games.brawl import Met, Smitten, Topic, conditions, title, usable_weapons
from manager.games.brawl.events.fight import ChestChanged, Died
from manager.games.brawl.events.journey import Entered
from ui.games.brawl.play.describe import foe_numbers
from ui.games.brawl.play.scene import Scene
from ui.screens.moments import Lesson, Moment, Tone


def moments(scene: Scene, events: Sequence[Event]) -> Iterator[Moment]:
    cards = scene.cards
    for event in events:
        match event:
            case Smitten():
                told = msg(
                    "{hero} fells {monster} with a single throw.",
                    hero=title(cards, event.hero),
                    monster=title(cards, event.monster),
                )
                words = scene.for_table(told, event.seat)
                yield Moment(msg("Bullseye and rune!"), words, event.hero, tone=Tone.GOOD)
            case Entered():
                yield from _entering(scene, event)
            case Met() if cards.by_id[event.monster].kind != "monster":
                card = cards.by_id[event.monster]
                yield Moment(
                    card.title, LocalText(foe_numbers(cards, card)), card.id, tone=Tone.BAD
                )
            case ChestChanged(cause="treasure"):
                found = msg("The party finds {n} gold.", n=event.change)
                yield Moment(msg("Treasure"), found, icon="open-treasure-chest", tone=Tone.GOOD)
            case Died():
                words = scene.for_table(event.sentence(cards), event.seat)
                yield Moment(msg("A hero falls"), words, event.hero, tone=Tone.BAD)


def _entering(scene: Scene, event: Entered) -> Iterator[Moment]:
    cards, catalog = scene.cards, scene.game.catalog
    if not event.index:
        floor = msg(
            "Floor {floor} of {floors}", floor=event.floor, floors=len(scene.game.state.route)
        )
        yield Moment(floor, title(cards, event.map), event.map, back=event.side == "back")
    for kind, named in (("condition", event.room.condition), ("die", event.room.die)):
        if named and (card := cards.by_id.get(catalog.named(kind, named))):
            what = (
                msg("Every throw in this room must be made this way.")
                if kind == "condition"
                else msg("This room's own die is thrown first.")
            )
            yield Moment(card.title, what, card.id)


def lessons(scene: Scene) -> Iterator[Lesson]:
    game, state = scene.game, scene.game.state
    if scene.asks(Topic.CAPTAIN):
        yield Lesson(
            "captain",
            "crown",
            msg(
                "You all win or lose together. The captain picks the way, and settles any dispute."
            ),
        )
    if scene.asks(Topic.THROW):
        yield Lesson(
            "rings",
            "archery-target",
            msg(
                "A die deals the number of the ring that it lands on. "
                "A miss hurts whoever threw it."
            ),
        )
        yield Lesson(
            "dice",
            "rolling-dices",
            msg(
                "The party shares three dice in each fight. "
                "Those left after a win become souls, which buy more throws."
            ),
        )
        if conditions(game, usable_weapons(game)):
            yield Lesson(
                "conditions",
                "throwing-ball",
                msg(
                    "The framed box beside the target says how this throw must be made. "
                    "Fail that, and it is a fumble."
                ),
            )
        if scene.last_throw:
            yield Lesson(
                "amend",
                "rune-stone",
                msg(
                    "Until you pick the next die, Rune, Fumble and No bounce change the last throw."
                ),
            )
    if scene.asks(Topic.MAGIC) and game.throw.skills:
        yield Lesson(
            "rune",
            "rune-stone",
            msg(
                "A rune lets the thrower use the skill of that die's colour. "
                "XP is shared, and pays for spells."
            ),
        )
    if scene.asks(Topic.DICE):
        yield Lesson(
            "souls",
            "spark-spirit",
            msg(
                "A soul buys one more throw. A sacrifice costs HP, and brings all three dice back."
            ),
        )
    if state.fight and any(not hero.hp and not hero.dead for hero in state.heroes):
        yield Lesson(
            "faint",
            "broken-heart",
            msg(
                "A hero who faints sits the fight out, and then wakes with a skill and some max "
                "HP less."
            ),
        )
    if scene.asks(Topic.SHOP):
        yield Lesson(
            "shop",
            "shop",
            msg(
                "Click an item to buy it for a hero. The dashed boxes on each hero are free slots."
            ),
        )
