// What build.js fills in. The addresses are relative to the page.

declare const CORE: { url: string; bytes: number };
declare const MODEL_WORKER: string;
declare const ASSETS: Record<string, { url: string; bytes: number }>;
declare const SOUNDS: Record<string, string>;
declare const OFFLINE: { version: string; files: string[] };
declare const WORDS: Record<"en" | "zh-Hant-HK" | "zh-Hans", Record<string, string>>;
