// The dialog that brings in a puzzle: made, typed, pasted, opened or resumed.

import { button, byId, download, onClick } from './dom.js';
import { ask, askForPDF, Lane } from './server.js';
import { hasWork, savedGames } from './store.js';
import { language, word } from './words.js';

/**
 * @typedef {{setting?: boolean, saved?: import('./store.js').SavedGame}} How
 * @typedef {(request: object, signal: AbortSignal, how?: How) => Promise<void>} Opener
 */

const dialog = /** @type {HTMLDialogElement} */ (byId('chooser'));
const makeForm = /** @type {HTMLFormElement} */ (byId('make'));
const pasteForm = /** @type {HTMLFormElement} */ (byId('paste'));
const fileInput = /** @type {HTMLInputElement} */ (byId('file'));
const status = byId('chooser-status');

const lane = new Lane((message) => {
  if (!dialog.open) show();
  status.textContent = message;
  status.className = 'failed';
  status.scrollIntoView({ block: 'nearest' });
});

/** @type {Opener} */
let opener;

/** @param {(signal: AbortSignal) => Promise<unknown>} task */
function work(task) {
  status.textContent = word('working');
  status.className = '';
  return lane.run(async (signal) => {
    await task(signal);
    dialog.close();
  });
}

/**
 * @param {object} request
 * @param {How} [how]
 */
export function open(request, how) {
  return work((signal) => opener(request, signal, how));
}

/** @param {import('./store.js').SavedGame} game */
export function resume(game) {
  return open({ puzzle: game.puzzle }, { setting: game.setting, saved: game });
}

function choices() {
  const form = new FormData(makeForm);
  return { size: Number(form.get('size')), rules: form.getAll('rules'), level: form.get('level') || undefined, n: Number(form.get('n')) };
}

/**
 * @param {number} n
 * @param {AbortSignal} signal
 * @returns {Promise<{puzzles: object[]}>}
 */
function generated(n, signal) {
  return ask('generate', { ...choices(), n }, signal);
}

export function generate() {
  return work(async (signal) => opener({ puzzle: (await generated(1, signal)).puzzles[0] }, signal));
}

/**
 * The server decodes the bytes, since it knows workbooks, gzip and the encodings.
 * @param {File} file
 */
function openFile(file) {
  const encoding = new FormData(pasteForm).get('encoding');
  const reader = new FileReader();
  reader.addEventListener('load', () => open({ puzzle: reader.result, encoding }));
  reader.readAsDataURL(file);
}

function show() {
  const games = savedGames().filter(hasWork);
  const recent = byId('recent');
  recent.hidden = games.length === 0;
  recent.lastElementChild?.replaceChildren(...games.map((game) => {
    const when = new Date(game.saved).toLocaleString(language(), { dateStyle: 'medium', timeStyle: 'short' });
    const name = game.puzzle.title ?? `${game.puzzle.size}×${game.puzzle.size}`;
    return button([name, ...(game.setting ? [word('draft')] : []), when].join(' · '), () => resume(game));
  }));
  status.textContent = '';
  dialog.showModal();
}

/** @param {Opener} to */
export function connect(to) {
  opener = to;
  onClick('new', show);
  dialog.addEventListener('close', () => lane.cancel());
  makeForm.addEventListener('submit', (event) => {
    event.preventDefault();
    generate();
  });
  // Small grids have few levels, so until one is chosen they take any.
  const [level, sizes] = makeForm.querySelectorAll('select');
  const followSize = () => (level.value = Number(sizes.value) < 9 ? '' : 'medium');
  sizes.addEventListener('change', followSize);
  level.addEventListener('change', () => sizes.removeEventListener('change', followSize));
  onClick('type', () => {
    const { size, rules } = choices();
    open({ puzzle: { size, givens: '.'.repeat(size * size) }, rules }, { setting: true });
  });
  onClick('book', () => makeForm.reportValidity() && work(async (signal) => {
    const { puzzles } = await generated(choices().n, signal);
    download(await askForPDF({ puzzle: puzzles, answers: true }, signal), 'sudoku-book.pdf');
  }));

  pasteForm.addEventListener('submit', (event) => {
    event.preventDefault();
    open({ puzzle: new FormData(pasteForm).get('text') });
  });
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (text && !dialog.open && !(event.target instanceof HTMLInputElement)) open({ puzzle: text });
  });
  onClick('browse', () => fileInput.click());
  fileInput.addEventListener('change', () => {
    if (fileInput.files?.[0]) openFile(fileInput.files[0]);
    fileInput.value = '';
  });
}
