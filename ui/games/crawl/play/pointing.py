"""What the board marks, and what the line under it says, for wherever the pointer is."""

from cards.messages import LocalText, Wording, labelled, msg
from manager.games.crawl import HERO, At, Crawl, Monster, distance, forecast, places, sees
from ui.games.crawl.play.board_view import Marks
from ui.games.crawl.play.controls import Controls, way_to
from ui.games.crawl.play.descriptions import about_square, aim_sentence


def explain(controls: Controls, marks: Marks) -> list[Wording]:
    """Fills `marks` in, and gives the sentences that go with them."""
    game, at = controls.game, controls.pointer
    state = game.state
    marks.pointer, marks.asked = at, _asked(game)
    verb = controls.armed or controls.considered or "attack"
    _mark_targets(controls, marks, verb)
    if not _is_usual(controls, verb):
        power = controls.powers[verb]
        rule = labelled(power.definition.label, power.rule(state, at))
        aimed = at and at in power.targets and power.brief(state, at)
        odds = [LocalText(power.sentence(state, at))] if at and aimed else []
        return [*filter(None, [power.refusal(state)]), rule, *odds]
    if monster := state.monster_at(at):
        marks.plan = next(plan for plan in forecast.plans(state) if plan.monster is monster)
        marks.reach = forecast.reach_of(state, monster)
        return [*marks.plan.sentences(game.cards), *_aims_on(controls, monster)]
    if controls.topic == "place":
        may_stay = state.monster(game.step.piece).at in marks.asked
        staying = [msg("Space leaves it where it is.")] if may_stay else []
        return [msg("Click a marked square, or press the arrow towards it."), *staying]
    if at is None:
        return []
    walks = controls.topic == "action" and not controls.armed
    route = marks.route = way_to(state, at) if walks else []
    return about_square(state, at, route, forecast.attacks_on(state, at))


def _is_usual(controls: Controls, verb: str) -> bool:
    power = controls.powers.get(verb)
    return not power or power.definition.id not in controls.game.state.book.lexicon.own


def _mark_targets(controls: Controls, marks: Marks, verb: str) -> None:
    state, power = controls.game.state, controls.powers.get(verb)
    targets = controls.targets(verb if power else "attack")
    for monster in (m for m in state.monsters if m.at in targets):
        if power is None:
            marks.odds[monster.at] = f"{forecast.attack_odds(state, monster).percent}%"
        elif (percent := power.odds(state, monster.at).percent) < 100:
            marks.odds[monster.at] = f"{percent}%"
    if not _is_usual(controls, verb):
        marks.asked = targets


def _aims_on(controls: Controls, monster: Monster) -> list[Wording]:
    """The set's own abilities have their odds on their buttons: there may be too many for here."""
    state, found = controls.game.state, []
    if monster.at in controls.targets("attack"):
        found.append(aim_sentence("attack", forecast.attack_odds(state, monster)))
    spell = controls.powers.get("fireball")
    if spell and _is_usual(controls, "fireball") and monster.at in controls.targets("fireball"):
        found.append(aim_sentence("fireball", spell.odds(state, monster.at)))
    return found


def _asked(game: Crawl) -> list[At]:
    step = game.step
    if step.name == "place":
        return list(places(game.state))
    if piece := step.piece or (step.frame.holder if step.frame else 0):
        return list(filter(None, [game.state.place_of(piece)]))
    return [step.at] if step.at else []


def subject(controls: Controls) -> tuple[int, str]:
    """The piece to tell of, and its card.

    What is pointed at; or else the monster that the question is about, or the nearest threat.
    """
    game, at = controls.game, controls.pointer
    state, hero = game.state, game.state.hero
    if at and state.is_free(at) and (terrain := state.catalog.terrain.get(state.board[at])):
        return 0, terrain.card
    if not (state.on_floor and state.monsters) or at == hero.at:
        return HERO, hero.card

    def claim(monster: Monster) -> tuple[bool, bool, bool, int]:
        hidden = not sees(state.board, (), monster.at, hero.at)
        unasked = monster.number != game.step.piece
        return monster.at != at, unasked, hidden, distance(monster.at, hero.at)

    monster = min(state.monsters, key=claim)
    return monster.number, monster.card.id
