// What is said beside the board about the position on it.
import {button, html} from './dom.js';
import {chanceLost, tag} from './games.js';
import {clockName, moveName, scoreName, verdictOf} from './moves.js';
import {commentsOf, labelledLine, lineLabel, moveButton} from './notation.js';
import {bestMove, nextNode, playableLines} from './tree.js';

const MOST_TURNING_POINTS = 3;

// It takes the increment to know how long a move took.
function timeWords(game, node) {
  if (node.clock === undefined) return null;
  const control = tag(game, 'TimeControl').match(/^\d+(?:\+(\d+))?$/);
  const spent = node.parent.parent?.clock - node.clock + Number(control?.[1] ?? 0);
  const took = spent < 60 ? `${spent} s` : clockName(spent);
  return html('span', {class: 'faint'},
    control && spent >= 0 && `took ${took}, `, `${clockName(node.clock)} left`);
}

function scoreWords(node) {
  const before = node.mark ? scoreName(node.parent.score) + ' → ' : '';
  return node.score && html('span', {class: 'score'}, before + scoreName(node.score));
}

function warning(next) {
  const {name, style} = verdictOf(next);
  return html('p', {}, 'Next comes ', html('b', {class: style}, moveName(next)),
    `, ${/^[AEIOU]/.test(name) ? 'an' : 'a'} ${name.toLowerCase()} (red arrow). `,
    html('b', {class: 'good'}, bestMove(next).san), ' was best (green arrow).');
}

function turningPoints(game, main) {
  const costliest = main.nodes.filter(node => node.mark > 1)
    .sort((a, b) => chanceLost(game, b.index) - chanceLost(game, a.index))
    .slice(0, MOST_TURNING_POINTS).sort((a, b) => a.index - b.index);
  return costliest.length > 0 && [
    html('p', {class: 'label'}, 'The costliest moves'),
    costliest.map(node => html('p', {class: 'turning-point'},
      moveButton(node, moveName(node)), ' ', node.reason)),
  ];
}

function onMainLine(game, node) {
  const {name, style} = verdictOf(node), next = nextNode(node);
  return [
    html('div', {class: 'heading'},
      html('h2', {class: style}, node.move ? `${moveName(node)} ${name}` : 'Start'),
      scoreWords(node), timeWords(game, node)),
    node.reason && html('p', {}, node.reason),
    html('p', {}, commentsOf(node.comments)),
    playableLines(node).map(line => labelledLine(line)),
    next?.mark && !node.mark && warning(next),
    !node.move && turningPoints(game, node.line),
  ];
}

function lineTitle(line) {
  const relation = line.kind !== 'refutation' ? 'instead of' : line.fork.mark > 1 ? 'of' : 'to';
  return `${lineLabel(line)} ${relation} ${moveName(line.fork)}`;
}

function offMainLine(node, leave) {
  const {line} = node, isTuras = line.kind !== 'variation';
  const lines = isTuras ? [line.fork.better, line.fork.refutation] : [line, ...playableLines(node)];
  return [
    html('div', {class: 'heading'},
      html('h2', {}, lineTitle(line)), scoreWords(node), button('Back to the game', leave)),
    isTuras && html('p', {}, line.fork.reason),
    html('p', {}, node.index === 0 && commentsOf(line.comments), commentsOf(node.comments)),
    lines.map(each => labelledLine(each, node)),
  ];
}

// `leave` returns to the main line.
export const commentary = (game, node, leave) =>
  (node.line.fork ? offMainLine(node, leave) : onMainLine(game, node));
