// A walk through every kind of screen, for the check of layouts and for screenshots. Each stage calls `look` with a name
// for each screen, and has a `friend`, who is a second player.

import { BLACK_FIVE, invite, playOut, seated } from "./harness.js";
import { addPlayers, CLUB, createEvent, LOST_GAME, PUPILS, TREE } from "./samples.js";

async function tabs({ player, visit }) {
  await visit("first-launch", "/", "Same screen");
  await player.press("I’m new");
  await visit("play", "/", "Same screen");
  await visit("learn", "/learn", "Homework");
  await visit("path", "/path");
  await visit("lesson", "/lesson/2");
  await visit("players", "/players");
  await visit("settings", "/settings", "Move numbers");
  await visit("rules", "/rules");
}

async function games({ player, look, visit }) {
  await visit("setup", "/computer", "Start");
  await player.press("Start");
  await player.play("h8");
  await player.untilStones(2);
  await look("computer");
  await player.press("Resign");
  await look("question");
  await player.press("Resign");
  await look("lost");
  await player.go("/game/new/renju/friend/moves-h8-a1-i8-a3-j9-a5-j10-a7");
  await player.press("More");
  await look("menu");
  await player.page.keyboard.press("Escape");
  await (await player.point("j8,")).tap();
  await look("foul-warning");
  await player.press("Place");
  await player.see("double three");
  await look("foul");
  await visit("history", "/history");
  await visit("you", "/you", "Settings");
}

async function procedures({ player, look, visit }) {
  await visit("tournament", "/tournament", "Start");
  await visit("openings", "/openings");
  await visit("swap2", "/game/new/exact-five/friend/swap2/clock-15-5", "Place");
  await player.play("h8 h9 i8");
  await player.see("Add two");
  await look("swap2-choice");
  await player.go("/game/new/renju/friend/chinese/clock-15-5");
  await player.play("h8 h9 i10");
  await player.see("How many");
  await look("fifth-moves");
}

async function faceToFace({ player, look, visit }) {
  await visit("same-screen-setup", "/same-screen", "Start");
  await player.press("Face to face");
  await player.go("/game/new/exact-five/friend/swap2/clock-15-5");
  await player.play("h8 h9 i8");
  await player.see("Add two");
  await look("face-to-face-choice");
  await visit("face-to-face", "/game/new/exact-five/friend/moves-h8-a1-i8-a2-j8-a3-k8-a4", "Place");
  await player.play("l8");
  await look("face-to-face-won");
}

async function coaching({ player, look, visit }) {
  await player.go("/learn");
  await player.press("Problem of the day");
  await player.point("h8,");
  await look("problem");
  await visit("replay", `/replay/${LOST_GAME}`);
  await player.go(`/review/${LOST_GAME}`);
  await player.untilReviewed();
  await look("review");
}

async function studies({ player, look, visit }) {
  await player.go("/study");
  await player.paste(TREE);
  await player.press("Next", "Next");
  await look("study-board");
  await player.press("More");
  await look("study-menu");
  await player.page.keyboard.press("Escape");
  await player.press("Share");
  await look("share");
  await visit("arrange", "/arrange/board/renju");
  await player.paste(CLUB);
  await player.see("One game was left out");
  await look("file");
  await player.press("Add these to the database", "Open the database");
  await player.see("h8");
  await look("database");
  while (await player.page.locator(".notice").count()) await player.press("Dismiss");
  await visit("collections", "/collections");
  await visit("study", "/study", "Choose a file");
}

async function homework({ player, friend, look, visit }) {
  await visit("homework", "/homework");
  await player.press("Make a set");
  await player.enter("A new set’s name", "Week 1");
  await player.see("Add these");
  await look("homework-adding");
  await player.press("Add these");
  await player.press("Give it out");
  const link = await player.sharedLink();
  await friend.page.goto(link);
  await friend.enter("Your name", "李小明");
  await player.paste(await friend.sharedLink());
  await player.see("李小明");
  await look("homework-results");
  await player.press("李小明");
  await look("homework-pupil");
}

async function online({ player, friend, look, visit, pages }) {
  await visit("lobby", "/online", "Quick match");
  await visit("friend", "/online/friend");
  pages.invitation = await invite(player);
  await look("invitation");
  await player.press("Share");
  await look("copy");
  await player.press("Close");
  await friend.page.goto(pages.invitation);
  await friend.press("Play in the browser");
  const players = await seated(player, friend);
  await playOut(players, BLACK_FIVE);
  await player.see("Rematch");
  await look("online-result");
  await player.press("More");
  await look("online-menu");
  await player.press("Say");
  await look("phrases");
  await player.press("Good game");
  await player.press("Add friend");
  await friend.see("wants to be your friend");
  await friend.press("Add friend");
  await friend.see("are now friends");
  await visit("profile", "/online/profile", "1 counted game");
  await visit("leaderboard", "/online/leaderboard", "1662");
  await visit("account", "/online/account", "Delete account");
  await visit("server", "/online/server");
  await visit("your-games", "/online/games", "Opponent");
  await player.use(player.page.locator(".row-name"));
  await player.press("Share link");
  pages.replay = await player.sharedLink();
}

