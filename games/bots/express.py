"""Express's Operator and guesser. They judge themes as a player does: with mistakes."""

from random import Random

import numpy as np

from games.bots.beliefs import FOUND_LATER, Lead, chances, even_chances
from games.bots.bot import Bot, misjudgement
from games.bots.embedding import Floats, Model
from games.bots.meaning import written_links
from games.bots.remarks import Decision, why_broadcast
from games.bots.tapping import SURE_ENOUGH, next_tap
from games.rules.engine import Json
from games.rules.express.scoring import TARGET
from games.rules.teams import opponent
from games.words.themes import themes_by_clue

CARDS_A_CLUE = 3
# In log-odds, where an unrelated card is 0.
FITS = 10.0
NEARLY_FITS = 5.0
LOOKS_REAL = 7.0
HUNCH = 1.2  # As a multiple of how far it misjudges one card.
CERTAIN = 1e9


def move(view: Json, bot: Bot, rng: Random, model: Model | None) -> Json | None:
    """Uses neither `rng` nor `model`, so the same moves always get the same answer."""
    if "broadcast" in view["actions"]:
        return _broadcast(view, bot)
    if "pick" in view["actions"]:
        return _tap(view, bot)
    return None


def _broadcast(view: Json, bot: Bot) -> Json:
    """The clue that promises most. A fake costs no more than a pass, so it never passes."""

    def promise(place: int) -> float:
        card = view["hand"][place]
        lead = _lead(card["clue"], view["team"], view, bot)
        cards_left = float(lead.meant(even_chances(view)).sum())
        if card["state"] == "used":
            return cards_left
        return cards_left / float(1 + np.exp(LOOKS_REAL - _realness(card["clue"], lead, view, bot)))

    place = max(view["actions"]["broadcast"]["card"], key=promise)
    clue, state = view["hand"][place]["clue"], view["hand"][place]["state"]
    meant = _lead(clue, view["team"], view, bot).meant(even_chances(view))
    likeliest = [view["cards"][card]["word"] for card in np.argsort(-meant)[:CARDS_A_CLUE]]
    why = why_broadcast(clue, likeliest, is_proved=state == "used")
    return Decision({"type": "broadcast", "card": place}, why=why)


def _tap(view: Json, bot: Bot) -> Json | None:
    team, enemy, prior = view["team"], opponent(view["team"]), even_chances(view)
    leads = {clue: _lead(clue, team, view, bot) for clue in _proved_real(view, team)}
    theirs = []
    if bot.skill.looks_around:
        theirs = [_lead(clue, enemy, view, bot) for clue in _proved_real(view, enemy)]
        for card in view["hand"] or ():
            lead = _lead(card["clue"], team, view, bot)
            if card["state"] == "fresh" and _realness(card["clue"], lead, view, bot) >= LOOKS_REAL:
                leads[card["clue"]] = lead
    ours = chances(prior, list(leads.values()), theirs)
    # The broadcast clue's cards are worth more than our others, so they go first.
    turn = view["turns"][-1]
    ours += leads[turn["clue"]["word"]].meant(prior) * (ours >= SURE_ENOUGH)
    return next_tap(view, bot, ours, SURE_ENOUGH if turn["guesses"] else 0.0, list(leads.values()))


def _proved_real(view: Json, team: str) -> list[str]:
    turns = (turn for turn in view["turns"] if turn["team"] == team and turn["ending"] != "fake")
    return list(dict.fromkeys(turn["clue"]["word"] for turn in turns if turn["clue"]))


def _lead(clue: str, team: str, view: Json, bot: Bot) -> Lead:
    """A tap's points tell whether the clue of its turn pointed at the card."""
    found = {}
    for turn in view["turns"]:
        for tap in turn["guesses"]:
            is_this_clue = turn["clue"]["word"] == clue
            if tap["points"] == TARGET and is_this_clue:
                found[tap["card"]] = CERTAIN
            elif tap["points"] != TARGET and not is_this_clue:
                found[tap["card"]] = FOUND_LATER
    ours = {card: odds for card, odds in found.items() if view["cards"][card]["kind"] == team}
    return Lead(
        _fit(clue, [card["word"] for card in view["cards"]], bot), CARDS_A_CLUE, ours, clue=clue
    )


def _fit(clue: str, words: list[str], bot: Bot) -> Floats:
    theme = themes_by_clue().get(clue)
    fits = theme.fits if theme else ()
    nearly = np.where(written_links([clue], words)[0] > 0, NEARLY_FITS, 0)
    fit = np.where([word in fits for word in words], FITS, nearly).astype(np.float32)
    return fit + misjudgement(clue, words, bot.skill.theme_blur)


def _realness(clue: str, lead: Lead, view: Json, bot: Bot) -> float:
    """How well a clue fits its three best cards, give or take a hunch about the clue itself."""
    possible = [*lead.found, *np.flatnonzero(even_chances(view))]
    words = [card["word"] for card in view["cards"]]
    hunch = misjudgement(f"{clue}?", words, HUNCH * bot.skill.theme_blur)[0]
    return float(np.sort(lead.fit[possible])[-CARDS_A_CLUE:].mean() + hunch)
