import { once } from "node:events";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { seeded } from "../../shared/random.ts";
import { SPYMASTERS, seatCrowds, voterNamed } from "../support/crowd.ts";
import { CLASSIC, DUET, madeUp, openRoom } from "../support/room.ts";
import { startServer } from "../support/server.ts";

/** A player or a spectator on a bad connection. It keeps every frame, and every command until it is answered. */
class Client {
  frames = [];
  sent = [];
  unanswered = new Map();
  acknowledged = 0;

  constructor(url, room, player) {
    Object.assign(this, {
      url: `${url.replace("http", "ws")}/api/v1/rooms/${room.id}/${player ? "socket" : "watch"}`,
      player,
    });
  }

  async connect() {
    this.socket?.removeAllListeners("message").terminate();
    this.socket = new WebSocket(this.url).on("error", () => {});
    const hasView = new Promise((resolve) =>
      this.socket.on("message", (data) => this.receive(JSON.parse(data)) && resolve()),
    );
    await once(this.socket, "open");
    if (this.player) this.send({ type: "hello", token: this.player.token });
    await hasView;
    for (const command of this.unanswered.values()) this.send(command);
  }

  send = (message) => this.socket.send(JSON.stringify(message));

  receive(frame) {
    this.frames.push(frame);
    this.view = frame.view ?? this.view;
    const command = frame.type === "result" && this.unanswered.get(frame.id);
    if (command && frame.ok && command.type !== "mark")
      this.acknowledged = Math.max(this.acknowledged, command.step + 1);
    this.unanswered.delete(frame.id);
    return frame.view;
  }

  /** Something that might be legal in the view that it has, which may be old. */
  move(random) {
    const { phase, step } = this.view.game;
    const type = { clue: "clue", over: "start" }[phase] ?? ["guess", "guess", "guess", "mark", "pass"][random(5)];
    const command = { type, id: `${this.sent.length}`, step, word: "quixotic", count: 2, card: random(25), on: true };
    this.sent.push(command);
    this.unanswered.set(command.id, command);
    this.send(command);
  }
}

test.each([
  ["classic", CLASSIC, 11],
  ["duet", DUET, 12],
])(
  "%s: after drops, repeats, late commands and restarts, all agree and nobody saw too much",
  async (mode, seats, seed) => {
    const random = seeded(seed);
    let server = await startServer();
    try {
      const room = await openRoom(server.url, {
        settings: { mode },
        seats: [...seats, ...seats.slice(-1)],
        words: madeUp(40),
      });
      const players = [room.host, ...Object.values(room.red), ...Object.values(room.blue)];
      const clients = [...players, ...players, null, null, null].map((player) => new Client(server.url, room, player));
      // A second device must not reuse the first one's ids.
      for (const client of clients.slice(players.length)) client.sent.length = 100_000;
      await Promise.all(clients.map((client) => client.connect()));

      for (let tick = 1; tick <= 1500; tick++) {
        const client = clients[random(clients.length)];
        const chance = random(100);
        if (tick % 500 === 250) {
          server = await server.restart();
          await Promise.all(clients.map((each) => each.connect()));
        } else if (chance < 4) await client.connect();
        else if (chance < 14 && client.sent.at(-3)) client.send(client.sent.at(-1 - random(3)));
        else if (client.player) client.move(random);
        if (chance % 3 === 0) await room.view();
      }

      await expect.poll(() => clients.every(({ unanswered }) => unanswered.size === 0)).toBe(true);
      const differing = async () => {
        const truths = await Promise.all(clients.map(({ player }) => room.view(player)));
        return clients.filter(({ view }, index) => JSON.stringify(view) !== JSON.stringify(truths[index])).length;
      };
      await expect.poll(differing).toBe(0);

      const { game } = clients[0].view;
      expect(game.step).toBeGreaterThan(25);
      expect(game.step).toBeGreaterThanOrEqual(Math.max(...clients.map(({ acknowledged }) => acknowledged)));
      if (!game.result) await room.command(room.host, { type: "abandon" });
      for (const { frames, player } of clients) {
        const views = frames.filter(({ view }) => view).map(({ view }) => view);
        expect(views.filter((view, index) => index > 0 && view.seq < views[index - 1].seq)).toEqual([]);
        const { team, role } = views[0].players.find(({ id }) => id === player?.id) ?? {};
        const running = views.filter((view) => !view.game.result).map((view) => view.game);
        for (const number of new Set(running.map((each) => each.number))) {
          const { key, keys } = await room.call("GET", `/games/${number}`);
          const seen = running.filter((each) => each.number === number).map((each) => each.key);
          expect(seen).toEqual(seen.map(() => ({ spymaster: key, partner: keys?.[team] })[role]));
        }
        if (role !== "spymaster" && role !== "partner")
          expect(JSON.stringify(views.filter((view) => !view.game.result))).not.toMatch(/"keys?"|"assassin"/);
      }
      for (const { socket } of clients) socket.terminate();
    } finally {
      await server.remove();
    }
  },
);

test("a crowd: after drops, quick changes of mind and restarts, each voter's last vote counts once", async () => {
  const random = seeded(13);
  let server = await startServer({ env: { CODENAMES_LIMITS: '{"spectatorsPerGallery":4}' } });
  try {
    const room = await openRoom(server.url, { settings: { crowdSeconds: 3600 }, seats: SPYMASTERS, start: false });
    const { step } = await seatCrowds(room, "both");
    const voters = Array.from({ length: 12 }, () => new Client(server.url, room));
    for (const voter of voters) await voter.connect();

    for (let round = 0; round < 6; round++) {
      for (const [index, voter] of voters.entries()) {
        for (let changes = random(5); changes >= 0; changes--) {
          const vote = { type: "vote", id: `${voter.sent.length}`, step, voter: voterNamed(index), card: random(25) };
          voter.sent.push(vote);
          voter.unanswered.set(vote.id, vote);
          voter.send(vote);
        }
        if (random(4) === 0) await voter.connect();
      }
      // Once with votes on their way, and once with all of them acknowledged.
      if (round !== 1) await expect.poll(() => voters.every(({ unanswered }) => unanswered.size === 0)).toBe(true);
      if (round === 1 || round === 3) {
        server = await server.restart();
        for (const voter of voters) await voter.connect();
      }
      await expect.poll(() => voters.every(({ unanswered }) => unanswered.size === 0)).toBe(true);
      const counts = room.words.map((_, card) => voters.filter(({ sent }) => sent.at(-1).card === card).length);
      expect((await room.view()).game.ballot.votes).toEqual(counts);
    }

    expect(JSON.stringify(voters.map(({ frames }) => frames))).not.toMatch(/"key"|assassin|"ok":false/);
    for (const { socket } of voters) socket.terminate();
  } finally {
    await server.remove();
  }
});
