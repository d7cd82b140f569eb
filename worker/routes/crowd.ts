import * as v from "valibot";
import { CHAT_VOTES } from "../../shared/protocol/limits.ts";
import type { View } from "../../shared/protocol/view.ts";
import { limits, schemas } from "../config.ts";
import { endpoint } from "./endpoint.ts";
import { askRoom } from "./reach.ts";
import { act } from "./room-actions.ts";

/** A character of JSON can take six bytes. */
const CHAT_BYTES = 1024 * Math.ceil((CHAT_VOTES.lines * (CHAT_VOTES.nameLength + CHAT_VOTES.textLength) * 6) / 1024);

export const crowdRoutes = [
  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/crowd",
      summary: "Seat the crowd as a team's operatives",
      token: "needed",
      body: schemas.crowd,
      status: 201,
      answer: v.object({ player: v.object({ id: v.string() }) }),
    },
    async (call) => {
      const { players }: View = JSON.parse(await act(call, { type: "crowd", choice: call.body }));
      return { player: { id: players.at(-1)?.id } };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/votes",
      summary: "Count the votes in a stream's chat",
      token: "needed",
      body: schemas.chatVotes,
      bytes: CHAT_BYTES,
      answer: v.object({ counted: v.number() }),
    },
    async ({ c, tokenHash, body }) => {
      // A line that is much longer than any card is talk.
      const lines = body.votes.filter(({ text }) => text.length <= 4 * limits.cardLength);
      return { counted: await askRoom(c, (room) => room.relayChat(tokenHash, lines)) };
    },
  ),
];
