import type { ReadWords } from "../../shared/protocol/answers.ts";
import type { Ban, ClubView, NewClub, Standing } from "../../shared/protocol/clubs.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { callerFor, request, type WordsOptions, wordsPath } from "./api.ts";

export function createClub(server: string, body: Body<"newClub">): Promise<NewClub> {
  return request(`${server}/api/v1/clubs`, "POST", body);
}

/** One club's routes, as one caller. `token` is the owner's, or a member's pass. */
export class ClubApi {
  readonly server: string;
  readonly club: string;
  readonly url: string;
  token: string | undefined;
  readonly #call = callerFor(this);

  constructor(server: string, club: string, token?: string) {
    this.server = server;
    this.club = club;
    this.url = `${server}/api/v1/clubs/${encodeURIComponent(club)}`;
    this.token = token;
  }

  view = (): Promise<ClubView> => this.#call("GET", "");
  standings = (period: "month" | "all"): Promise<{ standings: Standing[] }> =>
    this.#call("GET", `/standings?period=${period}`);
  amend = (patch: Body<"clubPatch">): Promise<ClubView> => this.#call("PATCH", "", patch);
  uploadWords = (list: Blob, options?: WordsOptions): Promise<ReadWords> => this.#call("PUT", wordsPath(options), list);
  newSecret = (): Promise<{ secret: string }> => this.#call("POST", "/secret");
  newToken = (): Promise<{ token: string }> => this.#call("POST", "/token");
  testWebhook = (): Promise<{ status: number }> => this.#call("POST", "/webhook/test");
  bans = (): Promise<{ bans: Ban[] }> => this.#call("GET", "/bans");
  ban = (sub: string): Promise<unknown> => this.#call("PUT", `/bans/${encodeURIComponent(sub)}`);
  banPlayer = (player: Body<"ban">): Promise<unknown> => this.#call("POST", "/bans", player);
  pardon = (sub: string): Promise<unknown> => this.#call("DELETE", `/bans/${encodeURIComponent(sub)}`);
  chooseDay = (date: string, puzzle: string): Promise<unknown> => this.#call("PUT", `/days/${date}`, { puzzle });
  export = (): Promise<object> => this.#call("GET", "/export");
  eraseMember = (sub: string): Promise<unknown> => this.#call("DELETE", `/members/${encodeURIComponent(sub)}`);
  erase = (): Promise<unknown> => this.#call("DELETE", "");
}
