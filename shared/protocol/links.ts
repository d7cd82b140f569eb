/** On somebody else's page, the element finds its room in the fragment. */
export function roomOn(page: string, room: string | undefined): string {
  return room ? `${page}#room=${room}` : page;
}
