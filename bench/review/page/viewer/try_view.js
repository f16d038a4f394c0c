// "Try again": the errors of a selection one by one, with the answer hidden. #view=try, a
// selection, and n=3 for the third. After the last come the results.
import {jumpTo, link} from './address.js';
import {betterArrow, drawBoard, drawPlayers, playedArrow, sceneAt, slide} from './board.js';
import {button, byId, counted, html, refill, setHeading, showView} from './dom.js';
import {SIDES, dateAndRound, gameTitle, legend} from './games.js';
import {moveCard} from './list_view.js';
import {askForMove} from './move_input.js';
import {moveName, pieceOn, readMove, verdictOf} from './moves.js';
import {labelledLine, verdictWords} from './notation.js';
import {describe, keyOf, nodeOf, placeOf, selectExercises} from './selection.js';
import {bestMove, nextNode, nodeAfter, treeOf} from './tree.js';

const WRONG_MOVE_MS = 800, HINT_COUNT = 3;
const PIECE_NAMES = {p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king'};
const RIGHT = {glyph: '✓', style: 'good'}, WRONG = {glyph: '✕', style: 'mark3'};

// For each exercise of this round that was finished, whether it was solved at once and unaided.
const round = {selection: '', outcomes: new Map()};

// The exercise on the board. `shownNode` is set once its answer is out.
let task;

const say = (style, ...words) => html('p', {class: 'feedback ' + style}, words);
const errorName = error => html('b', {class: verdictOf(error).style}, moveName(error));

function hintWords() {
  const {error, hints} = task, piece = pieceOn(error.parent.board, bestMove(error).from);
  const reply = error.refutation.nodes[0];
  return [
    legend.kinds[error.kind][1],
    error.goal || (reply ? `The best reply to ${error.move.san} is ${reply.move.san}.`
      : `${error.move.san} ended the game.`),
    `Move the ${PIECE_NAMES[piece.toLowerCase()]} on ${bestMove(error).from}.`,
  ].slice(0, hints).map(hint => html('p', {class: 'hint'}, hint));
}

function ask(feedback) {
  const {error, side, hints} = task, shapes = [playedArrow(error)];
  if (hints === HINT_COUNT) shapes.push({from: bestMove(error).from, style: 'green'});
  const scene = {node: error.parent, side, shapes};
  const moves = [...error.good, ...error.bad].map(readMove);
  askForMove({scene, moves, answer: judge, complain: words => ask(say('mark3', words))});
  drawBoard(byId('board'), scene);
  refill(byId('task'),
    html('h2', {}, `Find a better move for ${SIDES[side]}`),
    html('p', {}, 'Played in the game: ', errorName(error)),
    hintWords(), feedback);
  refill(byId('actions'),
    hints < HINT_COUNT && button('Hint', giveHint),
    button('Show the answer', giveUp), button('Skip', goOn));
}

function giveHint() {
  task.hints++;
  task.isUnaided = false;
  ask();
}

function giveUp() {
  task.isUnaided = false;
  reveal(task.error.better.nodes[0], say('', `${bestMove(task.error).san} was best.`));
}

function refuse(move) {
  const {error, side} = task;
  task.isUnaided = false;
  ask(say('mark3', move.san === error.move.san ? `${move.san} is the move of the game. Try another.`
    : `${move.san} is not good enough. Try another.`));
  drawBoard(byId('board'), {node: nodeAfter(error.parent, move), side, badge: WRONG});
  const badge = byId('board').querySelector('.badge');
  // Whatever draws the board in the meantime removes the badge.
  setTimeout(() => badge.isConnected && drawBoard(byId('board'),
    {node: error.parent, side, shapes: [playedArrow(error)]}), WRONG_MOVE_MS);
}

function judge(move) {
  const {error} = task, best = error.better.nodes[0];
  if (move.san === best.move.san)
    reveal(best, say('good', `Yes, ${move.san} is the best move.`), RIGHT);
  else if (error.good.some(good => readMove(good).san === move.san))
    reveal(nodeAfter(error.parent, move),
      say('good', `Yes, ${move.san} is good too. Tura prefers ${best.move.san}.`), RIGHT);
  else refuse(move);
}

const stepButton = (name, sign, key) =>
  html('button', {class: 'button', 'aria-label': name, onclick: TRY_KEYS[key]}, sign);

// Only the first outcome counts, if the player comes back to an exercise.
function record(isFound) {
  if (!round.outcomes.has(keyOf(task))) round.outcomes.set(keyOf(task), isFound);
}

function reveal(node, feedback, badge) {
  task.feedback = feedback;
  record(task.isUnaided);
  askForMove(null);
  showAnswer(node, badge);
  refill(byId('actions'),
    button(task.isLast ? 'Finish' : 'Next', goOn, 'primary'),
    html('span', {class: 'pair'},
      stepButton('Back', '‹', 'ArrowLeft'), stepButton('Forward', '›', 'ArrowRight')),
    link(placeOf(task), 'button', 'In the game'));
  byId('actions').firstChild.focus({preventScroll: true});
}

function showAnswer(node, badge) {
  const {error, side} = task, scene = sceneAt(node, side), before = task.shownNode;
  task.shownNode = node;
  const shapes = node === error.parent ? [playedArrow(error), betterArrow(error)] : [];
  drawBoard(byId('board'), {...scene, shapes, badge: badge ?? scene.badge});
  if (before && node.parent === before) slide(byId('board'), node.move, side);
  refill(byId('task'), task.feedback,
    html('p', {}, errorName(error), ' ', verdictWords(error)),
    [error.better, error.refutation].map(line => labelledLine(line, node)));
}

// The game's own moves stay hidden, since they may be the next exercise.
function stepOn() {
  const {error, shownNode} = task;
  if (shownNode === error) return error.refutation.nodes[0];
  return shownNode.line?.fork ? nextNode(shownNode) : error.better.nodes[0];
}

const stepInAnswer = choose => () => {
  const node = task.shownNode && choose();
  if (node) showAnswer(node);
};

export const TRY_KEYS = {
  ArrowLeft: stepInAnswer(() => task.shownNode !== task.error.parent && task.shownNode.parent),
  ArrowRight: stepInAnswer(stepOn),
};

function goOn() {
  record(false);
  jumpTo({...task.selection, n: task.number + 1});
}

function showResults(exercises, selection) {
  const tried = exercises.filter(move => round.outcomes.has(keyOf(move)));
  const missed = tried.filter(move => !round.outcomes.get(keyOf(move)));
  const repetition = {view: 'try', game: selection.game, only: missed.map(keyOf).join('_')};
  showView('results');
  refill(byId('report'),
    html('section', {class: 'card wide'},
      html('h2', {}, tried.length === 0 ? 'There is nothing more to try here.'
        : `You found ${tried.length - missed.length} of ${tried.length} at the first try.`),
      missed.length > 0 &&
        link(repetition, 'button primary', `Repeat ${counted(missed.length, 'position')}`)),
    missed.map(moveCard));
  byId('report').focus({preventScroll: true});
}

export function showTry({n, ...selection}) {
  const exercises = selectExercises(selection), number = Math.max(parseInt(n) || 1, 1);
  const exercise = exercises[number - 1];
  setHeading('Try again', describe({mark: 'serious', ...selection}));
  if (!n || round.selection !== JSON.stringify(selection))
    Object.assign(round, {selection: JSON.stringify(selection), outcomes: new Map()});
  if (!exercise) {
    showResults(exercises, selection);
    return;
  }
  const {game, side} = exercise, error = nodeOf(exercise);
  task = {...exercise, selection, number, error, isLast: number === exercises.length, hints: 0,
    isUnaided: true};
  showView('try');
  drawPlayers(game, side, error.parent);
  byId('typed').value = '';
  refill(byId('progress'), [`${number} of ${exercises.length}`, `Game ${game.number}`,
    gameTitle(game), ...dateAndRound(game)].join(' · '));
  ask();
}

export function listenToTry() {
  byId('task').onclick = event => {
    const id = event.target.closest('.move')?.dataset.id;
    if (id) showAnswer(treeOf(task.game).nodes.get(id));
  };
}
