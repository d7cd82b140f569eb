import { tabStorage } from "../connection/storage.ts";

/** Where the crowd plays, each deal starts with its key hidden, except in a tab that is known to be off camera. */

export function setPrivate(room: string, isPrivate: boolean): void {
  tabStorage.set(`private ${room}`, isPrivate);
}

/** An upright screen that has come for a seat is the streamer's phone. */
export function noteSeatBrought(room: string): void {
  setPrivate(room, matchMedia("(orientation: portrait)").matches);
}
