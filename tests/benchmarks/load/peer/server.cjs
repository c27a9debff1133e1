/** boardgame.io as its deployment and storage guides set it up, on loopback. */

const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const classic = require("./game.cjs");

const host = "127.0.0.1";
const port = Number(process.env.PORT);

const server = Server({
  games: [classic],
  // Sequelize would print every query.
  db: new PostgresStore(process.env.DATABASE_URL, { logging: false }),
  origins: [`http://${host}:${port}`],
});

// `port` goes to Node's listen() as it is, which is the only way to name a host.
server.run({ port: { host, port } }, () => console.log("The peer is running"));
