// The moves of a game as text, for the screen and for paper. Each move is a button with the id of
// its node, and whoever shows them listens for the clicks.
import {html} from './dom.js';
import {annotatedMove, moveName, moveNumber, scoreName, verdictOf} from './moves.js';
import {bestMove} from './tree.js';

// An inaccuracy is answered, not refuted.
export const lineLabel = ({kind, fork}) => ({
  better: 'Better', variation: 'Variation', refutation: fork.mark > 1 ? 'Refutation' : 'Best reply',
})[kind];

export const moveButton = (node, ...label) =>
  html('button', {class: 'move ' + verdictOf(node).style, 'data-id': node.id}, label);

export const commentsOf = comments =>
  comments.map(comment => [html('span', {class: 'comment'}, comment), ' ']);

const variationsAt = node => node.lines.filter(line => line.kind === 'variation');

// With all its comments, and its own variations in parentheses.
function wholeLine(line) {
  const isInterrupted = node => !node || node.comments.length > 0 || node.lines.length > 0;
  return [commentsOf(line.comments), line.nodes.map((node, index) => [
    index > 0 && ' ',
    moveButton(node, moveName(node, isInterrupted(line.nodes[index - 1]))),
    node.comments.length > 0 && [' ', commentsOf(node.comments)],
    node.lines.map(inner => [' (', wholeLine(inner), ') ', commentsOf(inner.afterwords)]),
  ])];
}

// Only the moves, after a label.
export function labelledLine(line, current) {
  const buttons = line.nodes.map((node, index) => moveButton(node, moveName(node, index === 0)));
  if (current?.line === line) buttons[current.index].setAttribute('aria-current', 'true');
  return buttons.length > 0 && html('p', {class: 'line ' + line.kind},
    html('span', {class: 'label'}, lineLabel(line)), buttons.map(each => [' ', each]));
}

export function verdictWords(node) {
  const {name, style} = verdictOf(node);
  return [node.mark && [html('b', {class: style}, name + '.'), ' '], node.reason];
}

function remarksOn(node, addition) {
  const remarks = [
    node.comments.length > 0 && html('p', {}, commentsOf(node.comments)),
    (node.mark || node.reason) && html('p', {class: 'verdict ' + verdictOf(node).style},
      html('span', {}, verdictWords(node), node.mark && ` ${bestMove(node).san} was best.`)),
    node.mark && addition(node),
    variationsAt(node).map(line => [
      html('p', {class: 'variation'}, wholeLine(line)),
      line.afterwords.length > 0 && html('p', {}, commentsOf(line.afterwords)),
    ]),
  ].flat(Infinity).filter(Boolean);
  return remarks.length > 0 && html('div', {class: 'remarks'}, remarks);
}

function mainMove(node, startsRun) {
  const isBlack = node.ply % 2 === 0;
  const score = node.score !== '#0' && html('span', {class: 'score'}, scoreName(node.score));
  return [
    (startsRun || !isBlack) && html('span', {class: 'number'}, moveNumber(node) + '\u00a0'),
    startsRun && isBlack && html('span', {}),
    moveButton(node, annotatedMove(node), score), ' ',
  ];
}

// Runs of moves, with the remarks between them. `addition` gives what else to show at an error.
export function notation(main, addition = () => null) {
  const parts = [];
  let run = [];
  for (const node of main.nodes) {
    if (node.move) run.push(mainMove(node, run.length === 0));
    const remarks = remarksOn(node, addition);
    if (!remarks && node !== main.nodes.at(-1)) continue;
    parts.push(run.length > 0 && html('p', {class: 'run'}, run), remarks);
    run = [];
  }
  return parts;
}
