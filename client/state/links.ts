import { readJoinCode, readSeatCode } from "../../shared/protocol/codes.ts";
import { roomOn } from "../../shared/protocol/links.ts";
import type { RoomApi } from "../connection/api.ts";

export function pageLink({ server, room }: RoomApi, page: "r" | "vote" | "watch" | "overlay" | "embed" = "r"): string {
  return `${server}/${page}/${room}`;
}

/** With `inviteUrl`, friends come to that page, and the element there finds the room in its fragment. */
export async function inviteLink(api: RoomApi, inviteUrl: string | undefined): Promise<string> {
  const { invite } = await api.invite();
  return inviteUrl ? `${roomOn(inviteUrl, api.room)}&invite=${invite}` : `${pageLink(api)}#invite=${invite}`;
}

export interface Pasted {
  invite?: string;
  /** For a seat from another device, or for the host's role. */
  code?: string;
  join?: string;
}

/** A code for a seat, or a link with a secret in it, which must never be taken for a name. */
export function isSecret(typed: string): boolean {
  return (
    /(invite|code)=|^(?=.*\d)\w{5}-\w{5}$|^(\w{5}-){3}\w{5}$|^(\w{4}-){5}\w{4}$/i.test(typed) ||
    /^[A-Z]{5}-[A-Z]{5}$/.test(typed)
  );
}

/** What was pasted or typed: a whole link, or the thing itself. */
export function readPasted(pasted: string): Pasted {
  const text = pasted.trim();
  const [, kind, value] = text.match(/(invite|code|join)=([\w-]+)/) ?? [];
  if (kind) return { [kind]: value };
  const join = readJoinCode(text);
  if (join) return { join };
  return /^\w{16}$|^\w+:/.test(text) ? { invite: text.toLowerCase() } : { code: readSeatCode(text)?.code ?? text };
}
