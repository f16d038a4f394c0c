// The view of one game: #game=17&at=23, with flip=1 for the board the other way round.
import {jumpTo, stepTo} from './address.js';
import {arrowFor, betterArrow, diagram, drawBoard, drawPlayers, playedArrow, sceneAt, slide}
  from './board.js';
import {commentary} from './commentary.js';
import {byId, html, refill, setHeading, showView, svg} from './dom.js';
import {gameTallies} from './figures.js';
import {dateAndRound, gameNumbered, gameTitle, games, resultOf, tag} from './games.js';
import {drawGraph, moveCursor, nodeClicked} from './graph.js';
import {moveName} from './moves.js';
import {labelledLine, notation} from './notation.js';
import {mainNode, nextNode, playableLines, treeOf} from './tree.js';

const shown = {game: null, node: null, flip: undefined};

const mainLine = () => treeOf(shown.game).main;
const nearSide = () => Number(!shown.game.isMarked[0] !== Boolean(shown.flip));
const placeAt = node => ({game: shown.game.number, at: node.id, flip: shown.flip});
const step = node => node && stepTo(placeAt(node));
const jump = node => node && jumpTo(placeAt(node));

// Each arrow is drawn on the position in which its move can be played.
function arrowsAt(node) {
  const reply = node.refutation?.nodes[0], next = nextNode(node);
  if (node.mark) return reply ? [arrowFor(reply.move, 'blue')] : [];
  return next?.mark ? [playedArrow(next), betterArrow(next)] : [];
}

// The list is one stop for the Tab key, and the focus within it follows the move.
function highlight(node) {
  const list = byId('moves'), hadFocus = list.contains(document.activeElement);
  const buttonOf = ({id}) => list.querySelector(`[data-id="${id}"]`);
  const chosen = buttonOf(node) ?? buttonOf(mainNode(node));
  const stop = chosen ?? list.querySelector('button');
  for (const earlier of list.querySelectorAll('[tabindex="0"]')) {
    earlier.removeAttribute('aria-current');
    earlier.tabIndex = -1;
  }
  chosen?.setAttribute('aria-current', 'true');
  if (!stop) return;
  stop.tabIndex = 0;
  if (hadFocus) stop.focus({preventScroll: true});
  // Not scrollIntoView, which on a phone would move the board out of sight.
  const top = chosen?.offsetTop ?? 0, margin = list.clientHeight / 4;
  const least = top + stop.offsetHeight + margin - list.clientHeight;
  list.scrollTop = Math.min(Math.max(list.scrollTop, least), top - margin);
}

function openGame(game) {
  shown.game = game;
  drawGraph(byId('graph'), mainLine().nodes);
  refill(byId('tallies'), gameTallies(game));
  refill(byId('moves'), notation(mainLine()), html('p', {class: 'result'}, resultOf(game)));
  for (const move of byId('moves').querySelectorAll('button')) move.tabIndex = -1;
}

export function showGame(place) {
  const game = gameNumbered(place.game) ?? games[0], before = shown.node;
  showView('game');
  if (game !== shown.game) openGame(game);
  // A link may be older than the page, and name a line that is gone.
  const node = treeOf(game).nodes.get(place.at) ?? mainLine().nodes[parseInt(place.at)] ??
    mainLine().nodes[0];
  shown.node = node;
  shown.flip = place.flip;
  byId('games').value = game.number;
  setHeading(gameTitle(game),
    [games.length + game.number > 2 && `Game ${game.number}`, tag(game, 'Event'),
      ...dateAndRound(game), resultOf(game)]);
  const scene = sceneAt(node, nearSide());
  drawBoard(byId('board'), {...scene, shapes: scene.shapes.concat(arrowsAt(node))});
  if (node.parent === before) slide(byId('board'), node.move, nearSide());
  drawPlayers(game, nearSide(), mainNode(node));
  refill(byId('now'), commentary(game, node, () => step(mainNode(node))));
  moveCursor(byId('graph'), mainLine().nodes, mainNode(node));
  highlight(node);
}

// Enters the first line at the move. Within a line, goes to the next one at its fork.
function enterLine({line, ...node}) {
  const siblings = line.fork ? playableLines(line.fork) : [];
  const next = playableLines(node)[0] ?? siblings[(siblings.indexOf(line) + 1) % siblings.length];
  step(next?.nodes[0]);
}

function goToError(direction) {
  const errors = mainLine().nodes.filter(node => node.mark), here = mainNode(shown.node).index;
  if (direction < 0) errors.reverse();
  jump(errors.find(node => direction * (node.index - here) > 0) ?? errors[0]);
}

export const GAME_KEYS = {
  ArrowLeft: () => step(shown.node.parent),
  ArrowRight: () => step(nextNode(shown.node)),
  ArrowDown: () => enterLine(shown.node),
  ArrowUp: () => step(shown.node.line.fork),
  Escape: () => step(mainNode(shown.node)),
  Home: () => step(mainLine().nodes[0]),
  End: () => step(shown.node.line.nodes.at(-1)),
  n: () => goToError(1),
  p: () => goToError(-1),
  f: () => stepTo({...placeAt(shown.node), flip: shown.flip ? undefined : 1}),
};

function fillPrintout() {
  const atError = node => [
    html('figure', {}, diagram(node, nearSide(), true),
      html('figcaption', {}, `Before ${moveName(node)}`)),
    labelledLine(node.refutation), labelledLine(node.better),
  ];
  refill(byId('printout'), shown.game && [
    html('div', {class: 'overview'},
      gameTallies(shown.game), drawGraph(svg('svg', {class: 'graph'}), mainLine().nodes)),
    html('div', {class: 'columns'},
      notation(mainLine(), atError), html('p', {class: 'result'}, resultOf(shown.game))),
  ]);
}

export function listenToGame() {
  byId('notes').onclick = event => {
    const id = event.target.closest('.move')?.dataset.id;
    if (!id) return;
    jump(treeOf(shown.game).nodes.get(id));
    const isByKey = event.detail === 0;
    if (!isByKey) byId('board').scrollIntoView({block: 'nearest'});
  };
  byId('graph').onclick = event => jump(nodeClicked(byId('graph'), mainLine().nodes, event));
  for (const control of byId('steps').children) control.onclick = GAME_KEYS[control.dataset.key];
  onbeforeprint = fillPrintout;
}
