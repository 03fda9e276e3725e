// WeChat's own browser allows no download, and has storage of its own, so what is played there is not in the phone's browser.

import { showWeChatSheet } from "../ui/shell-sheets";
import { say } from "./words";

const KEY = "gomoku stays in WeChat";

export const IS_WECHAT: boolean = navigator.userAgent.includes("MicroMessenger");

function hasChosenToStay(): boolean {
  try {
    return sessionStorage.getItem(KEY) !== null;
  } catch {
    return false;
  }
}

function rememberToStay(): void {
  try {
    sessionStorage.setItem(KEY, "");
  } catch {
    // The player is asked again after a reload.
  }
}

/** Calls `go` at once, or in WeChat once the player has chosen to stay there. */
export function unlessLeavingWeChat(go: () => void): void {
  if (!IS_WECHAT || hasChosenToStay()) {
    go();
    return;
  }
  showWeChatSheet(say("shell-wechat-keeps-games"), () => {
    rememberToStay();
    go();
  });
}
