"""The abilities that heroes choose to use in a fight, each with a button that keeps its place."""

from cards.layout import Box
from cards.messages import Wording, labelled, msg, say
from manager.abilities.rulebook import Program
from manager.abilities.statuses import use_key, uses_left
from manager.engine.agenda import Frame
from manager.games.brawl import Topic, powers, title
from ui.games.brawl.play.pad import Pad, cut_left, cut_top
from ui.games.brawl.play.plates import Tile
from ui.games.brawl.play.scene import Scene
from ui.screens.powers import Shelf, a_status_gives_one, cost_words, costs, rule_of
from ui.shell import colours, plain_tip

# Those that no die, zone or toggle has.
KEYS = "ACDVZTYLP"
HEIGHT = 44
_NOT_NOW = msg("It cannot be used just now.")


class PowerTile(Tile):
    def __init__(self, scene: Scene, seat: int, ability: str, key: str) -> None:
        super().__init__(scene)
        self._seat, self._ability, self.key = seat, ability, key
        self.answers: list[str] = []
        self._uses = self._cost = ""
        self.why_not: Wording = _NOT_NOW
        self.clicked.connect(self._use)

    @property
    def _holder(self) -> str:
        hero = self.scene.game.state.heroes[self._seat]
        return hero.player or say(title(self.scene.cards, hero.card))

    def refresh(self) -> None:
        game, own = self.scene.game, [str(self._seat + 1), self._ability]
        name = game.book.lexicon.label(self._ability)
        held = [(p, f) for p, f in powers(game, self._seat) if f.ability == self._ability]
        self.answers = [line for line in game.answers("use") if line.split()[1:3] == own]
        lines = [say(labelled(name, rule_of(game, held[0][1])) if held else name)]
        if not self.answers:
            self.why_not = self._refusal(bool(held) and held[0][0].head == "support")
            lines.append(say(self.why_not))
        self._cost = cost_words(costs(game.book.lexicon, *held[0])) if held else ""
        self._uses = self._count(held) if held else ""
        self.setAccessibleName(labelled(self._holder, name).text())
        self.setToolTip(plain_tip("\n".join([self._holder, *lines])))
        self.setEnabled(self.scene.playing and bool(self.answers))
        super().refresh()

    def _count(self, held: list[tuple[Program, Frame]]) -> str:
        """Without a limit of its own, an ability may be used once a round."""
        abilities, left, most = self.scene.game.abilities, 0, 0
        for program, frame in held:
            own = uses_left(abilities, frame, program)
            left += use_key(frame, "round") not in abilities.uses if own is None else own
            most += program.rule.limit.times if program.rule.limit else 1
        return f"{left}/{most}"

    def _refusal(self, for_another: bool) -> Wording:
        game = self.scene.game
        others = (seat for seat in game.conscious() if seat != self._seat)
        target = f" {next(others, self._seat) + 1}" if for_another else ""
        in_turn = self.scene.asks(Topic.THROW, Topic.MAGIC, Topic.DICE)
        why = game.refusal(f"use {self._seat + 1} {self._ability}{target}") if in_turn else None
        return self.scene.for_table(why or _NOT_NOW, self._seat)

    def _use(self) -> None:
        if len(self.answers) == 1:
            self.scene.act_on_throw(self.answers[0])
        else:
            self.scene.offer(self, self.menu_point(), self.answers, "")

    def compose(self, pad: Pad) -> None:
        look, lexicon = colours(), self.scene.game.book.lexicon
        ink, accent = (look.text, look.accent) if self.answers else (look.muted, look.muted)
        self.frame(pad, chosen=bool(self.answers) and self.scene.asks(Topic.MAGIC))
        mark, words = cut_left(pad.box.inset(7, 3), 26, 6)
        definition = lexicon.by_id.get(self._ability)
        if not pad.icon(definition.icon if definition else "", mark.fitted(), accent):
            pad.icon("sparkles", mark.fitted(), accent)
        first, second = cut_top(words, 21)
        name, uses = cut_left(first, first.width - 28)
        pad.words(lexicon.label(self._ability), name, 15, ink, bold=True)
        pad.words(self._uses, uses, 13, accent, bold=True, align="right")
        if self.key and self.scene.playing:
            cap = Box(second.right - 17, second.y + 1, 17, 15)
            pad.rect(cap, look.window, look.border, 1, 4)
            pad.words(self.key, cap, 11, look.muted, bold=True, align="centre")
        detail = " · ".join(filter(None, (self._holder, self._cost)))
        pad.words(detail, second._replace(width=second.width - 19), 12, look.muted)


class Powers(Shelf):
    def __init__(self, scene: Scene) -> None:
        super().__init__(max(4, len(scene.game.state.heroes)), HEIGHT)
        self._scene = scene
        self.tiles: dict[tuple[int, str], PowerTile] = {}

    def refresh(self) -> None:
        scene, game = self._scene, self._scene.game
        for seat in game.living() if game.catalog.has_chains and game.state.fight else ():
            for _, frame in powers(game, seat):
                if (seat, frame.ability) not in self.tiles:
                    key = KEYS[len(self.tiles) : len(self.tiles) + 1]
                    tile = PowerTile(scene, seat, frame.ability, key)
                    self.tiles[seat, frame.ability] = tile
                    self.add(tile)
        wanted = bool(self.tiles) or a_status_gives_one(game.book)
        self.setVisible(wanted and game.state.fight is not None)
        for tile in self.tiles.values() if game.state.fight else ():
            tile.refresh()

    def press(self, key: str) -> bool:
        """Whether the key means anything. For an ability that cannot be used, it says why."""
        tile = next((tile for tile in self.tiles.values() if tile.key == key), None)
        if tile is None or self.isHidden():
            return False
        if tile.isEnabled():
            tile.click()
        else:
            self._scene.table.tell(tile.why_not)
        return True
