// boardgame.io with its default store, in memory, and about the least that a game can be.
process.env.NODE_ENV = "production";
delete process.env.FLATFILE_DIR;

const { Server } = require("boardgame.io/server");

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  moves: {
    count: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

const server = Server({ games: [counting], origins: [] });

// `run` takes no host, and would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);

server.run(Number(process.argv[2])).then(({ appServer }) => {
  console.log(`http://127.0.0.1:${appServer.address().port}`);
});
