// The page's own words. Hints, verdicts and errors come worded from the server.
// A language model wrote the Japanese, and no native speaker has checked it.

import { keep, recall } from './store.js';

/** Each is English, then Japanese. {0} and so on stand for arguments. */
const words = {
  name: ['Sudoku', 'ナンプレ'],
  otherLanguage: ['日本語', 'English'],
  theme: ['Light or dark', 'ライト／ダークの切り替え'],
  close: ['Close', '閉じる'],
  working: ['Working…', '計算中…'],
  unreachable: ['The server does not answer. Is "sudoku serve" still running?', 'サーバーに接続できません。「sudoku serve」が動いているか確認してください。'],
  notSaved: ['This browser could not save your progress.', 'このブラウザーでは途中経過を保存できませんでした。'],

  grid: ['Sudoku grid', '盤面'],
  cellAt: ['Row {0}, column {1}', '{0}行目 {1}列目'],
  empty: ['empty', '空きマス'],
  givenOf: ['{0}, given', '{0}（最初からある数字）'],
  marksOf: ['marks {0}', 'メモ {0}'],
  clash: ['clashes', 'ルール違反'],
  mistake: ['mistake', '間違い'],
  area: ['look here', '注目するマス'],
  place: ['the digit can go here', 'この数字が入りうるマス'],
  differs: ['differs between solutions', '解によって異なるマス'],
  suspect: ['check this cell', '確認が必要なマス'],
  zoom: ['Zoom', '拡大'],

  digits: ['Digits', '数字'],
  mode: ['What a digit does', '数字キーの動作'],
  digit: ['Digit', '数字'],
  pencil: ['Pencil', 'メモ'],
  where: ['Where?', '入る場所'],
  erase: ['Erase', '消す'],
  undo: ['Undo', '元に戻す'],
  redo: ['Redo', 'やり直す'],
  autoCandidates: ['Show all candidates', '候補を自動で表示'],
  keys: [
    'Arrows move. Shift and a digit makes a pencil mark, Space changes the mode, Ctrl+Z undoes and ? gives a hint.',
    '矢印キーで移動、Shift+数字でメモ、スペースでモード切り替え、Ctrl+Zで元に戻す、?でヒント。',
  ],
  typeGivens: ['Type the givens. 0 or Space skips a cell.', '最初からある数字を入力してください。0かスペースで次のマスへ進みます。'],
  begin: ['Start playing', 'この問題で始める'],
  mend: ['Edit the givens', '問題の数字を直す'],
  browse: ['Browse solutions', '解を見比べる'],

  hint: ['Hint', 'ヒント'],
  showTechnique: ['Which technique?', '使う解法は？'],
  showStep: ['Show me', '答えと理由を見る'],
  apply: ['Fill it in', '盤面に入れる'],
  anyMistake: ['Any mistakes?', '間違いはある？'],
  noMistake: ['No mistakes so far.', 'ここまで間違いはありません。'],
  someMistake: ['Yes, something is wrong.', 'どこかに間違いがあります。'],
  showWhere: ['Show where', '場所を見る'],
  finished: ['Solved. Well done!', '完成です。おめでとうございます！'],
  explain: ['Explain every step', '解き方を順に見る'],
  stepOf: ['Step {0} of {1}', '{0}手目（全{1}手）'],
  back: ['Back', '前へ'],
  next: ['Next', '次へ'],
  solve: ['Show the solution', '答えを見る'],
  onlySolution: ['This is the solution. Your own work comes back when you close this.', 'これが答えです。閉じると元の盤面に戻ります。'],
  solutionOf: ['Solution {0} of {1}', '解 {0}／{1}'],
  differences: ['The boxed cells differ between solutions.', '枠の付いたマスは、解によって数字が異なります。'],
  noSolution: ['There is no solution.', '解はありません。'],
  pdf: ['Download a PDF', 'PDFを保存'],
  share: ['Share a link', 'リンクで共有'],
  linkIs: ['This link holds the puzzle, but not your progress.', 'このリンクには問題だけが入っています（途中経過は含みません）。'],
  copy: ['Copy', 'コピー'],
  copied: ['Copied', 'コピーしました'],
  restart: ['Start over', '最初から解き直す'],

  watch: ['Watch a search', '探索の様子を見る'],
  method: ['Method', '探索法'],
  exhaustive: ['Exhaustive', '総当たり'],
  exhaustiveIs: ['Fills every blank, and only then tests.', 'すべての空きマスを埋めてから、正しいか調べます。'],
  backtrack: ['Backtracking', 'バックトラック'],
  backtrackIs: ['Goes in reading order, trying only digits that do not clash.', '左上から順に、重複しない数字だけを試します。'],
  fewest: ['Fewest candidates', '候補の少ない順'],
  fewestIs: ['Always takes the cell with the fewest candidates.', '毎回、候補が最も少ないマスを選びます。'],
  static: ['Fixed order', '固定順'],
  staticIs: ['Fixes an order first: next comes the cell with the most known peers.', '数字の決まったマスを多く見ている順に、最初に順番を決めます。'],
  singles: ['Hidden singles', '隠れたシングル'],
  singlesIs: ['Places hidden singles, then tries the first blank.', '隠れたシングルを埋めてから、最初の空きマスで仮置きします。'],
  best: ['Best', '最速'],
  bestIs: ['The real solver. It works on all cells at once, so only its answer and its guesses are shown.', '実際のソルバーです。全マスを同時に処理するため、答えと仮置きの回数だけを表示します。'],
  counters: ['Placements {0} · Guesses {1} · Depth {2}', '配置 {0}・仮置き {1}・深さ {2}'],
  pause: ['Pause', '一時停止'],
  resume: ['Resume', '再開'],
  again: ['Again', 'もう一度'],
  speed: ['Speed', '速さ'],
  solved: ['It found a solution.', '解が見つかりました。'],
  gaveUp: ['It gave up here.', 'ここで打ち切りました。'],

  newPuzzle: ['New puzzle', '新しい問題'],
  level: ['Level', '難易度'],
  easy: ['Easy', '初級'],
  medium: ['Medium', '中級'],
  hard: ['Hard', '上級'],
  expert: ['Expert', '難問'],
  extreme: ['Extreme', '超難問'],
  anyLevel: ['Any', '指定なし'],
  size: ['Size', 'サイズ'],
  rules: ['Extra rules', '追加ルール'],
  diagonal: ['Diagonal', '対角線'],
  windoku: ['Windoku', 'ウィンドク'],
  disjoint: ['Disjoint groups', '同位置グループ'],
  antiKnight: ['Anti-knight', 'アンチナイト'],
  antiKing: ['Anti-king', 'アンチキング'],
  nonConsecutive: ['Non-consecutive', '連番禁止'],
  generate: ['Make a puzzle', '問題を作る'],
  typeIn: ['Type one in', '自分で入力する'],
  bookSize: ['Puzzles', '問題数'],
  book: ['Download a book', '問題集をPDFで保存'],
  pasteHere: ['Or paste a puzzle or a link, in any format', '問題やリンクを貼り付けることもできます（形式は自動判別）'],
  open: ['Open', '開く'],
  openFile: ['Open a file…', 'ファイルを開く…'],
  encoding: ['The file’s encoding', 'ファイルの文字コード'],
  detect: ['Automatic', '自動'],
  draft: ['draft', '入力中の問題'],
  recent: ['Carry on with', '続きから'],
};

/** @typedef {keyof typeof words} Word */

let japanese = (recall('sudoku.lang') ?? navigator.language).startsWith('ja');

export function language() {
  return japanese ? 'ja' : 'en';
}

/**
 * @param {Word} key
 * @param {...(string | number)} args
 */
export function word(key, ...args) {
  return words[key][Number(japanese)].replace(/\{(\d)\}/g, (_, i) => String(args[i]));
}

export function translatePage() {
  document.documentElement.lang = language();
  document.title = word('name');
  for (const element of document.querySelectorAll('[data-word], [data-label]')) {
    const { word: text, label } = /** @type {HTMLElement} */ (element).dataset;
    if (text) element.textContent = word(/** @type {Word} */ (text));
    if (label) element.ariaLabel = word(/** @type {Word} */ (label));
  }
}

export function switchLanguage() {
  japanese = !japanese;
  keep('sudoku.lang', language());
  translatePage();
}
