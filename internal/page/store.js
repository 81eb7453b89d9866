// What the browser keeps. docs/web.md gives the format, which must always open.

/**
 * @typedef {object} SavedGame
 * @property {import('./server.js').PuzzleDocument} puzzle
 * @property {number[]} entries
 * @property {number[][]} marks
 * @property {string} saved when, in ISO 8601
 * @property {number} [id] tells apart games of the same puzzle
 * @property {boolean} [setting] the entries are a puzzle being typed in
 */

const gamesKey = 'sudoku.games';
const version = 1;
const maxGames = 20;

/**
 * Storage may be switched off or full; the page then works without it.
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function keep(key, value) {
  try {
    localStorage.setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

/** @param {SavedGame} game */
function isWhole({ puzzle, entries, marks }) {
  return Boolean(puzzle) && Array.isArray(entries) && marks.every(Array.isArray);
}

/** @returns {SavedGame[]} the latest first */
export function savedGames() {
  const text = recall(gamesKey);
  if (text === null) return [];
  try {
    const stored = JSON.parse(text);
    if (stored.version === version && stored.games.every(isWhole)) return stored.games;
  } catch {
    // It is set aside below, as is one from a later version.
  }
  keep(`${gamesKey}.unread`, text);
  return [];
}

/**
 * @param {SavedGame} game
 * @param {import('./server.js').PuzzleDocument} puzzle
 */
export function isGameOf(game, puzzle) {
  return JSON.stringify(game.puzzle) === JSON.stringify(puzzle);
}

/**
 * @param {SavedGame} game
 * @returns {boolean} whether it was kept
 */
export function saveGame(game) {
  // A puzzle that was only looked at must not push out one with work in it.
  const others = savedGames().filter((other) => hasWork(other) && !(other.id === game.id && isGameOf(other, game.puzzle)));
  return keep(gamesKey, JSON.stringify({ version, games: [game, ...others.slice(0, maxGames - Number(hasWork(game)))] }));
}

/** @param {import('./server.js').Position} position */
export function hasWork({ entries, marks }) {
  return entries.some(Boolean) || marks.some((digits) => digits.length > 0);
}
