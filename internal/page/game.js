// A puzzle and the player's work on it, with undo.

/** @import { Position, Puzzle } from './server.js' */

export class Game {
  /** @type {Position[]} */
  #past = [];
  /** @type {Position[]} */
  #future = [];

  /**
   * @param {Puzzle} puzzle
   * @param {Position & {id?: number}} start
   * @param {boolean} setting whether the entries will become the givens
   * @param {() => void} changed
   */
  constructor(puzzle, { entries, marks, id }, setting, changed) {
    this.id = id;
    this.puzzle = puzzle;
    this.position = { entries, marks };
    this.setting = setting;
    this.changed = changed;
  }

  /** What the server needs to know about this game. */
  get request() {
    return { puzzle: this.puzzle.document, ...this.position };
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {Position} position */
  moveTo(position) {
    if (JSON.stringify(position) === JSON.stringify(this.position)) return;
    this.#past.push(this.position);
    this.#future = [];
    this.position = position;
    this.changed();
  }

  /**
   * Writes a digit, or takes it out if it is there. The cell's marks wait under it.
   * @param {number} cell
   * @param {number} digit
   */
  enter(cell, digit) {
    const { entries, marks } = this.position;
    if (!this.puzzle.givens[cell]) this.moveTo({ entries: entries.with(cell, entries[cell] === digit ? 0 : digit), marks });
  }

  /**
   * @param {number} cell
   * @param {number} digit
   * @param {number[]} shown the marks that the player sees there
   */
  toggleMark(cell, digit, shown) {
    const { entries, marks } = this.position;
    const toggled = shown.includes(digit) ? shown.filter((other) => other !== digit) : [...shown, digit].sort((a, b) => a - b);
    if (!this.puzzle.givens[cell] && !entries[cell]) this.moveTo({ entries, marks: marks.with(cell, toggled) });
  }

  /** @param {number} cell */
  erase(cell) {
    const { entries, marks } = this.position;
    this.moveTo(entries[cell] ? { entries: entries.with(cell, 0), marks } : { entries, marks: marks.with(cell, []) });
  }

  restart() {
    this.moveTo({ entries: this.puzzle.givens.map(() => 0), marks: this.puzzle.givens.map(() => []) });
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Position[]} from
   * @param {Position[]} to
   */
  #travel(from, to) {
    const position = from.pop();
    if (!position) return;
    to.push(this.position);
    this.position = position;
    this.changed();
  }
}
