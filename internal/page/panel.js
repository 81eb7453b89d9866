// The panel beside the grid. Whatever is in it may take over the board, until it closes.

import * as board from './board.js';
import { byId, make, onClick } from './dom.js';
import { Lane } from './server.js';
import { word } from './words.js';

/** @import { View } from './board.js' */

const panel = byId('panel');
const text = byId('panel-text');
const controls = byId('panel-controls');
const lane = new Lane((message) => say([message]));

/** @type {Partial<View> | undefined} */
let override;
let redraw = () => {};
/** Which control last had the keyboard. */
let focused = 0;

/** @param {() => void} draw called when the panel changes what the board shows */
export function connect(draw) {
  redraw = draw;
  onClick('close', close);
}

export function isOpen() {
  return !panel.hidden;
}

export function boardOverride() {
  return override;
}

/** @param {Partial<View> | undefined} view */
export function setBoard(view) {
  override = view;
  redraw();
}

export function close() {
  lane.cancel();
  if (panel.contains(document.activeElement)) board.focus();
  panel.hidden = true;
  if (override) setBoard(undefined);
}

/**
 * @param {(string | HTMLElement)[]} lines
 * @param {HTMLElement[]} [actions]
 * @param {Partial<View>} [view]
 */
export function say(lines, actions = [], view = undefined) {
  // The keyboard stays on the same control when a step replaces them, and waits on the text while there is none.
  const active = document.activeElement;
  const hadFocus = controls.contains(active) || text.contains(active);
  if (controls.contains(active)) focused = [...controls.children].findIndex((control) => control.contains(active));
  text.replaceChildren(...lines.map((line) => (typeof line === 'string' ? make('p', line) : line)));
  controls.replaceChildren(...actions);
  panel.hidden = false;
  panel.ariaBusy = 'false';
  setBoard(view);
  if (hadFocus) (actions[focused] ?? actions.at(-1) ?? text).focus({ preventScroll: true });
}

/**
 * Runs a task that will fill the panel, and cancels the one before.
 * @param {(signal: AbortSignal) => Promise<unknown>} task
 */
export function work(task) {
  panel.ariaBusy = 'true';
  return lane.run(async (signal) => {
    const slow = setTimeout(() => {
      if (signal.aborted || panel.ariaBusy === 'false') return;
      say([word('working')]);
      panel.ariaBusy = 'true';
    }, 400);
    await task(signal).finally(() => clearTimeout(slow));
  });
}
