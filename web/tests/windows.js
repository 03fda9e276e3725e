// Changes the window, the size of text and the language of a page that stays open, which is far quicker than reopening it.

/** `text` is the browser's size of text. A window with `hasMouse` has a fine pointer, and the others are touched. */
export const WINDOWS = {
  small: { width: 320, height: 568 },
  landscape: { width: 844, height: 390 },
  "small-landscape": { width: 568, height: 320 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1366, height: 768, hasMouse: true },
  "large-text": { width: 390, height: 664, text: 2 },
  phone: { width: 390, height: 664 },
};

export const LANGUAGES = ["zh-Hant-HK", "zh-Hans", "en"];

/** For a context whose window is going to change. Nothing moves in it, so nothing has to be waited for. */
export const CHANGEABLE = { viewport: { width: 390, height: 664 }, hasTouch: true, reducedMotion: "reduce" };

const sessions = new WeakMap();

export async function setWindow({ page }, { width, height, text = 1, hasMouse = false }) {
  if (!sessions.has(page)) {
    sessions.set(page, await page.context().newCDPSession(page));
    // A session can turn off only what it has itself turned on.
    await sessions.get(page).send("Emulation.setTouchEmulationEnabled", { enabled: true });
  }
  const session = sessions.get(page);
  await Promise.all([
    session.send("Page.setFontSizes", { fontSizes: { standard: 16 * text } }),
    session.send("Emulation.setTouchEmulationEnabled", { enabled: !hasMouse }),
    page.setViewportSize({ width, height }),
  ]);
  await page.waitForFunction(
    ([width, text, hasMouse]) =>
      innerWidth === width &&
      matchMedia(`(width: ${width / (16 * text)}em)`).matches &&
      matchMedia("(pointer: coarse)").matches !== hasMouse,
    [width, text, hasMouse],
  );
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** The app follows the browser's language until the player chooses one. */
export function setLanguage({ page }, tag) {
  return page.evaluate(async (tag) => {
    const root = document.documentElement;
    if (root.lang === tag) return;
    Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
    dispatchEvent(new Event("languagechange"));
    await new Promise((done) => new MutationObserver(done).observe(root, { attributeFilter: ["lang"] }));
  }, tag);
}

/** Calls `look` with the place of each pane's tab while that pane is showing, or once if there are no tabs. */
export async function inEachPane({ page }, look) {
  const { count, selected } = await page.evaluate(() => {
    const tabs = document.querySelector("dialog[open]") ? [] : [...document.querySelectorAll("[role=tab]")];
    return { count: tabs.length, selected: tabs.findIndex((tab) => tab.ariaSelected === "true") };
  });
  if (count === 0) await look(0);
  // The one that was showing comes last, and so stays.
  for (let step = 1; step <= count; step++) {
    const place = (selected + step) % count;
    await page.evaluate(async (place) => {
      const tab = document.querySelectorAll("[role=tab]")[place];
      tab.click();
      await new Promise((done) => new MutationObserver(done).observe(tab, { attributeFilter: ["aria-selected"] }));
    }, place);
    await look(place);
  }
}
