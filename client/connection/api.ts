import type {
  Credentials,
  FinishedGame,
  GameSummary,
  Invitation,
  Listing,
  NewCode,
  NewRoom,
  ReadWords,
} from "../../shared/protocol/answers.ts";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { Body, Command } from "../../shared/protocol/requests.ts";
import type { View } from "../../shared/protocol/view.ts";

/** A refusal from the server, or `offline` when it could not be reached. */
export class ApiError extends Error {
  static readonly NAME = "ApiError";
  override readonly name: string = ApiError.NAME;
  readonly notice: Notice;

  constructor(notice: Notice) {
    super(notice.message);
    this.notice = notice;
  }
}

const TIMEOUT_MS = 20_000;

export async function request<T>(url: string, method = "GET", body?: object, token?: string): Promise<T> {
  const init: RequestInit = {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: body instanceof Blob ? body : JSON.stringify(body),
    // So that a player can still leave while their page closes.
    keepalive: method === "DELETE",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  };
  const answer: { error?: Notice } = await fetch(url, init)
    .then((response) => (response.status === 204 ? {} : response.json()))
    .catch(() => ({ error: { code: "offline", message: "The server cannot be reached." } }));
  if (answer.error) throw new ApiError(answer.error);
  return answer as T;
}

type Caller = <T>(method: string, path: string, body?: object) => Promise<T>;

/** Calls the routes under an API's address, with the token that it has at the time. */
export function callerFor(api: { url: string; token: string | undefined }): Caller {
  return (method, path, body) => request(api.url + path, method, body, api.token);
}

/** What a failed request was refused with. It goes by name, since the panels are built apart with a class of their own. */
export function refusalIn(error: unknown): Notice {
  if ((error as Error).name !== ApiError.NAME) throw error;
  return (error as ApiError).notice;
}

/** It keeps a command that is sent again from counting twice. */
export function newCommandId(): string {
  return Math.random().toString(36).slice(2, 10);
}

export interface WordsOptions {
  mix?: boolean;
  column?: number;
  language?: string;
  /** Reads the list, and stores nothing. */
  preview?: boolean;
  header?: "true" | "false";
  encoding?: string;
  pack?: string;
}

export function wordsPath(options: WordsOptions = {}): string {
  const query = Object.entries(options).flatMap(([name, value]) =>
    value ? [`${name}=${encodeURIComponent(value)}`] : [],
  );
  return `/words?${query.join("&")}`;
}

export function createRoom(server: string, body: Body<"newRoom">): Promise<NewRoom> {
  return request(`${server}/api/v1/rooms`, "POST", body);
}

export function listRooms(server: string): Promise<{ rooms: Listing[] }> {
  return request(`${server}/api/v1/rooms`);
}

/** The room and the invite that a join code stands for. */
export function findRoom(server: string, code: string): Promise<Invitation> {
  return request(`${server}/api/v1/joins/${encodeURIComponent(code)}`);
}

/** One room's HTTP routes, as one caller. */
export class RoomApi {
  readonly server: string;
  readonly room: string;
  readonly url: string;
  token: string | undefined;
  /** What the last `join` or `claim` was answered with. */
  entry: { view: View; you: string } | undefined;
  readonly #call = callerFor(this);

  constructor(server: string, room: string, token?: string) {
    this.server = server;
    this.room = room;
    this.url = `${server}/api/v1/rooms/${encodeURIComponent(room)}`;
    this.token = token;
  }

  view = (): Promise<View> => this.#call("GET", "");
  erase = (): Promise<unknown> => this.#call("DELETE", "");
  configure = (settings: Body<"settings">): Promise<View> => this.#call("PATCH", "/settings", settings);
  mixWords = (patch: Body<"wordsPatch">): Promise<View> => this.#call("PATCH", "/words", patch);
  ownWords = (): Promise<{ words: string[] }> => this.#call("GET", "/words");
  askForPlayers = (): Promise<unknown> => this.#call("POST", "/wanted");
  invite = (): Promise<{ invite: string }> => this.#call("GET", "/invite");
  replaceInvite = (): Promise<{ invite: string }> => this.#call("POST", "/invite");
  command = (command: Command): Promise<View> => this.#call("POST", "/commands", command);
  games = (before?: number): Promise<{ games: GameSummary[] }> =>
    this.#call("GET", `/games${before ? `?before=${before}` : ""}`);
  game = (number: number): Promise<FinishedGame> => this.#call("GET", `/games/${number}`);
  seat = (id: string, seat: Body<"seat">): Promise<View> => this.#call("PUT", `/players/${id}/seat`, seat);
  shuffle = (options: Body<"shuffle"> = {}): Promise<View> => this.#call("POST", "/teams/shuffle", options);
  addComputer = (seat: Body<"bot">): Promise<{ player: { id: string } }> => this.#call("POST", "/bots", seat);
  addCrowd = (team: Body<"crowd">["team"]): Promise<{ player: { id: string } }> =>
    this.#call("POST", "/crowd", { team });
  relayChat = (votes: Body<"chatVotes">["votes"]): Promise<{ counted: number }> =>
    this.#call("POST", "/votes", { votes });
  remove = (id: string): Promise<View> => this.#call("DELETE", `/players/${id}`);
  rename = (id: string, name: string): Promise<View> => this.#call("PATCH", `/players/${id}`, { name });
  vote = (id: string, out: boolean): Promise<View> => this.#call("PUT", `/players/${id}/vote`, { out });
  handOver = (player: string): Promise<View> => this.#call("PUT", "/host", { player });
  newCode = (kind: Body<"newCode">["kind"]): Promise<NewCode> => this.#call("POST", "/codes", { kind });

  subscribe = (id: string, subscription: object): Promise<unknown> =>
    this.#call("PUT", `/players/${id}/push`, subscription);
  unsubscribe = (id: string, endpoint?: string): Promise<unknown> =>
    this.#call("DELETE", `/players/${id}/push`, { endpoint });

  /** Joins, and acts as that player from then on. `former` is the token that it had before leaving, if any (P3). */
  join = (body: Body<"join">, former = this.token): Promise<Credentials> => this.#enter("/players", body, former);
  claim = (body: Body<"claim">, former = this.token): Promise<Credentials> => this.#enter("/claims", body, former);

  /** It was released as a method, so a subclass may override it. */
  uploadWords(list: Blob, options?: WordsOptions): Promise<ReadWords> {
    return this.#call("PUT", wordsPath(options), list);
  }

  async #enter(path: string, body: object, token?: string): Promise<Credentials> {
    const { player, view } = await request<{ player: Credentials; view: View }>(this.url + path, "POST", body, token);
    this.token = player.token;
    this.entry = { view, you: player.id };
    return player;
  }
}
