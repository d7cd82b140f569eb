/** How a room of an older format is brought up to date. */

interface Format1 {
  settings: object;
  players: { bot: boolean; tokens: string[]; address: string | null; accepted: string[] }[];
  barred: { address: string; until: number }[];
  deal: {
    key: Record<string, string[]>;
    game: { mode: string; phase: string; team: string | null; cards: { revealed: string | null }[] };
  } | null;
}

/** Duet now notes the sides that are done, and in sudden death gives the move to the one that can still guess. */
function withSidesDone({ key, game }: NonNullable<Format1["deal"]>): object {
  const isDone = (side: string): boolean =>
    game.cards.every(({ revealed }, card) => revealed || key[side]?.[card] !== "agent");
  const done = game.mode === "duet" ? ["red", "blue"].filter(isDone) : [];
  return done.length === 0 ? game : { ...game, done, team: game.phase === "sudden_death" ? done[0] : game.team };
}

export function toFormat2(sql: SqlStorage): void {
  const old: Format1 = JSON.parse(sql.exec<{ state: string }>("SELECT state FROM room").one().state);
  const room = {
    ...old,
    settings: {
      ...old.settings,
      teamNames: null,
      filter: false,
      daring: "normal",
      pace: "live",
      crowdSeconds: 20,
      votesPerAddress: 50,
    },
    joinCode: null,
    players: old.players.map(({ bot, tokens, address, accepted, ...player }) => ({
      ...player,
      kind: bot ? "computer" : "person",
      sitsOut: false,
      tokenHashes: tokens,
      addressHash: address,
      commandIds: accepted,
    })),
    said: sql.exec("SELECT coalesce(max(id), 0) AS id FROM chat").one().id,
    barred: old.barred.map(({ address, until }) => ({ addressHash: address, until })),
    deal: old.deal && { ...old.deal, departed: [], game: withSidesDone(old.deal) },
  };
  sql.exec("UPDATE room SET state = ?", JSON.stringify(room));
}
