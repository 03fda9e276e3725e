// The shell's own words, which the build takes from web/locales.

/** In the page's language, which is the browser's until the first frame gives the player's. */
export function say(id: `shell-${string}`): string {
  const { script } = new Intl.Locale(document.documentElement.lang).maximize();
  return WORDS[script === "Hant" ? "zh-Hant-HK" : script === "Hans" ? "zh-Hans" : "en"][id] ?? id;
}
