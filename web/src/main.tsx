// Starts the app: loads the core, runs the model in a worker, and draws its frames.

import { type ComponentChild, render } from "preact";
import { causeOf } from "./core/mail";
import type { Frame } from "./core/types";
import { forgetCues, performNew } from "./page/cues";
import { listenForRecords } from "./page/files";
import { keepPlace, listenForPlace } from "./page/focus";
import { listenForKeys } from "./page/keys";
import { listenForLifting } from "./page/lifting";
import { act, device, start } from "./page/link";
import { keepForOffline, loadCore, NotDownloaded, takeUpdate } from "./page/loading";
import * as navigation from "./page/navigation";
import { prepareSound, wakeSound } from "./page/sounds";
import { listenForTaps } from "./page/taps";
import { placeWaits } from "./page/waiting";
import { listenForWakeChances } from "./page/wake";
import { unlessLeavingWeChat } from "./page/wechat";
import { say } from "./page/words";
import { App, Stopped } from "./ui/app";
import { LAYOUT_QUERIES } from "./ui/window";

const systemIsDark: MediaQueryList = matchMedia("(prefers-color-scheme: dark)");
/** What is showing, while the model runs. */
let latest: Frame | undefined;

function show(content: ComponentChild): void {
  document.getElementById("splash")?.remove();
  render(content, document.getElementById("app") ?? document.body);
}

function draw(frame: Frame): void {
  latest = frame;
  const isDark = frame.appearance === "system" ? systemIsDark.matches : frame.appearance === "dark";
  const page = document.documentElement;
  if (page.lang !== frame.language) page.lang = frame.language;
  if (page.dataset.dark !== String(isDark)) {
    page.dataset.dark = String(isDark);
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", getComputedStyle(page).backgroundColor);
  }
  show(<App frame={frame} isDark={isDark} />);
  keepPlace(frame);
  placeWaits();
}

function stopped(title: string, details: string[], way: string): void {
  latest = undefined;
  show(<Stopped title={title} details={details} way={way} />);
}

function failed(cause: string): void {
  stopped(say("shell-failed"), [say("shell-failed-detail"), cause], say("shell-retry"));
}

function notDownloaded(cause = ""): void {
  stopped(say("shell-failed"), [say("shell-not-downloaded"), cause].filter(Boolean), say("shell-retry"));
}

function tellVisibility(): void {
  act({ Configure: { device: device() } });
  act({ Visible: { visible: !document.hidden } });
}

async function main(): Promise<void> {
  document.documentElement.lang = navigator.language;
  await takeUpdate();
  const core = await loadCore((share) => document.querySelector("progress")?.setAttribute("value", String(share)));
  start(core, {
    frame(frame) {
      if (!latest) requestAnimationFrame(() => setTimeout(prepareSound));
      draw(frame);
      performNew(frame.cues);
      navigation.follow(frame);
    },
    restarted() {
      forgetCues();
      if (document.hidden) tellVisibility();
    },
    displaced: () => stopped(say("shell-displaced"), [say("shell-displaced-detail")], say("shell-use-here")),
    failed,
    notDownloaded,
  });
  if (document.hidden) tellVisibility();
  // Until then an invitation or homework stays in the address, which is what WeChat hands to the browser.
  unlessLeavingWeChat(navigation.begin);
  listenForKeys();
  listenForTaps();
  listenForLifting();
  listenForPlace();
  listenForRecords();
  listenForWakeChances();
  document.addEventListener("visibilitychange", tellVisibility);
  addEventListener("languagechange", () => act({ Configure: { device: device() } }));
  for (const query of [systemIsDark, ...LAYOUT_QUERIES]) query.addEventListener("change", () => latest && draw(latest));
  for (const touch of ["pointerup", "keydown"]) addEventListener(touch, wakeSound, true);
  keepForOffline();
}

main().catch((failure: unknown) => {
  if (failure instanceof NotDownloaded) notDownloaded(failure.message);
  else failed(causeOf(failure));
});
