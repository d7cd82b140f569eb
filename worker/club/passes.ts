import { jwtVerify } from "jose/jwt/verify";
import * as v from "valibot";
import type { Club, Member } from "../../shared/club/club.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { isVisible, tidy } from "../../shared/text.ts";
import { DAY_MS } from "../../shared/time.ts";
import { limits } from "../config.ts";
import { hash } from "../secrets.ts";

/** A pass is a JSON Web Token, by which a community's site vouches for one of its members (M1). */

const Claims = v.object({
  // Many sites number their users.
  sub: v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.minLength(1), v.maxLength(200)),
  name: v.pipe(v.string(), v.transform(tidy), v.check(isVisible)),
  exp: v.number(),
  moderator: v.optional(v.unknown()),
});

export interface Bearer extends Member {
  sub: string;
}

export function keyOf(club: Club, sub: string): string {
  return hash(`${club.id} ${sub}`);
}

export async function readPass(club: Club, pass: string): Promise<Bearer> {
  const options = { algorithms: ["HS256"], audience: club.id, requiredClaims: ["exp"] };
  const { payload } = await jwtVerify(pass, new TextEncoder().encode(club.secret), options).catch(() =>
    refuse("wrong_pass"),
  );
  const claims = v.safeParse(Claims, payload);
  if (!claims.success) refuse("wrong_pass");
  const { sub, name, exp, moderator } = claims.output;
  return {
    sub,
    key: keyOf(club, sub),
    // A member cannot shorten the name that their site gave them.
    name: [...name].slice(0, limits.nameLength).join(""),
    moderatesUntil: moderator === true ? Math.min(exp * 1000, Date.now() + DAY_MS) : 0,
  };
}
