/** Classic for boardgame.io: the moves that the benchmark plays, and views of Cluehouse's shape. */

const { readFileSync } = require("node:fs");
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");

const WORDS = readFileSync(process.env.WORDS_FILE, "utf8").split("\n");
const TEAMS = ["crimson", "indigo"];

const opponent = (team) => TEAMS[1 - TEAMS.indexOf(team)];
const seatOf = (player) => `${TEAMS[player % 2]}-${player < 2 ? "spymaster" : "guesser"}`;
const newTurn = (team) => ({ team, clue: null, guesses: [], ending: "" });
const cardsLeft = (G, kind) => G.key.filter((each, at) => each === kind && !G.revealed[at]).length;
const phaseOf = (G) => (G.winner ? "over" : G.turns.at(-1).clue ? "guess" : "clue");

function deal(random, number) {
  const first = TEAMS[number % 2];
  const counts = { [first]: 9, [opponent(first)]: 8, bystander: 7, black: 1 };
  return {
    number,
    step: 0,
    words: random.Shuffle(WORDS).slice(0, 25),
    key: random.Shuffle(Object.entries(counts).flatMap(([kind, n]) => Array(n).fill(kind))),
    revealed: Array(25).fill(false),
    turns: [newTurn(first)],
    picks: [],
    winner: null,
  };
}

function guessesLeft({ clue, guesses }) {
  return clue?.number ? clue.number + 1 - guesses.length : null;
}

function actionsOf(G, player) {
  const turn = G.turns.at(-1);
  const phase = phaseOf(G);
  if (phase === "over") return { rematch: {} };
  if (seatOf(player) !== `${turn.team}-${phase === "clue" ? "spymaster" : "guesser"}`) return {};
  if (phase === "clue") return { clue: { word: "text", number: [...Array(10).keys()] } };
  return {
    pick: { card: [...G.key.keys()].filter((card) => !G.revealed[card]) },
    ...(G.picks.length && { lock: { card: G.picks.map((pick) => pick.card) } }),
    ...(turn.guesses.length && { end_turn: {} }),
  };
}

function passTurn(G, ending) {
  const turn = G.turns.at(-1);
  turn.ending = ending;
  G.turns.push(newTurn(opponent(turn.team)));
  G.picks = [];
}

const moves = {
  clue({ G }, { word, number }) {
    if (G.words.includes(word.toLowerCase())) return INVALID_MOVE;
    G.turns.at(-1).clue = { word, number };
    G.step++;
  },

  pick({ G, playerID }, { card }) {
    if (G.revealed[card] !== false) return INVALID_MOVE;
    const player = Number(playerID);
    G.picks = [...G.picks.filter((pick) => pick.player !== player), { player, card }];
  },

  lock({ G, playerID }, { card }) {
    if (!G.picks.some((pick) => pick.card === card)) return INVALID_MOVE;
    const turn = G.turns.at(-1);
    turn.guesses.push({ player: Number(playerID), card });
    G.revealed[card] = true;
    G.picks = G.picks.filter((pick) => pick.card !== card);
    G.step++;
    if (G.key[card] === "black") G.winner = opponent(turn.team);
    else G.winner = TEAMS.find((team) => !cardsLeft(G, team)) ?? null;
    if (G.winner) return;
    if (G.key[card] !== turn.team) passTurn(G, "miss");
    else if (guessesLeft(turn) === 0) passTurn(G, "limit");
  },

  end_turn({ G }) {
    passTurn(G, "stopped");
    G.step++;
  },

  // The lobby's own way costs far more: a new match, and a join and a sync for every player.
  rematch: ({ G, random }) => deal(random, G.number + 1),
};

function refereed([name, move]) {
  const ifAllowed = (context, fields) =>
    name in actionsOf(context.G, context.playerID) ? move(context, fields) : INVALID_MOVE;
  return [name, { move: ifAllowed, client: false }];
}

function playerView({ G, playerID }) {
  const turn = G.turns.at(-1);
  const seat = seatOf(playerID);
  const seesKey = G.winner || seat.endsWith("spymaster");
  return {
    seat,
    number: G.number,
    step: `${G.number}.${G.step}`,
    view: {
      phase: phaseOf(G),
      team: turn.team,
      cards: G.words.map((word, card) => ({
        word,
        revealed: G.revealed[card],
        kind: seesKey || G.revealed[card] ? G.key[card] : null,
      })),
      left: { crimson: cardsLeft(G, "crimson"), indigo: cardsLeft(G, "indigo") },
      guesses_left: guessesLeft(turn),
      picks: G.picks,
      turns: G.turns,
      actions: actionsOf(G, playerID),
    },
  };
}

module.exports = {
  name: "classic",
  setup: ({ random }) => deal(random, 1),
  moves: Object.fromEntries(Object.entries(moves).map(refereed)),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView,
  // Otherwise every move would store a copy of each earlier state.
  disableUndo: true,
};
