import { createRoom, RoomApi } from "../../client/connection/api.ts";
import { createClub } from "../../client/connection/clubs.ts";
import { draftPuzzle, PuzzleApi } from "../../client/connection/puzzles.ts";
import type { Identity, Team } from "../../shared/protocol/terms.ts";
import type { GameView } from "../../shared/protocol/view.ts";
import { passFor } from "../bench/clubs.ts";
import { onLaptop, onPhone, open, photograph } from "./camera.ts";

/** The manual's pictures. Each is staged through the API, and taken from the product. */

const WORDS =
  "Lantern Harbor Tiger Canyon Needle Compass Glacier Crown Robot Honey Tunnel Feather Circuit Anchor Mask Volcano Library Spark Cactus Trumpet Whale Meadow Pepper Saddle Comet";
const CLUES = { red: "treasure", blue: "journey" };

const CARD = '[part~="card"]';

export async function table(server: string): Promise<void> {
  const { room, invite, player } = await createRoom(server, {
    name: "Night Owl",
    settings: { title: "Thursday club" },
    seat: { team: "red", role: "spymaster" },
  });
  const sit = async (name: string, team: Team, role: "spymaster" | "operative"): Promise<RoomApi> => {
    const api = new RoomApi(server, room);
    await api.join({ name, invite, seat: { team, role } });
    return api;
  };
  const teams = {
    red: [new RoomApi(server, room, player.token), await sit("Fox", "red", "operative")],
    blue: [await sit("Heron", "blue", "spymaster"), await sit("Magpie", "blue", "operative")],
  } as const;
  await teams.red[0].uploadWords(new Blob([WORDS.replaceAll(" ", "\n")]));
  const { key = [], team: first } = (await teams.red[0].command({ type: "start" })).game ?? {};
  const take = (identity: Identity): number => {
    const card = key.lastIndexOf(identity);
    key[card] = "agent";
    return card;
  };
  const turn = async (team: Team, word: string, found: Identity[]): Promise<void> => {
    await teams[team][0].command({ type: "clue", word, count: 3 });
    for (const identity of found) await teams[team][1].command({ type: "guess", card: take(identity) });
  };
  if (first === "red") await turn("red", CLUES.red, ["red", "red", "bystander"]);
  await turn("blue", CLUES.blue, ["blue", "blue", "blue", "bystander"]);
  await turn("red", "ocean", ["red"]);

  const url = `${server}/r/${room}`;
  const [laptop, phone] = [await onLaptop(url, teams.red[0]), await onPhone(url, teams.red[1])];
  for (const api of teams.blue) await open(url, 400, 400, api);
  await phone.locator(CARD).nth(take("red")).click();
  await laptop.locator(".tags .avatar").waitFor();
  await photograph("table", laptop, phone);
}

export async function newRoom(server: string): Promise<void> {
  const { room, invite, player } = await createRoom(server, {
    name: "Night Owl",
    seat: { team: "red", role: "spymaster" },
  });
  const url = `${server}/r/${room}`;
  await photograph(
    "room",
    await onLaptop(url, new RoomApi(server, room, player.token)),
    await onPhone(`${url}#invite=${invite}`),
  );
}

/** Guesses those cards until the attempt is over, and gives the game. */
async function solve(api: PuzzleApi, order: readonly number[], member?: string): Promise<GameView> {
  let { game } = await api.start(member);
  for (const card of order) if (!game.result) ({ game } = await api.command({ type: "guess", card }));
  return game;
}

const ALL_CARDS = Array.from({ length: 25 }, (_, card) => card);

export async function daily(server: string): Promise<void> {
  const [laptop, phone] = [await onLaptop(`${server}/daily`), await onPhone(`${server}/daily`)];
  const api = new PuzzleApi(server, `${new Date().toLocaleDateString("sv")}-en`);
  const { key = [], history } = await solve(api, ALL_CARDS);
  const [agents, others] = [
    ALL_CARDS.filter((card) => key[card] === "agent"),
    ALL_CARDS.filter((card) => key[card] === "bystander"),
  ];
  for (const found of [4, 5, 6, 6, 7, 7, 7, 8, 8, 9]) await solve(api, [...agents.slice(0, found), ...others]);
  const press = (name: RegExp): Promise<void> => laptop.getByRole("button", { name }).click({ delay: 550 });
  for (const [turn, { meant = [] }] of history.entries()) {
    if (turn > 0) await press(/^End turn/);
    for (const card of meant) {
      await laptop.locator(CARD).nth(card).click({ delay: 550 });
      await press(/^Reveal/);
    }
  }
  await laptop.locator(".chart").waitFor();
  await phone
    .locator(CARD)
    .nth(history[0]?.meant?.[0] ?? 0)
    .click();
  await photograph("daily", laptop, phone);
}

export async function club(server: string): Promise<void> {
  const founded = await createClub(server, { title: "Night Owls" });
  const { club } = founded;
  const board = new PuzzleApi(server, `${new Date().toLocaleDateString("sv")}-${club}`);
  for (const name of ["Fox", "Heron", "Magpie", "Otter"]) await solve(board, ALL_CARDS, await passFor(founded, name));
  await createRoom(server, { club, member: await passFor(founded, "Heron"), seat: { team: "auto" } });
  const { puzzle, token, key } = await draftPuzzle(server, { club, member: await passFor(founded, "Otter") });
  const agents = ALL_CARDS.filter((card) => key[card] === "agent");
  const clues = [
    { word: "quixotic", cards: agents.slice(0, 4) },
    { word: "whimsy", cards: agents.slice(4) },
  ];
  await new PuzzleApi(server, puzzle, token).publish({ clues, insist: true });
  await photograph("club", await onLaptop(`${server}/c/${club}`), await onPhone(`${server}/c/${club}`));
}

export async function crowd(server: string): Promise<void> {
  const order = { settings: { mode: "coop" }, seat: { team: "red", role: "spymaster" }, name: "Night Owl" } as const;
  const { room, player } = await createRoom(server, { ...order, crowds: [{ team: "red" }] });
  const host = new RoomApi(server, room, player.token);
  await host.uploadWords(new Blob([WORDS.replaceAll(" ", "\n")]));
  await host.command({ type: "start" });
  await host.command({ type: "clue", word: "ocean", count: 2 });
  const [projector, phone] = [await onLaptop(`${server}/watch/${room}`), await onPhone(`${server}/vote/${room}`)];
  const lines = Object.entries({ Whale: 14, Harbor: 8, Anchor: 5, Glacier: 1 }).flatMap(([text, count]) =>
    Array.from({ length: count }, (_, voter) => ({ voter: `${text} ${voter}`, text })),
  );
  await host.relayChat(lines);
  await phone.getByRole("button", { name: /^Whale/ }).click();
  await phone.getByText("29 votes").waitFor();
  await projector.getByRole("button", { name: /15 votes/ }).waitFor();
  await photograph("crowd", projector, phone);
}
