// Records, lists and events that several tests use.

export const PUPILS = `姓名\t學校
陳大文\t培正中學
李小明\t喇沙書院

陳大文\t喇沙書院
Emily Cheung\tDiocesan Girls’ School
黃嘉欣\t培正中學
<b>Sam</b>\tKing’s College
Grace Ho\tDiocesan Girls’ School`;

export const CLUB = `Black: 陳大文 White: Emily Cheung
Event: Spring Cup
h8 h9 i8 g8 j8 k8 i7 i9 g9 j9 1-0

h8 i9 h8

h8 i9 j8 a1 i8 a3 0-1

h8 h7 1-0`;

export const TREE = "(;GM[4]SZ[15]GN[Opening];B[hh];W[ig]C[Solid](;B[jf];W[gg](;B[gi];W[hg])(;B[hg]))(;B[ii];W[gi]))";

/** As a route writes it. The player has White, and lets an open three stand. */
export const LOST_GAME = "exact-five/level-1/white/moves-h8-h9-i8-g9-j8-a1-k8-g8-l8";

/** A list of this many pupils with their schools. */
export function roster(count) {
  const schools = ["Diocesan Girls’ School", "培正中學", "King’s College", "喇沙書院"];
  const lines = Array.from({ length: count }, (_, index) => `Pupil Cheung ${index + 1}\t${schools[index % 4]}`);
  return ["Name\tSchool", ...lines].join("\n");
}

/** From the page for a new event. Gives the route of its desk. */
export async function createEvent(player, name) {
  await player.enter("The event’s name", name);
  await player.untilRoute(/^#\/events\/\d+$/);
  return new URL(player.page.url()).hash.slice(1);
}

/** From the desk. `whileChecking` is called when the list is shown as it was read. */
export async function addPlayers(player, list, whileChecking = async () => {}) {
  await player.press("Add players");
  await player.page.getByLabel("Names and schools").fill(list);
  await player.press("Check the list");
  await player.see(/Add \d+ players/);
  await whileChecking();
  await player.press("Add \\d+ players");
}
