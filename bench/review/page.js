// The viewer. Whatever comes from a game reaches the page as a text node, never as markup.
'use strict';

const GLYPHS = ['', '?!', '?', '??'], MARKS = ['', 'Inaccuracy', 'Mistake', 'Blunder'];
const GRAPH = {width: 600, height: 120, margin: 6};

// `step` counts the game's plies. `branch` counts those of the better line that replace the last
// of them, and is 0 in the game itself.
const view = {games: [], game: null, step: 0, branch: 0, flipped: false};

const byId = id => document.getElementById(id);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes))
    name === 'onclick' ? node.onclick = value : node.setAttribute(name, value);
  node.append(...children);
  return node;
}
const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS(byId('board').namespaceURI, tag), attributes, children);

// PGN is UTF-8 today, and Latin-1 by its standard, which is how the bytes stand already.
function decode(bytes) {
  try {
    return decodeURIComponent(escape(bytes));
  } catch {
    return bytes;
  }
}

function tag(game, name) {
  const value = decode(game[name]).replace(/\\(["\\])/g, '$1');
  return /^[?.\s]*$/.test(value) ? '' : value;
}

function player(game, side) {
  const rating = tag(game, side + 'Elo');
  return (tag(game, side) || side) + (rating ? ` (${rating})` : '');
}

const gameTitle = game => `${player(game, 'White')} \u2013 ${player(game, 'Black')}`;

function moveName(move, step, hasNumber) {
  const ply = view.game.firstPly + step - 1, number = Math.floor(ply / 2) + 1;
  const prefix = ply % 2 === 0 ? `${number}. ` : hasNumber ? `${number}\u2026 ` : '';
  return prefix + move.san + GLYPHS[move.mark || 0];
}

function movesSoFar() {
  const {game, step, branch} = view;
  return branch ? [...game.steps.slice(0, step), ...game.steps[step].better.slice(0, branch)]
                : game.steps.slice(0, step + 1);
}

function corner(square) {
  const file = square.charCodeAt(0) - 'a'.charCodeAt(0), rank = square[1] - 1;
  return view.flipped ? {x: 700 - 100 * file, y: 100 * rank} : {x: 100 * file, y: 700 - 100 * rank};
}

const squareShape = (square, kind) => svg('rect', {...corner(square), width: 100, height: 100, class: kind});

function* emptyBoard() {
  for (let index = 0; index < 64; index++) {
    const file = index % 8, rank = index >> 3, square = 'abcdefgh'[file] + (rank + 1);
    const [own, other] = (file + rank) % 2 ? ['light', 'dark'] : ['dark', 'light'];
    const {x, y} = corner(square), style = 'coordinate ' + other;
    yield squareShape(square, own);
    if (x === 0) yield svg('text', {x: 4, y: y + 20, class: style}, square[1]);
    if (y === 700) yield svg('text', {x: x + 85, y: 794, class: style}, square[0]);
  }
}

function* pieces(moves) {
  const board = {};
  for (const move of moves)
    for (const change of move.changes.match(/.../g) || []) board[change.slice(0, 2)] = change[2];
  for (const [square, letter] of Object.entries(board))
    if (letter !== '.')
      yield svg('use', {...corner(square), href: '#piece-' + letter.toLowerCase(),
                        class: letter < 'a' ? 'white' : 'black'});
}

function arrow(uci) {
  const from = corner(uci), to = corner(uci.slice(2));
  const length = Math.hypot(to.x - from.x, to.y - from.y), neck = length - 42;
  const degrees = Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI;
  return svg('path', {class: 'arrow', d: `M15-9H${neck}V-26L${length} 0L${neck} 26V9H15z`,
                      transform: `translate(${from.x + 50} ${from.y + 50}) rotate(${degrees})`});
}

function badge(move) {
  const {x, y} = corner(move.uci.slice(2));
  return [svg('circle', {cx: x + 79, cy: y + 21, r: 20, class: 'mark' + move.mark}),
          svg('text', {x: x + 79, y: y + 30, class: 'badge'}, GLYPHS[move.mark])];
}

function drawBoard() {
  const moves = movesSoFar(), last = moves[moves.length - 1];
  const moved = last.uci && last.san !== '--' ? [last.uci, last.uci.slice(2)] : [];
  byId('board').replaceChildren(
    ...emptyBoard(), ...moved.map(square => squareShape(square, 'moved')), ...pieces(moves),
    ...last.mark ? [arrow(last.better[0].uci), ...badge(last)] : []);
}

function drawGraph() {
  const steps = view.game.steps, {width, height, margin} = GRAPH;
  const x = step => width * step / steps.length;
  const y = step => margin + (height - 2 * margin) * (1 - steps[step].chance / 100);
  const outline = steps.map((_, step) => `${x(step)},${y(step)}`).join(' ');
  byId('graph').replaceChildren(
    svg('polygon', {points: `0,${height} ${outline} ${width},${y(steps.length - 1)} ${width},${height}`}),
    svg('line', {x2: width, y1: height / 2, y2: height / 2}),
    svg('line', {x1: x(view.step), x2: x(view.step), y2: height, class: 'cursor'}),
    ...steps.flatMap((move, step) =>
      move.mark ? svg('circle', {cx: x(step), cy: y(step), r: 5, class: 'mark' + move.mark}) : []));
}

function moveButton(move, step, branch, hasNumber) {
  const isChosen = view.step === step && (view.branch === branch || !branch);
  const kind = (branch ? 'better' : 'mark' + (move.mark || 0)) + (isChosen ? ' chosen' : '');
  return html('button', {class: kind, onclick: () => go(step, branch)},
              moveName(move, step + Math.max(branch - 1, 0), hasNumber));
}

function drawNow() {
  const {game, step, branch} = view, move = game.steps[step];
  const score = game.steps[branch ? step - 1 : step].score;
  const parts = [
    html('span', {class: 'score'}, score === '#0' ? 'Checkmate' : score.replace(/^(?=\d)(?!0\.00)/, '+')),
    html('p', {}, html('b', {class: 'mark' + (move.mark || 0)},
                       step ? `${moveName(move, step, true)} ${MARKS[move.mark || 0]}` : 'Start'))];
  if (move.mark)
    parts.push(html('p', {}, move.reason),
               html('p', {}, 'Better: ', ...move.better.map((better, i) => moveButton(better, step, i + 1, !i))));
  byId('now').replaceChildren(...parts, html('p', {class: 'faint'}, decode(move.comment)));
}

function drawMoves() {
  const list = byId('moves'), scrolled = list.scrollTop;
  list.replaceChildren(...view.game.steps.slice(1).map((move, i) => moveButton(move, i + 1, 0, !i)));
  // Not scrollIntoView, which on a phone would move the board out of sight.
  const chosen = list.querySelector('.chosen'), top = chosen ? chosen.offsetTop : 0;
  list.scrollTop = Math.min(Math.max(scrolled, top + 60 - list.clientHeight), top - 30);
}

function drawSummary() {
  const game = view.game;
  const rows = ['Accuracy', 'Average loss', 'Inaccuracies', 'Mistakes', 'Blunders'].map((title, row) =>
    html('tr', {}, html('td', {class: 'mark' + (row - 1)}, title),
         ...game.tallies.map(tally => html('td', {}, tally.length ? tally[row] + (row ? '' : '%') : ''))));
  const names = ['White', 'Black'].map(side => html('th', {}, tag(game, side) || side));
  byId('summary').replaceChildren(html('tr', {}, html('th', {}), ...names), ...rows);
}

function drawErrors() {
  const show = step => {
    go(step, 0);
    byId('board').scrollIntoView({block: 'nearest'});
  };
  byId('errors').replaceChildren(...view.game.steps.flatMap((move, step) => !move.mark ? [] :
    html('button', {onclick: () => show(step)},
         html('b', {class: 'mark' + move.mark}, moveName(move, step, true)),
         ` ${move.reason || MARKS[move.mark] + '.'} `,
         html('span', {class: 'faint'}, `${move.better[0].san} was best.`))));
}

function go(step, branch) {
  const steps = view.game.steps;
  view.step = Math.min(Math.max(step, 0), steps.length - 1);
  view.branch = Math.min(branch, (steps[view.step].better || []).length);
  [drawBoard, drawGraph, drawNow, drawMoves].forEach(draw => draw());
}

function openGame(index) {
  const game = view.game = view.games[index];
  view.flipped = Boolean(game.flipped);
  document.title = byId('title').textContent = gameTitle(game);
  byId('subtitle').textContent =
    [tag(game, 'Event'), tag(game, 'Date'), game.result].filter(Boolean).join(' \u00b7 ');
  drawSummary();
  drawErrors();
  go(0, 0);
}

function goToNextError() {
  const steps = view.game.steps;
  const next = steps.findIndex((move, step) => move.mark && step > view.step);
  go(next >= 0 ? next : steps.findIndex(move => move.mark), 0);
}

const KEYS = {
  ArrowLeft: () => view.branch ? go(view.step, view.branch - 1) : go(view.step - 1, 0),
  ArrowRight: () => view.branch ? go(view.step, view.branch + 1) : go(view.step + 1, 0),
  ArrowDown: () => go(view.step, view.branch + 1),
  ArrowUp: () => go(view.step, 0),
  Home: () => go(0, 0),
  End: () => go(Infinity, 0),
  n: goToNextError,
  f: () => {
    view.flipped = !view.flipped;
    drawBoard();
  },
};

function listen() {
  byId('games').onchange = event => {
    openGame(event.target.selectedIndex);
    event.target.blur();
  };
  byId('graph').onclick = event => {
    const box = byId('graph').getBoundingClientRect();
    go(Math.round((event.clientX - box.left) / box.width * view.game.steps.length), 0);
  };
  for (const button of document.querySelectorAll('nav button')) button.onclick = KEYS[button.dataset.key];
  document.onkeydown = event => {
    if (!KEYS[event.key] || event.ctrlKey || event.metaKey || event.altKey || event.target === byId('games'))
      return;
    event.preventDefault();
    KEYS[event.key]();
  };
}

document.addEventListener('DOMContentLoaded', () => {
  for (const data of document.querySelectorAll('script[type="application/json"]')) {
    const game = JSON.parse(data.textContent);
    byId('games').append(html('option', {}, `${view.games.push(game)}. ${gameTitle(game)}, ${game.result}`));
  }
  byId('games').hidden = view.games.length < 2;
  listen();
  openGame(0);
});
