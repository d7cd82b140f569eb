import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../shared/protocol/limits.ts";
import { readList } from "../../shared/words/list/read.ts";
import { madeUp } from "../support/room.ts";
import { Table, verdict } from "../support/table.ts";

const FOLDER = "test/fixtures/cases/word-lists";
const expected = JSON.parse(readFileSync(`${FOLDER}.json`, "utf8"));
const read = (file, options) => readList(Buffer.from(file), { mix: "true", ...options }, DEFAULT_LIMITS);
const codesOf = ({ notes }) => notes.map(({ code }) => code);

test.each(readdirSync(FOLDER))("%s reads as it should", (name) => {
  const reading = () => read(readFileSync(`${FOLDER}/${name}`), { mix: "false" }).words;
  const wanted = expected.files[name] ?? expected.words;
  expect(typeof wanted === "string" ? verdict(reading) : reading()).toEqual(wanted);
});

const hard = JSON.parse(readFileSync("test/fixtures/cases/hard-lists.json", "utf8"));

test.each(hard.cases)("$file is not misread in silence", ({ file, query, words = hard.words, or }) => {
  const asked = Object.fromEntries(new URLSearchParams(query));
  const reading = () =>
    readList(
      readFileSync(`test/fixtures/cases/hard-lists/${file}`),
      { ...asked, column: Number(asked.column) || undefined },
      DEFAULT_LIMITS,
    );
  if (or === "refused" && verdict(reading) === "bad_words") expect(reading).toThrow("source code or YAML");
  else if (or === "noted") expect(codesOf(reading()).join()).toMatch(/all_packs|columns?\b/);
  else expect(reading().words).toEqual(words);
});

const WORDS = ["Tiger", "Ice Cream", "Café", "Moon", "Jam", "Crown"];
const each = (line) => WORDS.map(line).join("\n");

test.each([
  ["a header over meanings", `Meaning;Word\n${each((word) => `some thing;${word}`)}`, "one_column"],
  ["a title over a header", `My party list,\n,\nWord,Notes\n${each((word) => `${word},x`)}`, "heading"],
  ["sentences beside the words", each((word, i) => `${word}\tthe thing that is number ${i}`), "one_column"],
  ["numbered rows", each((word, i) => `${i + 1},${word}`), "number_column"],
  ["a glossary", each((word) => `${word} - what it means, roughly`), "one_column"],
  ["a Markdown table", `| Word | Hint |\n| --- | --- |\n${each((word) => `| ${word} | x |`)}`, "heading"],
  [
    "a list in source code",
    `const words = [\n${each((word) => `  '${word}',`)}\n];\nexport default words;`,
    "quoted_strings",
  ],
  [
    "fenced JSON with a comma too many",
    `\`\`\`json\n{"name": "x", "words": ${JSON.stringify(WORDS)},}\n\`\`\``,
    "json_skipped",
  ],
  ["a title over a grid", `Party\t\n${["Tiger\tIce Cream", "Café\tMoon", "Jam\tCrown"].join("\n")}`, "heading"],
  [
    "a title over one quoted column",
    `"My list"\n""\n"Word"\n${each((word) => `"${word.replace(" ", "\n")}"`)}`,
    "heading",
  ],
  ["a terminal's colours", each((word) => `\x1b[31m${word}\x1b[0m`), "control_codes"],
  ["a module", `// Words\nexport default [${WORDS.map((word) => `'${word}'`)}];`, "quoted_strings"],
  ["indented rows that end in semicolons", "\tTiger, Ice Cream, Café;\n\tMoon, Jam, Crown;", "all_columns"],
  ["dice numbers", each((word, i) => `${11_111 + i * 7}\t${word}`), "number_column"],
  ["numbers along one line", WORDS.map((word, i) => `${i + 1}. ${word}`).join(", "), "markers"],
  ["a label before a row", `Things: ${WORDS.join(", ")}`, "heading"],
  ["a flash card export", `#separator:tab\n${each((word) => word)}\x1a`, "heading"],
  [
    "JSON objects after a title",
    JSON.stringify([{ title: "Mine" }, ...WORDS.map((word) => ({ word, taboo: ["x"] }))]),
    "json_skipped",
  ],
  ["JSON names and categories", JSON.stringify(WORDS.map((name) => ({ name, category: "x" }))), "one_column"],
  ["JSON objects", JSON.stringify(WORDS.map((word, id) => ({ id, word }))), "one_column"],
  [
    "UTF-16 with no mark",
    Buffer.from(
      each((word) => word),
      "utf16le",
    ),
    "encoding",
  ],
  ["headings with colons", `Animals:\n${each((word) => `• ${word}`)}`, "heading"],
  ["a title over a numbered list", `Party\n${each((word, i) => `${i + 1} – ${word}`)}`, "heading"],
  ["bullets copied from the first word on", WORDS.join("\n• "), "markers"],
  ["an underlined title", `Party\n=====\n${each((word) => word)}`, "heading"],
  [
    "numbers in two columns",
    [0, 2, 4].map((i) => `${i + 1}. ${WORDS[i]}\t${i + 2}. ${WORDS[i + 1]}`).join("\n"),
    "markers",
  ],
  ["a numbered sheet", `#\tWord\tHint\n${each((word, i) => `${i}\t${word}\thint ${i}`)}`, "one_column"],
  ["a form's answers", `Timestamp,Yours\n${each((word, i) => `2026/01/05 10:0${i}:00,${word}`)}`, "heading"],
  ["JSON lines", each((word, id) => JSON.stringify({ id, word })), "one_column"],
  ["a header of languages", `English,Español\n${each((word) => `${word},el ${word}o`)}`, "heading"],
  ["a header in Hebrew", `מילה,תרגום\n${each((word) => `${word},${word}s`)}`, "heading"],
  ["an odd cell under a header", `Word,Level,Points\n${each((word, i) => `${word},${i},${i || "n/a"}`)}`, "heading"],
  ["a row of totals", `Word,Votes\n${each((word) => `${word},2`)}\nGesamt,${2 * WORDS.length}`, "heading"],
  [
    "a total in thousands",
    `Word,Votes\n${each((word) => `${word},500`)}\nSumme,"${(500 * WORDS.length).toLocaleString("de")}"`,
    "heading",
  ],
  ["a total that adds nothing up", `Word,Votes\n${each((word) => `${word},2`)}\nTotal words,`, "heading"],
  ["two header rows", `Round 1,Help\nWord,Hint\n${each((word) => `${word},x`)}`, "heading"],
  ["a header and its translation", `Word;Meaning\nWort;Bedeutung\n${each((word) => `${word};x`)}`, "heading"],
  ["two headers of its own", `Thing,Score\nName,Points\n${each((word, i) => `${word},${i}`)}`, "heading"],
  ["an overlong entry", `${each((word) => word)}\n${"long ".repeat(13)}`, "too_long"],
])("%s gives the words, and a note", (_, file, note) => {
  const list = read(file);
  expect(list.words).toEqual(WORDS);
  expect(codesOf(list)).toContain(note);
});

