// Bundles the app into build/play. `cargo xtask web` runs this after it has put the core in build/core.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { buildSync } from "esbuild";

const OUT = "build/play";
/** The most bytes that a first visit may download. */
const BUDGET = 3_000_000;
const SOUNDS = { Stone: "stone", Win: "win", End: "end", Alert: "alert" };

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
 * The shell's own messages in one language, by their ids.
 * @type {(tag: string) => Record<string, string>}
 */
function messages(tag) {
  const resource = new FluentResource(readFileSync(`locales/${tag}.ftl`, "utf8"));
  const language = new FluentBundle(tag);
  return Object.fromEntries(resource.body.map(({ id, value }) => [id, language.formatPattern(value)]));
}

const core = readFileSync("build/core/core_bg.wasm");
const JOB_WORKER = add("job.js", bundle("src/workers/job.ts"));
const sounds = Object.entries(SOUNDS).map(([occasion, name]) => [
  occasion,
  add(`${name}.wav`, readFileSync(`../android/app/src/main/res/raw/${name}.wav`)),
]);
const script = bundle("src/main.tsx", {
  CORE: { url: add("core.wasm", core), bytes: core.length },
  MODEL_WORKER: add("model.js", bundle("src/workers/model.ts", { JOB_WORKER })),
  SOUNDS: Object.fromEntries(sounds),
  WORDS: Object.fromEntries(["en", "zh-Hant-HK", "zh-Hans"].map((tag) => [tag, messages(tag)])),
});
const names = {
  script: add("page.js", script),
  style: add("page.css", bundle("src/style/main.css")),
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
let total = 0;
for (const [name, contents] of files) {
  const packed = gzipSync(contents, { level: 9 });
  writeFileSync(`${OUT}/${name}`, contents);
  // A host may edit the page, and a packed copy would then hide the change.
  if (name !== "index.html") writeFileSync(`${OUT}/${name}.gz`, packed);
  total += packed.length;
}
console.log(`The browser app is ${total} bytes with gzip.`);
if (total >= BUDGET) throw new Error(`it has to stay under ${BUDGET} bytes`);
