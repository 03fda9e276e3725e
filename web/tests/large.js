// Large inputs, generated from a fixed seed.

/** Gives a function for whole numbers below a limit. It is a xorshift generator. */
function seeded() {
  let state = 0x9e3779b9;
  return (limit) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % limit;
  };
}

/** A RenLib library of just under `size` bytes: a random tree in which, as in a solved opening, half the moves are leaves. */
export function library(size, { hasLabels = false } = {}) {
  const below = seeded();
  const bytes = Buffer.alloc(size, 0xff);
  bytes.write("RenLib\xff\x03\x00", 1, "latin1");
  let length = 20;
  const line = [];
  const isFull = () => length > size - 2000;
  function variation(hasSibling) {
    let position;
    do position = 16 * below(15) + 1 + below(15);
    while (line.includes(position));
    const isLeaf = line.length === 40 || isFull() || below(2) === 0;
    bytes[length++] = position;
    bytes[length++] = (hasSibling ? 0x80 : 0) | (isLeaf ? 0x40 : 0) | (hasLabels ? 1 : 0);
    if (hasLabels) length += bytes.write(["\0\x01a\0", "\0\x01c12\0"][below(2)], length, "latin1");
    if (isLeaf) return;
    line.push(position);
    for (let younger = below(3); younger >= 0; younger--) variation(younger > 0);
    line.pop();
  }
  while (!isFull()) variation(true);
  variation(false);
  return bytes.subarray(0, length);
}

/** Moves that start at the centre and spread from it, none of them on the board's edge. */
function moves(below, count) {
  const points = [112];
  while (points.length < count) {
    const next = points[below(points.length)] + 15 * (below(3) - 1) + below(3) - 1;
    const isInside = [next % 15, Math.floor(next / 15)].every((line) => line > 0 && line < 14);
    if (isInside && !points.includes(next)) points.push(next);
  }
  return points.map((point) => `${"abcdefghijklmno"[point % 15]}${1 + Math.floor(point / 15)}`);
}

/** Games of 40 moves among 5,000 players, in the Renju International Federation's XML. */
export function database(count) {
  const below = seeded();
  const players = Array.from({ length: 5000 }, (_, id) => `<player id="${id}" name="Player" surname="${id}"/>`);
  const games = Array.from({ length: count }, () => {
    const facts = `black="${below(5000)}" white="${below(5000)}" bresult="${below(2)}"`;
    return `<game ${facts}><move>${moves(below, 40).join(" ")}</move></game>\n`;
  });
  return Buffer.from(`<database><players>${players.join("")}</players><games>\n${games.join("")}</games></database>`);
}

/** Puts finished renju games of 24 moves into the IndexedDB of a page that has the app open. */
export function plantGames(page, count) {
  const game = JSON.stringify({
    version: 1,
    started: "2026-12-24T09:30:00Z",
    rule: "renju",
    moves: "h8 i8 g6 i7 i9 g7 h5 j9 k7 h7 f7 i4 i6 h10 e6 i10 g10 i11 f6 h6 c6 d6 e8 d9",
    resigned: "black",
    opponent: { kind: "friend" },
    near: "black",
    earlier: { near: 0, far: 0 },
  });
  return page.evaluate(
    async ([game, count]) => {
      const opening = indexedDB.open("gomoku");
      await new Promise((done) => opening.addEventListener("success", done));
      const transaction = opening.result.transaction("files", "readwrite");
      for (let id = 0; id < count; id++) transaction.objectStore("files").put(game, `${1.7e12 + id}.json`);
      await new Promise((done) => transaction.addEventListener("complete", done));
      opening.result.close();
    },
    [game, count],
  );
}
