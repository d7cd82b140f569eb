import type { Context } from "hono";
import * as v from "valibot";
import { ReadWords } from "../../shared/protocol/answers.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { View } from "../../shared/protocol/view.ts";
import { limits, schemas } from "../config.ts";
import type { Reply } from "../objects/rpc.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";
import { askClub, askRoom } from "./reach.ts";
import { act } from "./room-actions.ts";

/** A room or a club reads its list itself, since the Worker's CPU time on the free plan is too short. */
interface ListReader {
  upload(credential: string, bytes: Uint8Array, query: Body<"wordsQuery">): Promise<Reply<ReadWords>>;
}

type Ask = (c: Context, call: (reader: ListReader) => Promise<Reply<ReadWords>>) => Promise<ReadWords>;

function uploading(path: string, summary: string, ask: Ask): Endpoint {
  return endpoint(
    {
      method: "PUT",
      path,
      summary,
      token: "needed",
      file: limits.listBytes,
      query: schemas.wordsQuery,
      answer: ReadWords,
    },
    async ({ c, tokenHash, query }) => {
      const bytes = new Uint8Array(await c.req.arrayBuffer());
      return ask(c, (reader) => reader.upload(tokenHash, bytes, query));
    },
  );
}

export const wordRoutes = [
  uploading("/rooms/:room/words", "Upload a word list", askRoom),
  uploading("/clubs/:club/words", "Upload a club's word list", askClub),

  endpoint(
    {
      method: "GET",
      path: "/rooms/:room/words",
      summary: "The room's own list",
      token: "needed",
      answer: v.pick(ReadWords, ["words"]),
    },
    async ({ c, tokenHash }) => ({ words: await askRoom(c, (room) => room.ownWords(tokenHash)) }),
  ),

  endpoint(
    {
      method: "PATCH",
      path: "/rooms/:room/words",
      summary: "Mix the room's list with the deck, or change its language",
      token: "needed",
      body: schemas.wordsPatch,
      answer: View,
    },
    (call) => act(call, { type: "mix", patch: call.body }),
  ),
];
