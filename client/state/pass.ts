/** What a member's pass says. Only the server can tell whether it is true. */

export interface Claims {
  sub?: string;
  name?: string;
  moderator?: boolean;
}

/** A library's decoder would take the widget past its size. */
export function claimsOf(pass: string | undefined): Claims {
  try {
    const bytes = atob(pass?.split(".")[1]?.replace(/-/g, "+").replace(/_/g, "/") ?? "");
    return Object(JSON.parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)))));
  } catch {
    return {};
  }
}

/** Ends the names of what a browser keeps, so that members who share one do not get each other's seats. */
export function ownerMark(pass: string | undefined): string {
  return pass ? ` ${claimsOf(pass).sub}` : "";
}
