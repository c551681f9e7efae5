"""What the board marks, and what the line under it says, for wherever the pointer is."""

from cards.messages import Wording, msg
from manager.games.crawl import At, Crawl, Monster, distance, forecast, places, sees
from ui.games.crawl.play.board_view import Marks
from ui.games.crawl.play.controls import AIMED, Controls
from ui.games.crawl.play.descriptions import ODDS, about_square, aim_sentence


def explain(controls: Controls, marks: Marks) -> list[Wording]:
    """Fills `marks` in, and gives the sentences that go with them."""
    game, at = controls.game, controls.pointer
    state = game.state
    marks.pointer, marks.asked = at, _asked(game)
    verb = controls.armed or "attack"
    marks.odds = {m.at: f"{ODDS[verb](state, m).percent}%" for m in controls.targets(verb)}
    if monster := state.monster_at(at):
        marks.plan = next(plan for plan in forecast.plans(state) if plan.monster is monster)
        marks.reach = forecast.reach_of(state, monster)
        aims = (v for v in AIMED if monster in controls.targets(v))
        return [
            *marks.plan.sentences(game.cards),
            *(aim_sentence(v, ODDS[v](state, monster)) for v in aims),
        ]
    if controls.topic == "place":
        may_stay = state.monster(game.step.piece).at in marks.asked
        staying = [msg("Space leaves it where it is.")] if may_stay else []
        return [msg("Click a marked square, or press the arrow towards it."), *staying]
    if at is None:
        return []
    walks = controls.topic == "action" and not controls.armed
    route = marks.route = (forecast.walking_route(state, at) or []) if walks else []
    return about_square(state, at, route, forecast.attacks_on(state, at))


def _asked(game: Crawl) -> list[At]:
    step = game.step
    if step.name == "place":
        return list(places(game.state))
    if step.piece:
        return [game.state.monster(step.piece).at]
    return [step.at] if step.at else []


def card_to_show(controls: Controls) -> str:
    """What is pointed at; or else the monster that the question is about, or the nearest threat."""
    game = controls.game
    state, hero = game.state, game.state.hero
    if not (state.on_floor and state.monsters) or controls.pointer == hero.at:
        return hero.card

    def claim(monster: Monster) -> tuple[bool, bool, bool, int]:
        hidden = not sees(state.board, (), monster.at, hero.at)
        unasked = monster.number != game.step.piece
        return monster.at != controls.pointer, unasked, hidden, distance(monster.at, hero.at)

    return min(state.monsters, key=claim).card.id
