// The keypad and the keyboard.

import * as board from './board.js';
import { button, byId, onClick } from './dom.js';
import * as help from './help.js';
import * as panel from './panel.js';

/** @import { Game } from './game.js' */

const modes = /** @type {const} */ (['digit', 'pencil', 'where']);

/** @type {typeof modes[number]} */
let mode = 'digit';
/** @type {number | undefined} */
let sought;

/** @type {Game} */
let game;
/** @type {{marksAt: (cell: number) => number[], redraw: () => void}} */
let page;

/** The digit whose places the player asked to see. */
export function soughtDigit() {
  return sought;
}

/** @param {typeof modes[number]} next */
function setMode(next) {
  mode = next;
  sought = undefined;
  for (const name of modes) byId(`mode-${name}`).ariaPressed = String(name === mode);
}

/** @param {Game} next */
export function setGame(next) {
  game = next;
  setMode('digit');
  const { symbols, size } = game.puzzle;
  const keypad = byId('keypad');
  keypad.style.setProperty('--keys', String(Math.ceil(size / Math.ceil(size / 9))));
  keypad.replaceChildren(...symbols.map((symbol, i) => button(symbol, () => press(i + 1, mode))));
}

/**
 * @param {number} digit
 * @param {typeof modes[number]} how
 */
function press(digit, how) {
  const cell = board.selected();
  if (how === 'where') {
    sought = sought === digit ? undefined : digit;
    panel.close();
    page.redraw();
  } else if (how === 'pencil' && !game.setting) {
    game.toggleMark(cell, digit, page.marksAt(cell));
  } else {
    game.enter(cell, digit);
  }
}

/** The key before, which may be the first figure of a number. */
let last = { text: '', cell: -1, at: 0, position: {} };

/**
 * @param {string} key
 * @param {typeof modes[number]} how
 * @returns {boolean} whether it was a symbol
 */
function type(key, how) {
  const { symbols } = game.puzzle;
  const cell = board.selected();
  const joined = last.cell === cell && Date.now() - last.at < 1000 && symbols.includes(last.text + key);
  const text = joined ? last.text + key : key;
  const digit = symbols.findIndex((symbol) => symbol.toUpperCase() === text.toUpperCase()) + 1;
  if (!digit) return false;
  if (joined && last.position !== game.position) game.undo();
  last = { text, cell, at: Date.now(), position: game.position };
  press(digit, how);
  if (game.setting && symbols.every((symbol) => symbol.length === 1)) board.advance();
  return true;
}

/** @type {Record<string, () => void>} */
const gridKeys = {
  ArrowUp: () => board.move(-1, 0),
  ArrowDown: () => board.move(1, 0),
  ArrowLeft: () => board.move(0, -1),
  ArrowRight: () => board.move(0, 1),
  Backspace: () => {
    // Typing a given moves on, so the one to take back is behind.
    if (game.setting && !game.position.entries[board.selected()]) board.advance(-1);
    game.erase(board.selected());
  },
  Delete: () => game.erase(board.selected()),
  '?': () => game.setting || help.showHint(game),
};

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key did something
 */
function handle(event) {
  const { target } = event;
  const isField = target instanceof HTMLElement && target.matches('input:not([type=checkbox]), select, textarea');
  if (!game || isField || event.altKey || document.querySelector('dialog[open]')) return false;
  // The physical key works whatever Shift or a Japanese input method makes of it.
  const figure = /^Digit(\d)$/.exec(event.code)?.[1];
  const key = event.key === '?' ? '?' : figure ?? event.key.normalize('NFKC');
  if (event.ctrlKey || event.metaKey) {
    if (!/^[zy]$/i.test(key)) return false;
    if (/y/i.test(key) || event.shiftKey) game.redo();
    else game.undo();
    return true;
  }
  if (type(key, event.shiftKey && mode === 'digit' && key !== event.key ? 'pencil' : mode)) return true;

  const onButton = target instanceof HTMLButtonElement || target instanceof HTMLInputElement;
  if (key === 'Escape') {
    panel.close();
  } else if (key in gridKeys) {
    gridKeys[key]();
  } else if (game.setting && (key === '0' || key === '.' || (key === ' ' && !onButton))) {
    game.erase(board.selected());
    board.advance();
  } else if (key === ' ' && !onButton) {
    setMode(modes[(modes.indexOf(mode) + 1) % modes.length]);
    page.redraw();
  } else {
    return false;
  }
  return true;
}

/** @param {typeof page} to */
export function connect(to) {
  page = to;
  document.addEventListener('keydown', (event) => {
    if (handle(event)) event.preventDefault();
  });
  for (const name of modes) {
    onClick(`mode-${name}`, () => {
      setMode(name);
      page.redraw();
    });
  }
  onClick('erase', () => game.erase(board.selected()));
  onClick('undo', () => game.undo());
  onClick('redo', () => game.redo());
}
