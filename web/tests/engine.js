// The engine's benchmark, in the core that ships to browsers and in the `gomoku` command.

import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { buildSync } from "esbuild";
import { program } from "./harness.js";

/** Gives the nodes, and how many a second. */
export function nativeBench(depth) {
  const report = execFileSync(program("gomoku"), ["bench", `--depth=${depth}`], { encoding: "utf8" });
  return report
    .match(/(\d+) nodes (\d+) nps/)
    .slice(1)
    .map(Number);
}

/** The same, in a page that is showing the app. */
export async function browserBench(page, depth) {
  const glue = buildSync({ entryPoints: ["build/core/core.js"], bundle: true, globalName: "core", write: false });
  await page.evaluate(`${glue.outputFiles[0].text}; window.core = core; null`);
  const networks = readdirSync("build/play").filter((file) => /^network-.*\.bin$/.test(file));
  await page.evaluate(async (files) => {
    const assets = {};
    for (const file of files) {
      assets[file.replace(/-\w+\./, ".")] = new Uint8Array(await (await fetch(file)).arrayBuffer());
    }
    window.readAsset = (name) => assets[name];
  }, networks);
  return page.evaluate(async (depth) => {
    const { name } = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    await window.core.default({ module_or_path: name });
    window.core.benchNodes(1);
    const started = performance.now();
    const nodes = window.core.benchNodes(depth);
    return [nodes, Math.round((1000 * nodes) / (performance.now() - started))];
  }, depth);
}
