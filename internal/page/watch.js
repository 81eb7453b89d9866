// Replays a search method's moves on the board.

import { button, make } from './dom.js';
import * as panel from './panel.js';
import { ask } from './server.js';
import { word } from './words.js';

/** @import { Game } from './game.js' */
/** @import { Replay } from './server.js' */

const methods = /** @type {const} */ (['exhaustive', 'backtrack', 'fewest', 'static', 'singles', 'best']);

const speed = Object.assign(make('input'), { type: 'range', min: '0', max: '4', step: 'any', value: '1.4' });

/** The slider is in powers of ten. */
function movesPerSecond() {
  return 10 ** Number(speed.value);
}

/**
 * @param {string} text
 * @param {HTMLElement} control
 */
function labelled(text, control) {
  const label = make('label', text, 'inline');
  label.append(control);
  return label;
}

/**
 * @param {Game} game
 * @param {typeof methods[number]} [method]
 */
export function watch(game, method = 'backtrack') {
  const choice = make('select');
  choice.append(...methods.map((name) => new Option(word(name), name, false, name === method)));
  choice.addEventListener('change', () => watch(game, methods[choice.selectedIndex]));
  const chooser = labelled(word('method'), choice);

  panel.work(async (signal) => {
    const wasChoosing = document.activeElement instanceof HTMLSelectElement;
    /** @type {Replay & {refusal?: string}} */
    const replay = await ask('replay', { ...game.request, method }, signal);
    if (replay.refusal) {
      panel.say([chooser, replay.refusal]);
    } else {
      play(game, replay, [chooser, word(`${method}Is`)], () => watch(game, method), signal);
    }
    if (wasChoosing) choice.focus();
  });
}

/**
 * @param {Game} game
 * @param {Replay} replay
 * @param {(string | HTMLElement)[]} heading
 * @param {() => void} again
 * @param {AbortSignal} signal
 */
function play(game, replay, heading, again, signal) {
  const entries = game.puzzle.givens.map(() => 0);
  const counters = Object.assign(make('p', '', 'counters'), { ariaLive: 'off' });
  const result = make('p');
  let done = 0;
  let due = 0;
  let placements = 0;
  let paused = false;
  let then = performance.now();

  const pause = button(word('pause'), () => {
    if (done === replay.moves.length) return again();
    paused = !paused;
    pause.textContent = word(paused ? 'resume' : 'pause');
  });
  panel.say([...heading, counters, result], [pause, labelled(word('speed'), speed)], { entries, marks: [], flags: {} });

  function frame() {
    if (signal.aborted) return;
    const now = performance.now();
    if (!paused) due += (Math.min(now - then, 100) / 1000) * movesPerSecond();
    then = now;
    for (; done < Math.min(due, replay.moves.length); done++) {
      const [cell, digit] = replay.moves[done];
      entries[cell] = digit;
      if (digit) placements++;
    }
    const [cell, , guesses = 0, depth = 0] = replay.moves[done - 1] ?? [];
    counters.textContent = word('counters', placements.toLocaleString(), guesses.toLocaleString(), depth);
    panel.setBoard({ entries, marks: [], flags: { area: cell === undefined ? [] : [cell] } });
    if (done < replay.moves.length) {
      requestAnimationFrame(frame);
    } else {
      result.textContent = word(/** @type {const} */ ({ 'solved': 'solved', 'none': 'noSolution', 'gave-up': 'gaveUp' })[replay.result]);
      pause.textContent = word('again');
    }
  }
  frame();
}
