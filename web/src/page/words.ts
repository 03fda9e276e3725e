// The few words that are the browser's own affair, some of them needed when there is no core to ask.

const ENGLISH = {
  displaced: "Gomoku is open in another tab",
  displacedDetail: "Your games are safe. Only one tab can use them at a time.",
  useHere: "Use it here",
  failed: "Gomoku could not start",
  failedDetail: "Check your connection. It needs Chrome 111, Firefox 121, Safari 16.4 or later.",
  retry: "Try again",
  copy: "Copy",
  copied: "Copied",
  paste: "Paste a game or a link",
  open: "Open",
  close: "Close",
  openInBrowser: "Open in browser",
  weChatKeepsGames:
    "Tap ⋯ at the top, then “Open in browser”. Games played here stay in WeChat, which cannot save files.",
  weChatSavesNoFiles: "WeChat cannot save files. Take a screenshot, or tap ⋯ at the top and then “Open in browser”.",
  copyInstead: "WeChat cannot save files. Copy the text instead",
  stayInWeChat: "Stay in WeChat",
};

type Words = typeof ENGLISH;

const TRADITIONAL: Words = {
  displaced: "五子棋已在另一個分頁開啟",
  displacedDetail: "你的棋局已保存，但同一時間只可以在一個分頁使用。",
  useHere: "在這裏使用",
  failed: "五子棋無法啟動",
  failedDetail: "請檢查網絡連線。瀏覽器須為 Chrome 111、Firefox 121、Safari 16.4 或更新版本。",
  retry: "再試一次",
  copy: "複製",
  copied: "已複製",
  paste: "貼上棋譜或連結",
  open: "開啟",
  close: "關閉",
  openInBrowser: "在瀏覽器開啟",
  weChatKeepsGames: "請按右上角的 ⋯，再選「在瀏覽器開啟」。在這裏下的棋局只會留在微信，而且無法儲存檔案。",
  weChatSavesNoFiles: "微信無法儲存檔案。請截圖，或按右上角的 ⋯，再選「在瀏覽器開啟」。",
  copyInstead: "微信無法儲存檔案，請改為複製文字",
  stayInWeChat: "留在微信",
};

const SIMPLIFIED: Words = {
  displaced: "五子棋已在另一个标签页打开",
  displacedDetail: "你的棋局已保存，但同一时间只能在一个标签页使用。",
  useHere: "在这里使用",
  failed: "五子棋无法启动",
  failedDetail: "请检查网络连接。浏览器须为 Chrome 111、Firefox 121、Safari 16.4 或更新版本。",
  retry: "重试",
  copy: "复制",
  copied: "已复制",
  paste: "粘贴棋谱或链接",
  open: "打开",
  close: "关闭",
  openInBrowser: "在浏览器打开",
  weChatKeepsGames: "请点右上角的 ⋯，再选“在浏览器打开”。在这里下的棋局只会留在微信，而且无法保存文件。",
  weChatSavesNoFiles: "微信无法保存文件。请截图，或点右上角的 ⋯，再选“在浏览器打开”。",
  copyInstead: "微信无法保存文件，请改为复制文字",
  stayInWeChat: "留在微信",
};

/** In the page's language, which is the browser's until the first frame gives the player's. */
export function say(id: keyof Words): string {
  const { script } = new Intl.Locale(document.documentElement.lang).maximize();
  return (script === "Hant" ? TRADITIONAL : script === "Hans" ? SIMPLIFIED : ENGLISH)[id];
}
