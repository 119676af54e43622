// boardgame.io hosting a four-seat shedding game with hidden hands, in memory, on loopback.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");

function deal(random) {
  const deck = random.Shuffle(Array.from({ length: 110 }, (_, index) => index % 10));
  const players = Object.fromEntries([0, 1, 2, 3].map((seat) => [seat, deck.splice(0, 12)]));
  return { top: deck.pop(), players, secret: { deck } };
}

const shedding = {
  name: "shedding",
  disableUndo: true,
  setup: ({ random }) => deal(random),
  playerView: PlayerView.STRIP_SECRETS,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID, random }, card) => {
        const hand = G.players[playerID];
        if (!hand.includes(card) || Math.abs(card - G.top) > 1) return INVALID_MOVE;
        if (hand.length === 1) return deal(random);
        hand.splice(hand.indexOf(card), 1);
        G.top = card;
      },
    },
    draw: {
      client: false,
      move: ({ G, playerID, random }) => {
        if (!G.secret.deck.length) return deal(random);
        G.players[playerID].push(G.secret.deck.pop());
      },
    },
  },
};

const server = Server({ games: [shedding], origins: false });
// It has no setting for the address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", 2048, ready);
const { appServer } = await server.run(0);
console.log(`ready at http://127.0.0.1:${appServer.address().port}`);
