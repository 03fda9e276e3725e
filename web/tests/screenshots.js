// Writes a PNG of every screen of the tour, in each window or in those that are named as arguments.

import { pinFonts } from "./fonts.js";
import { launch, Player, startServer } from "./harness.js";
import { tour } from "./tour.js";
import { CHANGEABLE, inEachPane, setWindow, WINDOWS } from "./windows.js";

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WINDOWS);
const browser = await launch();
const server = await startServer();
const endings = [];
const t = { after: (ending) => endings.push(ending) };
const player = await Player.at(t, browser, null, { ...CHANGEABLE, deviceScaleFactor: 2 });
await pinFonts(player);

async function look(screen) {
  for (const name of names) {
    await setWindow(player, WINDOWS[name]);
    await player.page.emulateMedia({ colorScheme: name === "small" ? "dark" : "light" });
    await inEachPane(player, (pane) =>
      player.page.screenshot({ path: `${process.env.GOMOKU_SCREENSHOTS}/web-${name}-${screen}${pane || ""}.png` }),
    );
  }
  await setWindow(player, WINDOWS.phone);
}

await tour(player, await Player.at(t, browser), server, look).finally(server.stop);
for (const ending of endings) await ending();
await browser.close();
