// Bundles the app into build/play. `cargo xtask web` runs this after it has put the core in build/core.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress } from "node:zlib";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";
import { SOUNDS } from "./sounds.js";

const OUT = "build/play";
/** The most bytes that a first game may download. tests/loading.test.js counts what a browser really does. */
const BUDGET = 1_650_000;
const LANGUAGES = ["en", "zh-Hant-HK", "zh-Hans"];

/** @type {Map<string, Buffer>} */
const files = new Map();

/** @type {(contents: Buffer) => string} */
const hash = (contents) => createHash("sha256").update(contents).digest("hex").slice(0, 12);

/**
 * Adds a file under a name that changes with its contents, so that it can be cached for ever. Gives the name.
 * @type {(name: string, contents: Buffer) => string}
 */
function add(name, contents) {
  const hashed = name.replace(".", `-${hash(contents)}.`);
  files.set(hashed, contents);
  return hashed;
}

/**
 * `constants` are those that src/built.d.ts declares.
 * @type {(entry: string, constants?: Record<string, unknown>) => Buffer}
 */
function bundle(entry, constants = {}) {
  const define = Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]));
  const target = ["chrome111", "firefox121", "safari16.4"];
  const built = buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false, target, define });
  return Buffer.from(built.outputFiles[0].contents);
}

/**
 * All of one language's Fluent files in a folder and those in it, joined.
 * @type {(folder: string, tag: string) => string}
 */
function fluent(folder, tag) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => basename(path) === `${tag}.ftl`);
  return paths
    .sort()
    .map((path) => readFileSync(join(folder, path), "utf8"))
    .join("\n");
}

/**
 * The shell's own messages in one language, by their ids.
 * @type {(tag: string) => Record<string, string>}
 */
function messages(tag) {
  const resource = new FluentResource(fluent("locales", tag));
  const language = new FluentBundle(tag);
  return Object.fromEntries(resource.body.map(({ id, value }) => [id, language.formatPattern(value)]));
}

/** What is fetched only when it is needed, by the names that the code asks for. The background takes them in this order. */
const assets = {
  "job-engine.js": bundle("src/workers/engine.ts"),
  "network-five.bin": readFileSync("build/core/network-five.bin"),
  "problems.tsv": readFileSync("../core/coach/problems.tsv"),
  "book.tsv": readFileSync("../core/engine/book.tsv"),
  "network-renju.bin": readFileSync("build/core/network-renju.bin"),
  "job-records.js": bundle("src/workers/records.ts"),
  "records.wasm": readFileSync("build/core/records_bg.wasm"),
  ...Object.fromEntries(LANGUAGES.map((tag) => [`${tag}.ftl`, Buffer.from(fluent("../core/app/locales", tag))])),
};
const ASSETS = Object.fromEntries(
  Object.entries(assets).map(([name, contents]) => [name, { url: add(name, contents), bytes: contents.length }]),
);
const core = readFileSync("build/core/core_bg.wasm");
const sounds = Object.entries(SOUNDS).map(([occasion, [name, contents]]) => [occasion, add(name, contents)]);
const soundUrls = Object.fromEntries(sounds);
const script = bundle("src/main.tsx", {
  CORE: { url: add("core.wasm", core), bytes: core.length },
  MODEL_WORKER: add("model.js", bundle("src/workers/model.ts", { ASSETS })),
  ASSETS,
  SOUNDS: soundUrls,
  WORDS: Object.fromEntries(LANGUAGES.map((tag) => [tag, messages(tag)])),
});
const names = {
  script: add("page.js", script),
  style: add("page.css", Buffer.concat([bundle("src/style/main.css"), bundle("src/page/waiting.css")])),
  icon: add("icon.png", readFileSync("src/icon.png")),
};
for (const name of ["index.html", "app.webmanifest"]) {
  const text = readFileSync(`src/${name}`, "utf8").replace(/%(\w+)%/g, (_, key) => names[key]);
  files.set(name, Buffer.from(text));
}
const OFFLINE = { version: hash(Buffer.concat([...files.values()])), files: [...files.keys()] };
files.set("offline.js", bundle("src/workers/offline.ts", { OFFLINE }));

rmSync(OUT, { recursive: true, force: true });
mkdirSync(OUT, { recursive: true });
for (const [name, contents] of files) writeFileSync(`${OUT}/${name}`, contents);

/**
 * Writes a file's two packed twins, and gives their sizes. Browsers take Brotli only in a secure context, so gzip matters
 * too, and Zopfli's is 7% smaller than Node's.
 * @type {(name: string, contents: Buffer) => Promise<{ gzip: number, Brotli: number }>}
 */
async function pack(name, contents) {
  // A host may edit the page, and a packed copy would then hide the change.
  if (name === "index.html") return { gzip: contents.length, Brotli: contents.length };
  const [brotli, gzip] = await Promise.all([
    promisify(brotliCompress)(contents),
    gzipAsync(contents, { numiterations: 1 }),
  ]);
  writeFileSync(`${OUT}/${name}.gz`, gzip);
  writeFileSync(`${OUT}/${name}.br`, brotli);
  return { gzip: gzip.length, Brotli: brotli.length };
}

async function packAndCheckBudget() {
  const sizes = new Map(
    await Promise.all([...files].map(async ([name, contents]) => [name, await pack(name, contents)])),
  );
  const fetchedLater = [...Object.values(ASSETS).map(({ url }) => url), ...Object.values(soundUrls)];
  // A first game needs one file of each of these lists.
  const needs = [
    ...[...files.keys()].filter((name) => !fetchedLater.includes(name)).map((name) => [name]),
    [ASSETS["job-engine.js"].url],
    LANGUAGES.map((tag) => ASSETS[`${tag}.ftl`].url),
    [soundUrls.Stone],
    [soundUrls.Win, soundUrls.End],
  ];
  const total = (packing) =>
    needs.reduce((sum, names) => sum + Math.max(...names.map((name) => sizes.get(name)[packing])), 0);
  console.log(`A first game needs ${total("gzip")} bytes with gzip, and ${total("Brotli")} with Brotli.`);
  if (total("gzip") >= BUDGET) throw new Error(`it has to stay under ${BUDGET} bytes`);
}

// Packing takes half a minute, which someone who is only trying a change can do without.
if (!process.env.GOMOKU_UNPACKED) await packAndCheckBudget();
