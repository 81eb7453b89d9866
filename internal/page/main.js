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

/** @import { Findings, Puzzle, Survey, Verdict } from './server.js' */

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
/** @type {number[][]} the marks that the survey knew of */
let surveyedMarks = [];
/** Whether the move being made is another tab's, and so is saved already. */
let following = false;

/** @param {number} cell */
function marksAt(cell) {
  const own = game.position.marks[cell] ?? [];
  const isAhead = own.length > 0 && own !== surveyedMarks[cell];
  return auto.checked && !game.setting && !isAhead ? survey.candidates[cell] ?? [] : own;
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
  const { id, puzzle, position, setting } = game;
  if (!following && !saveGame({ id, puzzle: puzzle.document, ...position, saved: new Date().toISOString(), ...(setting && { setting }) })) {
    verdictLine.textContent = word('notSaved');
  }
  surveying.run(async (signal) => {
    survey = await ask('survey', game.request, signal);
    surveyedMarks = position.marks;
    redraw();
    if (survey.finished && !setting) panel.say([word('finished')]);
  });
}

/** Takes up another tab's moves, which the next move here would otherwise overwrite. */
function followOtherTabs() {
  const theirs = game && savedGames().find((other) => other.id === game.id && isGameOf(other, game.puzzle.document));
  if (!theirs) return;
  following = true;
  game.moveTo({ entries: theirs.entries, marks: theirs.marks });
  following = false;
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
    if (!verdict.unique) {
      /** @type {Findings} */
      const found = await ask('findings', game.request, signal);
      verdictLine.textContent = found.headline;
      if (panel.isOpen()) return; // the player has asked for something else meanwhile
      const mend = button(word('mend'), () => editGivens(game.puzzle));
      const browse = found.status === 'multiple' ? [button(word('browse'), () => help.showSolutions(game))] : [];
      return panel.say(found.lines, [mend, ...browse], { flags: { suspect: found.cells } });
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
  setting ||= puzzle.clashes;
  // A draft, or a position that came with the puzzle, is a game of its own, and replaces no earlier work.
  const games = savedGames().filter((other) => isGameOf(other, puzzle.document));
  const earlier = saved
    ? games.find(({ id }) => id === saved.id) ?? saved
    : games.find((other) => Boolean(other.setting) === setting &&
      (setting || hasWork(puzzle) ? JSON.stringify([other.entries, other.marks]) === JSON.stringify([puzzle.entries, puzzle.marks]) : true));
  game = new Game(puzzle, earlier ?? { ...puzzle, id: Date.now() }, setting, changed);
  survey = { candidates: [], clashes: [], finished: false };
  byId('main').inert = false;
  document.body.classList.toggle('setting', setting);
  byId('setting').hidden = !setting;
  byId('zoom').hidden = puzzle.size <= 9;
  setZoom(puzzle.size > 25);
  board.setPuzzle(puzzle);
  input.setGame(game);
  history.replaceState(null, '', location.pathname);
  changed();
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
  if (location.hash.length > 1) return chooser.open({ puzzle: new URLSearchParams(`p=${location.hash.slice(1).replaceAll('&', '%26')}`).get('p') });
  return latest ? chooser.resume(latest) : chooser.generate();
}

function connect() {
  panel.connect(redraw);
  input.connect({ marksAt, redraw });
  chooser.connect(open);
  addEventListener('hashchange', start);
  addEventListener('storage', followOtherTabs);
  addEventListener('pageshow', followOtherTabs); // a page kept for the Back button hears nothing meanwhile

  onClick('begin', () => chooser.open({ puzzle: { ...game.puzzle.document, givens: game.position.entries.join(' ') } }));
  onClick('hint', () => help.showHint(game));
  onClick('mistakes', () => help.findMistakes(game));
  onClick('explain', () => help.explain(game));
  onClick('solve', () => help.showSolutions(game));
  onClick('watch', () => watch(game));
  // On a phone these are far below the grid that they draw on.
  for (const id of ['explain', 'solve', 'watch']) onClick(id, () => scrollTo(0, 0));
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
