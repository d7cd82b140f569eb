/** The display font's files, each with the letters that it has. The build copies them from their packages. */
const SUBSETS: Record<string, [first: number, last: number][]> = {
  latin: [
    [0x20, 0xff],
    [0x152, 0x153],
    [0x2010, 0x2027],
  ],
  "latin-ext": [
    [0x100, 0x151],
    [0x154, 0x24f],
    [0x1e00, 0x1e9f],
  ],
  cyrillic: [[0x400, 0x491]],
  greek: [[0x370, 0x3ff]],
};

const asked = new Set<string>();

/**
 * Loads what this text needs, once. The files are fetched as data, since a host page's policy may allow the server
 * only in `connect-src`. Until they come, or if they never do, the system's font stands in.
 */
export function loadFonts(server: string, text: string): Promise<unknown> {
  const loading: Promise<unknown>[] = [];
  for (const [name, ranges] of Object.entries(SUBSETS)) {
    if (asked.has(name)) continue;
    const isNeeded = (letter: string): boolean =>
      ranges.some(([first, last]) => letter.charCodeAt(0) >= first && letter.charCodeAt(0) <= last);
    // A board in capitals writes ß as ẞ, which is in another file.
    if (![...text.replace("ß", "ẞ")].some(isNeeded)) continue;
    asked.add(name);
    const unicodeRange = ranges.map(([first, last]) => `U+${first.toString(16)}-${last.toString(16)}`).join();
    const font = fetch(`${server}/fonts/${name}.woff2`)
      .then((response) => response.arrayBuffer())
      .then((file) => new FontFace("Codenames Display", file, { unicodeRange, weight: "400 900" }).load())
      .then((face) => document.fonts.add(face).dispatchEvent(new Event("loadingdone")))
      .catch(() => undefined);
    loading.push(font);
  }
  return Promise.all(loading);
}
