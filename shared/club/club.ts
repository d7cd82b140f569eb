import type { ClubView } from "../protocol/clubs.ts";
import { refuse } from "../protocol/errors.ts";
import { roomOn } from "../protocol/links.ts";
import type { Body } from "../protocol/requests.ts";
import { amendSettings, DEFAULT_SETTINGS, type Settings } from "../protocol/settings.ts";
import type { WordListSummary } from "../protocol/view.ts";

/** A club's own state. Its members, tables and puzzles are too many to be in it. */

export interface Club {
  id: string;
  title: string;
  access: ClubView["access"];
  /** What its rooms start with (M4). */
  settings: Settings;
  wordList: WordListSummary | null;
  /** Where its links lead: its own page, or else this server's page for it. */
  page: string | null;
  origin: string;
  webhook: string | null;
  webhookFailure?: ClubView["webhookFailure"];
  ownerTokenHash: string;
  /** It signs passes, so it cannot be hashed. */
  secret: string;
  /** When it was last opened, to within a day. */
  usedAt: number;
  members: number;
  /** The date of the last day's board that was announced, and when players were last asked for. */
  announced: string;
  askedAt: number;
  /** It has been deleted, and is only waiting until its rooms and puzzles have been too. */
  isClosing?: true;
}

/** Whom a pass vouches for (M1). Rooms and puzzles know them by `key`, so that `sub` never leaves the club. */
export interface Member {
  key: string;
  name: string;
  /** When their powers as a moderator end (M5), or 0. */
  moderatesUntil: number;
}

export function newClub(
  id: string,
  order: Body<"newClub">,
  given: Pick<Club, "origin" | "ownerTokenHash" | "secret" | "usedAt">,
): Club {
  const blank = {
    id,
    title: "",
    access: "anyone",
    settings: DEFAULT_SETTINGS,
    wordList: null,
    page: null,
    webhook: null,
  } as const;
  return amend({ ...blank, ...given, members: 0, announced: "", askedAt: 0 }, order);
}

export function amend(club: Club, { settings, ...patch }: Body<"clubPatch">): Club {
  if (settings?.deck === "custom" && !club.wordList) refuse("no_custom_words");
  // A webhook that is set again gets another chance.
  const revived = patch.webhook === undefined ? {} : { webhookFailure: undefined };
  return { ...club, ...patch, ...revived, settings: amendSettings(club.settings, settings) };
}

/** The address of the club's page, or of a table on it. */
export function linkTo({ id, page, origin }: Club, room?: string): string {
  return roomOn(page ?? `${origin}/c/${id}`, room);
}

/** It is built field by field, since the club holds secrets. */
export function clubView(club: Club, lists: Pick<ClubView, "rooms" | "puzzles" | "you">, isOwner: boolean): ClubView {
  const { id, title, access, page, settings, wordList, webhook, webhookFailure } = club;
  return {
    club: id,
    title,
    access,
    page,
    pace: settings.pace,
    ...lists,
    ...(isOwner && { settings, wordList, webhook, webhookFailure }),
  };
}
