// A game as a tree. A node is a position, with the move that led to it and all that is said of it.
// A line is a list of nodes that branches off at a node, its fork: the game's own variations, and
// at an error the better line and the refutation. The main line has no fork.
//
// A node's id is its place in an address: 23 in the main line, 23-better-2 or 23-1-4 off it.
import {boardAfter, readMove} from './moves.js';

const SHAPE_COLORS = {G: 'green', R: 'red', Y: 'yellow', B: 'blue'};

const trees = new Map();

const blankNode = () => ({glyphs: [], comments: [], shapes: [], lines: []});

export const nodeAfter = (parent, move) =>
  ({...blankNode(), parent, move, ply: parent.ply + 1, board: boardAfter(parent.board, move)});

function addLine(fork, kind, start) {
  const name = kind === 'variation' ? fork.lines.length + 1 : kind;
  const prefix = `${fork.id}-${name}-`;
  const line = {kind, fork, start, prefix, nodes: [], comments: [], afterwords: []};
  fork.lines.push(line);
  return line;
}

function addMove(tree, line, text) {
  const node = nodeAfter(line.nodes.at(-1) ?? line.start, readMove(text));
  Object.assign(node, {line, index: line.nodes.length});
  node.id = line.prefix + (node.index + (line.fork ? 1 : 0));
  line.nodes.push(node);
  tree.nodes.set(node.id, node);
}

// [%cal Ge2e4,Rd1d8] is arrows and [%csl Ye5] is squares. The clock comes with the findings.
function obey(node, command, operand) {
  if (command === 'eval') node.score = operand.match(/^\s*(#?-?[\d.]+)/)?.[1];
  if (command !== 'cal' && command !== 'csl') return;
  for (const [, color, from, to] of operand.matchAll(/([A-Z])([a-h][1-8])([a-h][1-8])?/g))
    node.shapes.push({from, to, style: SHAPE_COLORS[color] ?? 'green'});
}

// A comment before the first move of a variation belongs to the line.
function addComment(line, comment) {
  const node = line.nodes.at(-1);
  const words = comment.replace(/\[%(\w+)\b([^[\]]*)\]/g, (_, command, operand) => {
    if (node) obey(node, command, operand);
    return '';
  }).trim();
  if (!words) return;
  // One that follows a variation is shown after it.
  if (node?.lines.length) node.lines.at(-1).afterwords.push(words);
  else (node ?? line).comments.push(words);
}

function addMovetext(tree, movetext) {
  let line = tree.main;
  for (const item of movetext) {
    const last = line.nodes.at(-1);
    if (item === '(') line = addLine(last, 'variation', last.parent);
    else if (item === ')') line = line.fork.line;
    else if (typeof item === 'string') addMove(tree, line, item);
    else if (typeof item === 'number') last?.glyphs.push(item);
    else addComment(line, item[0]);
  }
}

function addFinding(tree, node, {better, refutation, ...finding}) {
  Object.assign(node, finding);
  if (!node.mark) return;
  // A move stays on the line of its number.
  node.reason = node.reason.replace(/([ (]\d+\.+) /g, '$1\u00a0');
  const variations = node.lines.splice(0);
  node.better = addLine(node, 'better', node.parent);
  node.refutation = addLine(node, 'refutation', node);
  better.forEach(move => addMove(tree, node.better, move));
  refutation.forEach(move => addMove(tree, node.refutation, move));
  node.lines = node.lines.concat(variations);
}

function growTree(game) {
  const main = {kind: 'main', prefix: '', nodes: []};
  const {board, firstPly: ply} = game;
  const root = {...blankNode(), id: '0', index: 0, line: main, ply, board};
  const tree = {main, nodes: new Map([[root.id, root]])};
  main.nodes.push(root);
  addMovetext(tree, game.movetext);
  game.findings.forEach((finding, index) => addFinding(tree, main.nodes[index], finding));
  return tree;
}

// Made only when a game is looked at, so that a page of many opens quickly.
export function treeOf(game) {
  if (!trees.has(game)) trees.set(game, growTree(game));
  return trees.get(game);
}

export const nextNode = node => node.line.nodes[node.index + 1];

// The move of the main line at which the node's line branches off, or the node itself.
export const mainNode = node => (node.line.fork ? mainNode(node.line.fork) : node);

export const playableLines = node => node.lines.filter(line => line.nodes.length);

export const bestMove = node => node.better.nodes[0].move;
