// The server's drawing, with a grid of cells over it for digits, marks and focus.

import { byId, make } from './dom.js';
import { word } from './words.js';

/** @import { Puzzle } from './server.js' */

/**
 * @typedef {object} View What the cells show.
 * @property {number[]} entries
 * @property {number[][]} [marks]
 * @property {Partial<Record<Flag, number[]>>} [flags] the cells that have each
 * @property {number} [digit] the one whose places are flagged
 * @property {string} [svg] a drawing that has the digits too, in place of the puzzle's own
 *
 * @typedef {'clash' | 'mistake' | 'area' | 'place' | 'differs' | 'suspect'} Flag
 */

const board = byId('board');
const drawing = byId('drawing');
const grid = byId('cells');

/** @type {Puzzle} */
let puzzle;
/** @type {HTMLElement[]} */
let cells = [];
/** @type {string[]} what each cell shows, so that only changes are drawn */
let shown = [];
/** @type {View} */
let view;
let drawn = '';
let current = 0;

export function selected() {
  return current;
}

/** @param {Puzzle} next */
export function setPuzzle(next) {
  puzzle = next;
  const { size } = puzzle;
  board.style.setProperty('--size', String(size));
  board.style.setProperty('--figures', String(puzzle.symbols[size - 1].length));

  cells = puzzle.givens.map((_, cell) => {
    const element = Object.assign(make('div'), { role: 'gridcell', tabIndex: -1 });
    element.addEventListener('focus', () => select(cell));
    return element;
  });
  grid.replaceChildren(...puzzle.symbols.map((_, row) => {
    const element = Object.assign(make('div'), { role: 'row' });
    element.append(...cells.slice(row * size, (row + 1) * size));
    return element;
  }));
  byId('rulers').replaceChildren(...['columns', 'rows'].map((name) => {
    const ruler = make('div', '', name);
    ruler.append(...puzzle.symbols.map((_, i) => make('span', String(i + 1))));
    return ruler;
  }));
  shown = [];
  current = Math.max(puzzle.givens.indexOf(0), 0);
  cells[current].tabIndex = 0;
}

/** @param {number} cell */
function select(cell) {
  cells[current].tabIndex = -1;
  current = cell;
  cells[current].tabIndex = 0;
  show(view);
}

export function focus() {
  cells[current].focus({ preventScroll: true });
}

/**
 * @param {number} down
 * @param {number} right
 */
export function move(down, right) {
  const { size } = puzzle;
  const row = (Math.floor(current / size) + down + size) % size;
  cells[row * size + ((current + right + size) % size)].focus();
}

export function advance(by = 1) {
  cells[(current + by + cells.length) % cells.length].focus();
}

/**
 * Tells the style sheet where the drawing has its cells and their marks.
 * @param {string} svg
 */
function showDrawing(svg) {
  const root = new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement;
  for (const [attribute, prefix] of [['viewBox', 'view'], ['data-slots', 'slots']]) {
    root.getAttribute(attribute)?.split(' ').forEach((value, i) => {
      board.style.setProperty(`--${prefix}-${['left', 'top', 'width', 'height', 'columns', 'rows'][i]}`, value);
    });
  }
  drawing.replaceChildren(root);
}

/** @param {View} next */
export function show(next) {
  view = next;
  const svg = view.svg ?? puzzle.svg;
  if (svg !== drawn) {
    showDrawing(svg);
    drawn = svg;
  }
  board.classList.toggle('drawn', view.svg !== undefined);

  const flags = cells.map(() => /** @type {Flag[]} */ ([]));
  for (const [flag, flagged] of Object.entries(view.flags ?? {})) {
    for (const cell of flagged) flags[cell].push(/** @type {Flag} */ (flag));
  }
  const valueAt = (/** @type {number} */ cell) => puzzle.givens[cell] || view.entries[cell];
  const twin = view.digit ?? valueAt(current);
  cells.forEach((_, cell) => {
    const marks = valueAt(cell) ? [] : view.marks?.[cell] ?? [];
    const isTwin = twin > 0 && valueAt(cell) === twin;
    const state = JSON.stringify([view.entries[cell], marks, flags[cell], isTwin, cell === current, view.digit, word('name')]);
    if (state === shown[cell]) return;
    shown[cell] = state;
    drawCell(cell, marks, flags[cell]);
    cells[cell].classList.toggle('twin', isTwin);
  });
}

/**
 * @param {number} cell
 * @param {number[]} marks
 * @param {Flag[]} flags
 */
function drawCell(cell, marks, flags) {
  const element = cells[cell];
  const symbol = (/** @type {number} */ digit) => puzzle.symbols[digit - 1];
  const given = puzzle.givens[cell];
  const entry = given ? 0 : view.entries[cell];

  element.className = flags.join(' ');
  element.ariaSelected = String(cell === current);
  element.ariaReadOnly = String(given > 0);
  element.replaceChildren();
  if (entry) {
    element.append(make('span', symbol(entry), 'entry'));
  } else if (view.digit && flags.includes('place')) {
    element.append(make('span', symbol(view.digit), 'offer'));
  } else if (marks.length > 0) {
    const pencil = make('span', '', 'marks');
    pencil.append(...puzzle.symbols.map((text, i) => make('span', marks.includes(i + 1) ? text : '')));
    element.append(pencil);
  }

  let content = marks.length > 0 ? word('marksOf', marks.map(symbol).join(' ')) : word('empty');
  if (given || entry) content = given ? word('givenOf', symbol(given)) : symbol(entry);
  const place = word('cellAt', Math.floor(cell / puzzle.size) + 1, (cell % puzzle.size) + 1);
  element.ariaLabel = [place, content, ...flags.map((flag) => word(flag))].join(', ');
}