test("a last card that only starts like a total is kept", () => {
  const list = read(`Word,Year\n${each((word, i) => `${word},${1980 + i}`)}\nTotal Recall,1990`);
  expect(list.words).toEqual([...WORDS, "Total Recall"]);
});

test.each("N- W|N.- W|#N W|[N] W|0N W|（N）W|- N. W|-W|○ W|o\tW|\uf0b7\tW|- **W**|'W',|“W”|<li>W</li>".split("|"))(
  "lines like %j lose their markers",
  (form) => {
    const list = read(each((word, i) => form.replace("N", i + 1).replace("W", word)));
    expect([list.words, codesOf(list)[0]]).toEqual([WORDS, "markers"]);
  },
);

test.each([" / ", " • ", " - ", "・", "   "])("one line divided by %j gives its words", (separator) => {
  expect(read(WORDS.join(separator)).words).toEqual(WORDS);
});

test("a list typed as a sentence loses its last and, and its full stop", () => {
  expect(read("Tiger, Ice Cream, Café, Moon, Jam, and Crown.").words).toEqual(WORDS);
});

test("a column of categories is skipped, with its header in any language", () => {
  const sheet = madeUp(20).map((word, i) => `${word};${["helppo", "vaikea"][i % 2]}`);
  expect(read(["Sana;Taso", ...sheet].join("\n")).words).toEqual(madeUp(20));
  expect(read(sheet.join("\n"))).toMatchObject({ words: madeUp(20), notes: [{ code: "category_column" }, {}] });
});

test.each([
  [["The Lord of the Rings", "Raiders of the Lost Ark"]],
  [["Monsters, Inc.", "Tiger"]],
  [["2001: A Space Odyssey", "-273", "*NSYNC"]],
  [["PK", "Tiger"]],
])("the short list %j is read a line a card", (cards) => expect(read(cards.join("\r\n")).words).toEqual(cards));

test("a column can be chosen, if it is there", () => {
  const sheet = "cat,gato\ndog,perro\n";
  expect([read(sheet).words, read(sheet, { column: 2 }).words]).toEqual([
    ["cat", "gato", "dog", "perro"],
    ["gato", "perro"],
  ]);
  expect(read("| cat | gato |\n| dog | perro |", { column: 1 }).words).toEqual(["cat", "dog"]);
  expect(() => read(sheet, { column: 3 })).toThrow("There is no column 3");
});