/** It needs the friendship that the stage before made. */
async function slowGames({ player, friend, look, visit }) {
  await player.go("/online/friends/add");
  await player.page.locator(".banner b", { hasText: "-" }).waitFor();
  await look("add-friend");
  await visit("friends", "/online/friends", "Score");
  await player.use(player.page.locator(".row-name"));
  await player.see("1 counted game");
  await look("friend-profile");
  await player.press("Slow game");
  await player.see("You have challenged");
  await look("challenge-sent");
  await player.press("Withdraw");

  await player.goHome();
  for (let game = 0; game < 2; game++) {
    await friend.go("/online/friends");
    await friend.page.getByText("Slow", { exact: true }).dispatchEvent("click");
    await player.see("challenges you");
    if (game === 0) await look("challenge");
    const before = new URL(player.page.url()).hash;
    await player.press("Accept");
    // The challenger may be busy, and so is not taken to a slow game's board.
    await player.page.waitForURL(({ hash }) => hash !== before && /slow\/\d+/.test(hash));
    await friend.go(new URL(player.page.url()).hash);
    const [black, white] = await seated(player, friend);
    await playOut([black, white], black === player ? "h8 h9" : "h8 h9 i9");
    await player.see("Your turn");
  }
  await look("slow-game");
  await player.press("Try moves");
  await (await player.point("g7,")).dispatchEvent("click");
  await look("slow-trying");
  await visit("your-move", "/", "Your move");
  await visit("slow-games", "/online/slow", "Your move");
  await visit("watch", "/online/watch", "No game to watch");
}

async function events({ player, look, visit, pages }) {
  await visit("event-new", "/events/new", "The event’s name");
  const desk = await createEvent(player, "校際五子棋賽 Spring Cup");
  await addPlayers(player, PUPILS, () => look("event-checking"));
  await player.press("Pair round 1");
  await player.see("Start round 1");
  await look("event-draft");
  await player.press("Start round 1", "Start", "1–0");
  await player.see("2 results to come");
  await look("event-round");
  await visit("event-board", `${desk}/board/1/2`);
  await visit("event-player", `${desk}/player/1`);
  await visit("event-adding", `${desk}/add`);
  await visit("event-settings", `${desk}/settings`);
  await visit("event-papers", `${desk}/papers`);
  await player.press("Send its link");
  const event = await player.sharedLink();
  Object.assign(pages, { event, table: `${event}/table`, slips: `${event}/slips` });
  await visit("events", "/events", "Spring Cup");
}

async function devices({ player, look, visit, pages }) {
  await player.go("/study");
  await player.paste(TREE);
  await player.point("h8,");
  await visit("backup", "/backup", "A browser may clear");
  await visit("join-account", "/online/devices/join", "recovery code works");
  await visit("sync-off", "/online/devices", "Sync my progress");
  await player.press("Add a device");
  await look("sync-question");
  await player.press("Turn on");
  const code = await player.page.locator("[data-kind=Code] b").innerText();
  pages.device = `${pages.home}/device/${code}`;
  await look("add-device");
  await visit("sync-on", "/online/devices", "Up to date");
}

async function serverPages({ player, look, pages }) {
  for (const [name, url] of Object.entries(pages)) {
    await player.page.goto(url);
    await look(`server-${name}`);
  }
}

const STAGES = [
  tabs,
  games,
  procedures,
  faceToFace,
  coaching,
  studies,
  homework,
  online,
  slowGames,
  events,
  devices,
  serverPages,
];

/** GOMOKU_STAGES may name some of the stages, to go through only those. */
export async function tour(player, friend, server, look) {
  const visit = async (name, route, words) => {
    await player.go(route);
    if (words) await player.see(words);
    await look(name);
  };
  const pages = { home: server.url, privacy: `${server.url}/privacy`, delete: `${server.url}/delete` };
  await player.page.goto(`${server.url}/play/`);
  const wanted = process.env.GOMOKU_STAGES?.split(",");
  for (const stage of STAGES.filter(({ name }) => wanted?.includes(name) ?? true)) {
    await stage({ player, friend, look, visit, pages });
  }
}
