// A walk through every kind of screen, for the accessibility check and for screenshots.

import { BLACK_FIVE, invite, playOut, seated } from "./harness.js";

export const PUPILS = `姓名\t學校
陳大文\t培正中學
李小明\t喇沙書院

陳大文\t喇沙書院
Emily Cheung\tDiocesan Girls’ School
黃嘉欣\t培正中學
<b>Sam</b>\tKing’s College
Grace Ho\tDiocesan Girls’ School`;
export const GAME = "h8 h9 i8 g8 j8 k8 i7 i9 g9 j9 j6 k5 f10";
const CLUB = `Black: 陳大文 White: Emily Cheung
Event: Spring Cup
h8 h9 i8 g8 j8 k8 i7 i9 g9 j9 1-0

h8 i9 h8

h8 i9 j8 a1 i8 a3 0-1

h8 h7 1-0`;

/** Calls `look` with a name for each screen. `friend` is a second player, who has no page open yet. */
export async function tour(player, friend, server, look) {
  const visit = async (name, ...presses) => {
    await player.press(...presses);
    await look(name);
  };
  await player.page.goto(`${server.url}/play/`);
  await player.see("Same screen");
  await look("home");
  await visit("setup", "Computer");
  await player.press("Start");
  await player.play("h8");
  await player.untilStones(2);
  await look("computer");
  await visit("question", "Resign");
  await visit("result", "Resign");
  await visit("home-later", "Back");
  await visit("path", "Your path");
  await visit("history", "Back", "History");
  await visit("settings", "Back", "Settings");
  await visit("coach", "Back", "Coach");
  await player.page.locator(".card").nth(1).click();
  await player.page.locator("figure").first().waitFor();
  await look("lesson");
  await visit("problem", "Back", "Back", "Problem of the day");
  await player.press("Back", "Same screen", "Start");
  await player.play("h8 h9");
  await look("same-screen");
  await visit("library", "Back", "Study");
  await player.enter("Moves or link", GAME);
  await player.untilStones(13);
  await look("study");
  await visit("study-menu", "More");
  await player.press("Review");
  await player.page.locator(".chart").waitFor();
  await player.page.locator("footer").waitFor({ state: "detached" });
  await look("review");
  await player.press("Back", "Back");
  await player.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, CLUB);
  await player.see("One game was left out");
  await visit("file", "Dismiss", "Add these to the database");
  await player.press("Open the database");
  await player.see("Next moves");
  await look("explorer");
  await visit("explorer-board", "h8");
  await player.press("Back", "Set 1 to 3 as homework");
  await player.page.getByLabel("A new set’s name").waitFor();
  await look("homework-check");
  await player.enter("A new set’s name", "Week 1");
  await visit("homework-set", "Add 5 of these");
  await player.press("Send it as a link");
  await friend.page.goto((await player.page.locator("textarea").inputValue()).match(/http\S+/)[0]);
  await friend.enter("Your name", "李小明");
  const results = await friend.page.locator("textarea").inputValue();
  await player.press("Close");
  await player.enter("Message or link", results);
  await player.see("李小明");
  await look("homework-results");
  await visit("homework", "Back");
  await visit("lobby", "Back", "Online");

  await player.press("Back");
  const link = await invite(player);
  await visit("invitation");
  await visit("copy", "Share");
  await player.press("Close");
  await friend.page.goto(link);
  await friend.press("Play in the browser");
  const players = await seated(player, friend);
  await playOut(players, "h8 a1");
  await look("online");
  await playOut(players, BLACK_FIVE.slice(6));
  await player.see("Rematch");
  await player.press("Back", "Leaderboard");
  await player.see("1662");
  await look("leaderboard");
  await player.press("Back", "Your games");
  await player.see("9 moves");
  await look("your-games");
  await player.page.locator(".card").click();
  await player.see("Share link");
  await look("past-game");
  await player.press("Share link");

  const replay = await player.page.locator("textarea").inputValue();
  await visit("events", "Close", "Back", "Back", "Events");
  await visit("event-new", "New event");
  await player.enter("The event’s name", "校際五子棋賽 Spring Cup");
  await player.press("Add players");
  await player.page.getByLabel("Names and schools").fill(PUPILS);
  await look("event-adding");
  await player.press("Add");
  await player.see("7. Grace Ho");
  await look("event-players");
  await player.press("Pair round 1");
  await player.see("Board 1");
  await look("event-draft");
  await player.press("Start round 1", "Start", "1. 陳大文", "Somebody did not come");
  await look("event-round");
  await visit("event-desk", "Back");
  await visit("event-standings", "Standings");
  await visit("event-organisers", "Back", "Organisers");
  await player.press("Back", "Send its link");
  const event = await player.page.locator("textarea").inputValue();

  const pages = {
    replay,
    event,
    table: `${event}/table`,
    slips: `${event}/slips`,
    home: server.url,
    invitation: link,
    privacy: `${server.url}/privacy`,
    delete: `${server.url}/delete`,
  };
  for (const [name, url] of Object.entries(pages)) {
    await player.page.goto(url);
    await look(`server-${name}`);
  }
}
