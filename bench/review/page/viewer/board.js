// Draws positions. A scene is a node of tree.js, the side at the bottom, and what to draw on it:
//   shapes    arrows {from, to, style} and rings {from, style}
//   badge     {glyph, style}, on the piece that has just moved
//   selected  a square; targets, the squares that its piece can go to
//   offers    {square, letter} for each piece that a pawn may become
import {byId, html, refill, svg} from './dom.js';
import {SIDES, ratedName} from './games.js';
import {clockName, pieceOn, squareIndex, squareName, verdictOf} from './moves.js';
import {bestMove} from './tree.js';

const SLIDE_MS = 130;

function corner(square, side) {
  const index = side ? 63 - squareIndex(square) : squareIndex(square);
  return {x: 100 * (index % 8), y: 700 - 100 * (index >> 3)};
}

// Where a pointer is, in the board's units.
export function pointOn(element, {clientX, clientY}) {
  const box = element.getBoundingClientRect();
  return {x: 800 * (clientX - box.left) / box.width, y: 800 * (clientY - box.top) / box.height};
}

export function squareAt({x, y}, side) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= 800) return undefined;
  const index = Math.floor(x / 100) + 8 * (7 - Math.floor(y / 100));
  return squareName(side ? 63 - index : index);
}

const tint = (square, side, style) =>
  svg('rect', {...corner(square, side), width: 100, height: 100, class: style});

function disc(square, side, r, style) {
  const {x, y} = corner(square, side);
  return svg('circle', {cx: x + 50, cy: y + 50, r, class: style, 'data-square': square});
}

function coordinates(side) {
  return [0, 1, 2, 3, 4, 5, 6, 7].map(i => {
    const [file, rank] = squareName(side ? 63 - 9 * i : 9 * i);
    const style = 'coordinate ' + (i % 2 ? 'dark' : 'light');
    return [svg('text', {x: 4, y: 720 - 100 * i, class: style}, rank),
      svg('text', {x: 100 * i + 85, y: 794, class: style}, file)];
  });
}

const piece = (letter, square, side) => svg('use', {
  ...corner(square, side), href: '#piece-' + letter.toLowerCase(), 'data-square': square,
  class: letter < 'a' ? 'white' : 'black',
});

const occupied = board => [...board].map((letter, index) => ({letter, square: squareName(index)}))
  .filter(({letter}) => letter !== '.');

function shape({from, to, style}, side) {
  if (!to || to === from) return disc(from, side, 45, 'ring ' + style);
  const start = corner(from, side), end = corner(to, side);
  const length = Math.hypot(end.x - start.x, end.y - start.y), neck = length - 42;
  const degrees = Math.atan2(end.y - start.y, end.x - start.x) * 180 / Math.PI;
  return svg('path', {
    class: 'arrow ' + style, 'data-squares': from + to,
    d: `M22-8H${neck}V-25L${length - 6} 0L${neck} 25V8H22z`,
    transform: `translate(${start.x + 50} ${start.y + 50}) rotate(${degrees})`,
  });
}

function badgeOn(square, side, {glyph, style}) {
  const {x, y} = corner(square, side);
  return svg('g', {class: 'badge ' + style, 'data-square': square},
    svg('circle', {cx: x + 79, cy: y + 21, r: 20}), svg('text', {x: x + 79, y: y + 30}, glyph));
}

function check({move, board, ply}, side) {
  const king = board.indexOf(ply % 2 ? 'k' : 'K');
  return /[+#]$/.test(move?.san) && disc(squareName(king), side, 46, 'check');
}

function description(board) {
  const ofSide = side => occupied(board).filter(({letter}) => (letter >= 'a') === Boolean(side))
    .map(({letter, square}) => letter.toUpperCase().replace('P', '') + square).join(' ');
  return SIDES.map((name, side) => `${name}: ${ofSide(side)}.`).join(' ');
}

export function drawBoard(element, scene) {
  const {node, side, shapes = [], badge, selected, targets = [], offers = []} = scene;
  const {board, move} = node, isEmpty = square => pieceOn(board, square) === '.';
  element.setAttribute('aria-label', description(board));
  refill(element,
    svg('use', {href: '#squares'}),
    move?.from && [move.from, move.to].map(square => tint(square, side, 'moved')),
    selected && tint(selected, side, 'selected'),
    coordinates(side),
    check(node, side),
    occupied(board).map(({letter, square}) => piece(letter, square, side)),
    targets.map(to => disc(to, side, isEmpty(to) ? 15 : 44, isEmpty(to) ? 'target' : 'ring green')),
    shapes.map(each => shape(each, side)),
    badge?.glyph && move?.to && badgeOn(move.to, side, badge),
    offers.map(({square, letter}) => [tint(square, side, 'offer'), piece(letter, square, side)]));
  return element;
}

export const drawnPiece = (element, square) => element.querySelector(`use[data-square=${square}]`);

// Lets the piece that has just moved glide to where it is drawn.
export function slide(element, {from, to}, side) {
  if (!from || matchMedia('(prefers-reduced-motion)').matches) return;
  const start = corner(from, side), end = corner(to, side);
  const away = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
  drawnPiece(element, to).animate({transform: [away, 'none']}, SLIDE_MS);
}

// A king may castle without leaving its square, so that arrow goes to the rook.
export const arrowFor = ({from, to, rook}, style) => ({from, to: from === to ? rook : to, style});

// These belong on the position before the error.
export const playedArrow = error => arrowFor(error.move, 'red');
export const betterArrow = error => arrowFor(bestMove(error), 'green');

// The position in which a marked move was chosen.
export function diagram(node, side, showsBetter) {
  const shapes = node.mark ? [playedArrow(node)] : [arrowFor(node.move, 'green')];
  if (node.mark && showsBetter) shapes.push(betterArrow(node));
  const element = svg('svg', {class: 'board', viewBox: '0 0 800 800', role: 'img'});
  return drawBoard(element, {node: node.parent, side, shapes});
}

export const sceneAt = (node, side) => ({node, side, shapes: node.shapes, badge: verdictOf(node)});

// The players' names, and their clocks as they stood at that node of the main line.
export function drawPlayers(game, nearSide, node) {
  for (const side of [0, 1]) {
    const clock = (node.ply % 2 === side ? node.parent : node)?.clock;
    refill(byId(side === nearSide ? 'near-player' : 'far-player'),
      html('span', {class: 'disc side' + side}), html('b', {}, ratedName(game, side)),
      clock !== undefined && html('span', {class: 'clock'}, clockName(clock)));
  }
}