test("the host can say what the reader cannot know: the header, the pack and the encoding", () => {
  expect(read("Fruit\nApple\nPear", { header: "true" }).words).toEqual(["Apple", "Pear"]);
  expect(read("Word\nApple\nPear", { header: "false" }).words).toEqual(["Word", "Apple", "Pear"]);
  const packed = [
    "[Easy]\nCat\nDog\n[Hard]\nGnu",
    "# Easy\n- Cat\n- Dog\n# Hard\n- Gnu",
    '{"Easy": ["Cat", "Dog"], "Hard": ["Gnu"]}',
    '[{"name": "Easy", "words": ["Cat", "Dog"]}, {"name": "Hard", "words": ["Gnu"]}]',
  ];
  for (const file of packed) {
    expect(read(file)).toMatchObject({ words: ["Cat", "Dog", "Gnu"], packs: ["Easy", "Hard"] });
    expect(read(file, { pack: "Hard" }).words).toEqual(["Gnu"]);
    expect(() => read(file, { pack: "Mild" })).toThrow("no list named Mild");
  }
  expect(read([0xa3, 0xf3, 0x64, 0x9f], { encoding: "windows-1250" }).words).toEqual(["Łódź"]);
  expect(() => read("a", { encoding: "klingon" })).toThrow("encoding");
});

test("one accent in a long UTF-8 file is read as it is, and so is UTF-16 from either end", () => {
  const text = `${madeUp(9000, "the word ").join("\n")}\nCafé`;
  expect(read(text).words.at(-1)).toBe("Café");
  const little = Buffer.from("\ufeffКот\nДом", "utf16le");
  for (const file of [little, Buffer.from(little).swap16()])
    expect(read(file)).toMatchObject({ words: ["Кот", "Дом"], notes: [] });
});

test("a few words on a line are split, and what may be no card is pointed out", () => {
  expect(read("cat dog fish bird").words).toEqual(["cat", "dog", "fish", "bird"]);
  expect(codesOf(read("Ice Cream"))).toEqual(["kept_whole"]);
  expect(codesOf(read("Tiger\nauthor: me\nMoon"))).toEqual(["odd"]);
});

test("repeats are judged by the list's language", () => {
  expect([read("KIR\nKİR\nkır", { language: "tr" }).words, read("KIR\nkir").words]).toEqual([["KIR", "KİR"], ["KIR"]]);
  const words = ["KIR", "KİR", ...madeUp(23)];
  const t = new Table({ start: false });
  t.send("host", { type: "words", words, mix: false, language: "tr" });
  t.start();
  expect(t.game.cards.map(({ word }) => word).sort()).toEqual(words.sort());
});

test("spaces divide words only where the lines cannot be phrases", () => {
  const words = madeUp(150);
  expect(read(words.map((word, i) => word + (i % 5 === 4 ? "\n" : " ")).join("")).words).toEqual(words);
  expect(read(words.map((word, i) => `${word} ${9000 - i}`).join("\n")).words).toEqual(words);
  const levels = words.map((_, i) => `Level ${i}`);
  expect(read(levels.join("\n")).words).toEqual(levels);
  expect(read('"Weird Al" Yankovic, Cher').words).toEqual(['"Weird Al" Yankovic', "Cher"]);
});

test("lists in other scripts keep their words", () => {
  expect(read("苹果，香蕉，西瓜").words).toEqual(["苹果", "香蕉", "西瓜"]);
  expect(read("👩🏽‍🚀🇯🇵🐙❤️🏳️‍🌈").words).toEqual(["👩🏽‍🚀", "🇯🇵", "🐙", "❤️", "🏳️‍🌈"]);
  const russian = "привет кошка собака дерево солнце молоко работа человек история страна машина дорога".split(" ");
  const windows1251 = [...russian.join("\n")].map((letter) => (letter === "\n" ? 10 : letter.charCodeAt(0) - 0x350));
  expect(read(windows1251).words).toEqual(russian);
});

test.each([
  ["PK\x03\x04workbook", "Excel"],
  ["%PDF-1.7", "PDF"],
  [`name: Picnic\nauthor: me\nwords:\n${madeUp(30, "  - a").join("\n")}`, "YAML"],
  ['WORDS = """\nTiger\nMoon\n"""', "source code"],
  ["<!DOCTYPE html><ul><li>Tiger", "HTML"],
  ['{"words": ["Tiger", ', "JSON"],
  [[0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0, 0, 13, 1, 2], "not text"],
  [madeUp(10_001).join("\n"), "10000"],
])("an unusable file %# is refused with its cause", (file, cause) => expect(() => read(file)).toThrow(cause));

test("notes are bounded, and say how many more there are", () => {
  const { notes } = read("same\n".repeat(1000));
  expect([notes.length, notes.at(-1).detail.count]).toEqual([21, 979]);
});
