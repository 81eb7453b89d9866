// Holds the game, and joins the parts of the page.

import * as board from './board.js';
import * as chooser from './chooser.js';
import { button, byId, download, make, onClick } from './dom.js';
import { Game } from './game.js';
import * as help from './help.js';
import * as input from './input.js';
import * as panel from './panel.js';
import { ask, askForPDF, Lane } from './server.js';
import { hasWork, isGameOf, keep, recall, savedGames, saveGame } from './store.js';
import { watch } from './watch.js';
import { switchLanguage, translatePage, word } from './words.js';

/** @import { Puzzle, Survey, Verdict } from './server.js' */

const auto = /** @type {HTMLInputElement} */ (byId('auto'));
const verdictLine = byId('verdict');
const surveying = new Lane((message) => panel.say([message]));
const judging = new Lane((message) => {
  verdictLine.textContent = message;
});

/** @type {Game} */
let game;
/** @type {Survey} the server's view of the position; it may lag a move behind */
let survey;

/** @param {number} cell */
function marksAt(cell) {
  return (auto.checked && !game.setting ? survey.candidates : game.position.marks)[cell] ?? [];
}

function redraw() {
  if (!game) return;
  const digit = input.soughtDigit();
  const { entries } = game.position;
  const place = survey.candidates.flatMap((digits, cell) => (digit && digits.includes(digit) ? [cell] : []));
  board.show({
    entries, marks: entries.map((_, cell) => marksAt(cell)), flags: { clash: survey.clashes, place },
    digit: panel.boardOverride() ? undefined : digit, ...panel.boardOverride(),
  });
  byId('undo').ariaDisabled = String(!game.canUndo);
  byId('redo').ariaDisabled = String(!game.canRedo);
}

function changed() {
  panel.close();
  redraw();
  const { puzzle, position, setting } = game;
  if (!saveGame({ puzzle: puzzle.document, ...position, saved: new Date().toISOString(), ...(setting && { setting }) })) {
    verdictLine.textContent = word('notSaved');
  }
  surveying.run(async (signal) => {
    survey = await ask('survey', game.request, signal);
    redraw();
    if (survey.finished && !setting) panel.say([word('finished')]);
  });
}

/** Says at once how many solutions there are, and then the rating, which can be slow. */
function judge() {
  byId('title').textContent = game.puzzle.title;
  byId('notes').replaceChildren(...game.puzzle.notes.map((note) => make('p', note)));
  verdictLine.textContent = word(game.setting ? 'typeGivens' : 'working');
  if (game.setting) return judging.cancel();
  judging.run(async (signal) => {
    /** @type {Verdict} */
    const verdict = await ask('verdict', game.request, signal);
    verdictLine.textContent = verdict.headline;
    if (verdict.status !== 'ok') {
      const mend = button(word('mend'), () => editGivens(game.puzzle));
      const browse = verdict.status === 'multiple' ? [button(word('browse'), () => help.showSolutions(game))] : [];
      return panel.say(verdict.lines, [mend, ...browse], { flags: { suspect: verdict.cells } });
    }
    /** @type {{text: string}} */
    const rating = await ask('rating', game.request, signal);
    verdictLine.textContent = `${verdict.headline} ${rating.text}`;
  });
}

/** @type {import('./chooser.js').Opener} */
async function open(request, signal, { setting = false, saved = undefined } = {}) {
  /** @type {Puzzle} */
  const puzzle = await ask('open', request, signal);
  const earlier = saved ?? savedGames().find((other) => isGameOf(other, puzzle.document));
  setting ||= puzzle.clashes;
  game = new Game(puzzle, earlier ?? puzzle, setting, changed);
  survey = { candidates: [], clashes: [], finished: false };
  document.body.classList.toggle('setting', setting);
  byId('setting').hidden = !setting;
  byId('zoom').hidden = puzzle.size <= 9;
  setZoom(puzzle.size > 25);
  board.setPuzzle(puzzle);
  input.setGame(game);
  history.replaceState(null, '', location.pathname);
  changed();
  // A position that came with the puzzle is a move, so Undo brings the earlier work back.
  if (!saved && (setting || hasWork(puzzle))) game.moveTo({ entries: puzzle.entries, marks: puzzle.marks });
  judge();
  setTimeout(board.focus); // after the dialog has given the focus back
}

/** @param {Puzzle} puzzle */
function editGivens({ document: source, givens }) {
  chooser.open({ puzzle: { ...source, givens: givens.map(() => 0).join(' '), entries: givens.join(' ') } }, { setting: true });
}

/** @param {boolean} on */
function setZoom(on) {
  byId('zoom').ariaPressed = String(on);
  byId('scroller').classList.toggle('zoomed', on);
}

function share() {
  const link = `${location.origin}${location.pathname}#${encodeURIComponent(game.puzzle.text)}`;
  const field = Object.assign(make('input'), { value: link, readOnly: true, ariaLabel: word('share') });
  const copy = button(word('copy'), async () => {
    field.select();
    await navigator.clipboard?.writeText(link).then(() => (copy.textContent = word('copied')), () => {});
  });
  panel.close();
  panel.say([word('linkIs'), field], [copy]);
}

function start() {
  const [latest] = savedGames();
  if (location.hash.length > 1) return chooser.open({ puzzle: new URLSearchParams(`p=${location.hash.slice(1)}`).get('p') });
  return latest ? chooser.resume(latest) : chooser.generate();
}

function connect() {
  panel.connect(redraw);
  input.connect({ marksAt, redraw });
  chooser.connect(open);
  addEventListener('hashchange', start);

  onClick('begin', () => chooser.open({ puzzle: { ...game.puzzle.document, givens: game.position.entries.join(' ') } }));
  onClick('hint', () => help.showHint(game));
  onClick('mistakes', () => help.findMistakes(game));
  onClick('explain', () => help.explain(game));
  onClick('solve', () => help.showSolutions(game));
  onClick('watch', () => watch(game));
  onClick('share', share);
  onClick('restart', () => game.restart());
  onClick('zoom', () => setZoom(byId('zoom').ariaPressed !== 'true'));
  onClick('pdf', () => panel.work(async (signal) => {
    download(await askForPDF({ puzzle: game.puzzle.document }, signal), 'sudoku.pdf');
    panel.close();
  }));

  auto.checked = recall('sudoku.auto') === 'true';
  auto.addEventListener('change', () => {
    keep('sudoku.auto', String(auto.checked));
    redraw();
  });
  const { dataset } = document.documentElement;
  dataset.theme = recall('sudoku.theme') ?? '';
  onClick('theme', () => {
    const dark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    keep('sudoku.theme', (dataset.theme = dark ? 'light' : 'dark'));
  });
  onClick('language', () => {
    switchLanguage();
    if (!game) return;
    panel.close();
    redraw();
    judging.run(async (signal) => {
      game.puzzle = await ask('open', { puzzle: game.puzzle.document }, signal);
      judge();
    });
  });
}

translatePage();
connect();
start();
