import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { asMade, JOIN_ALPHABET, JOIN_LENGTH } from "../shared/protocol/codes.ts";
import { randomFrom } from "../shared/random.ts";

let pool: number[] = [];

export const random = randomFrom(() => {
  if (pool.length === 0) pool = [...crypto.getRandomValues(new Uint32Array(64))];
  return pool.pop() ?? 0;
});

/** Five bits a character, with no letter that could be taken for a digit. */
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

const LENGTHS = { room: 10, puzzle: 12, club: 14, clubSecret: 52, invite: 16, transfer: 10, recovery: 24, token: 32 };

export function newSecret(kind: keyof typeof LENGTHS): string {
  return Array.from({ length: LENGTHS[kind] }, () => ALPHABET[random(ALPHABET.length)]).join("");
}

export function newJoinCode(): string {
  return Array.from({ length: JOIN_LENGTH }, () => JOIN_ALPHABET[random(JOIN_ALPHABET.length)]).join("");
}

/** Not WebCrypto, which is asynchronous: a socket's next message could overtake its `hello`. */
export function hash(secret: string): string {
  return bytesToHex(sha256(utf8ToBytes(secret)).subarray(0, 16));
}

/** A pass is three parts with dots between, which no token has. */
export function isPass(credential: string): boolean {
  return credential.includes(".");
}

/** People read these off one screen and type them into another. */
export function newCode(kind: "transfer" | "recovery"): string {
  return newSecret(kind)
    .toUpperCase()
    .replace(kind === "transfer" ? /.{5}(?=.)/g : /.{4}(?=.)/g, "$&-");
}

export function hashCode(code: string): string {
  return hash(asMade(code));
}

/** A key that only the code's holder can make. Its hash, which is stored, does not give it away. */
export function keyOfCode(code: string): Uint8Array {
  return sha256(utf8ToBytes(`key ${asMade(code)}`));
}
