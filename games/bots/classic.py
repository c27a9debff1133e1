"""Classic's Spymaster and guesser."""

from random import Random

import numpy as np

from games.bots.beliefs import Chances, Lead, chances, even_chances, read_leads
from games.bots.bot import Bot
from games.bots.clue_giver import LAST_CLUE, Position, give_clue
from games.bots.embedding import Model
from games.bots.planning import USUAL_PACE, Outlook, chance_to_finish
from games.bots.tapping import SURE_ENOUGH, next_tap
from games.rules.classic.chai import Hint
from games.rules.engine import Json
from games.rules.teams import opponent
from games.words.packs import KIDS, PICTURES, Card, built_in_pack

LAST_CHANCE = 0.35  # What a guess needs when the other team will probably win on its next turn.
WORTH_A_CHAI = 0.5
WITHIN_REACH = 3  # The cards that one clue might still win.
FAR_BEHIND = 4
UPSET = 0.2  # The chance that a team which should have finished has blundered instead.


def move(view: Json, bot: Bot, rng: Random, model: Model) -> Json | None:
    if "clue" in view["actions"]:
        return give_clue(_position(view), bot.skill, rng, model)
    if "pick" in view["actions"]:
        return _guess(view, bot, model)
    return None


def _position(view: Json) -> Position:
    role = {view["team"]: "own", opponent(view["team"]): "enemy"}
    hidden = {at: card for at, card in enumerate(view["cards"]) if not card["revealed"]}
    return Position(
        words=[card["word"] for card in view["cards"]],
        roles={at: role.get(card["kind"], card["kind"]) for at, card in hidden.items()},
        showing=[*(card["word"] for card in hidden.values()), *view.get("barred_clues", ())],
        earlier_clues=[turn["clue"]["word"] for turn in view["turns"] if turn["clue"]],
        hurry=_hurry(view),
        outlook=_outlook(view),
    )


def _outlook(view: Json) -> Outlook:
    """A race, though a team that is far behind still wants to finish soon and stay alive."""
    theirs, steady = view["left"][opponent(view["team"])], Outlook()
    return Outlook(
        wins=[
            worth * (1 - (1 - UPSET) * chance_to_finish(theirs, their_clues, USUAL_PACE))
            for their_clues, worth in enumerate(steady.wins)
        ],
        enemy_cost=1.0 if _is_last_chance(view) else steady.enemy_cost,
    )


def _hurry(view: Json) -> float:
    ours, theirs = (view["left"][team] for team in (view["team"], opponent(view["team"])))
    if _is_last_chance(view) and ours <= WITHIN_REACH:
        return LAST_CLUE
    return float(np.clip((ours - theirs) / FAR_BEHIND, 0, 1))


def _is_last_chance(view: Json) -> bool:
    return bool(view["left"][opponent(view["team"])] == 1)


def _guess(view: Json, bot: Bot, model: Model) -> Json | None:
    words = [card["word"] for card in view["cards"]]

    def leads(team: str) -> list[Lead]:
        found = {at for at, card in enumerate(view["cards"]) if card["kind"] == team}
        blur = bot.skill.clue_blur
        return list(read_leads(view["turns"], ("team", team), found, words, model, blur))

    theirs = leads(opponent(view["team"])) if bot.skill.looks_around else []
    own_leads = leads(view["team"])
    hinted = _hinted(view)
    ours = chances(_prior(view, hinted), own_leads, theirs)
    must_guess = "end_turn" not in view["actions"]
    if must_guess and ours.max() < WORTH_A_CHAI and "chai" in view["actions"] and not bot.defers:
        return {"type": "chai"}
    needed = LAST_CHANCE if _is_last_chance(view) else SURE_ENOUGH
    return next_tap(view, bot, ours, needed, own_leads, hinted)


def _prior(view: Json, hinted: list[int]) -> Chances:
    prior = even_chances(view)
    if hinted:
        prior[hinted] /= 1 - (1 - prior.max()) ** len(hinted)  # At least one of them is ours.
    return prior


def _hinted(view: Json) -> list[int]:
    """The cards that our Chai Token's hint fits, until one of them proves ours."""
    turns, team = view["turns"], view["team"]
    spent = next((at for at, turn in enumerate(turns) if turn["team"] == team and turn["hint"]), -1)
    if spent < 0:
        return []
    hint = Hint(**turns[spent]["hint"])
    # A view does not name its pack, and two packs may file one word differently.
    words = {card["word"] for card in view["cards"]}
    decks = (card for key in ("en", KIDS, PICTURES) for card in built_in_pack(key).cards)
    filed = {card.word for card in decks if card.word in words and hint.fits(card)}
    fitting = {
        at: card
        for at, card in enumerate(view["cards"])
        if card["word"] in filed or hint.fits(Card(card["word"]))
    }
    since = {guess["card"] for turn in turns[spent:] for guess in turn["guesses"]}
    if any(fitting[at]["kind"] == team for at in since & fitting.keys()):
        return []
    return [at for at, card in fitting.items() if not card["revealed"]]
