// The graph of White's chances along the main line.
import {refill, svg} from './dom.js';
import {verdictOf} from './moves.js';

// How far from a dot, in pixels, a finger and a mouse still hit it.
const REACH = {finger: 24, mouse: 10};

// In percent of the graph's size, with a margin for the dots.
const graphX = (nodes, node) => 2 + 96 * node.index / Math.max(nodes.length - 1, 1);
const graphY = node => 92 - 0.84 * node.chance;

const hasDot = node => verdictOf(node).glyph;

export function drawGraph(element, nodes) {
  const outline = nodes.map(node => `${graphX(nodes, node)},${graphY(node)}`).join(' ');
  const points = `0,100 0,${graphY(nodes[0])} ${outline} 100,${graphY(nodes.at(-1))} 100,100`;
  refill(element,
    svg('svg', {viewBox: '0 0 100 100', preserveAspectRatio: 'none'}, svg('polygon', {points})),
    svg('line', {x2: '100%', y1: '50%', y2: '50%'}),
    svg('line', {y2: '100%', class: 'cursor'}),
    nodes.filter(hasDot).map(node => svg('circle', {
      cx: graphX(nodes, node) + '%', cy: graphY(node) + '%', r: 5, class: verdictOf(node).style,
    })));
  return element;
}

export function moveCursor(element, nodes, node) {
  for (const end of ['x1', 'x2'])
    element.querySelector('.cursor').setAttribute(end, graphX(nodes, node) + '%');
}

// The nearest dot within reach of a click, or else the move under it.
export function nodeClicked(element, nodes, click) {
  const box = element.getBoundingClientRect();
  const across = node => Math.abs(box.left + box.width * graphX(nodes, node) / 100 - click.clientX);
  const away = node =>
    Math.hypot(across(node), box.top + box.height * graphY(node) / 100 - click.clientY);
  const nearest = (list, distance) => list.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const reach = matchMedia('(any-pointer: coarse)').matches ? REACH.finger : REACH.mouse;
  const dots = nodes.filter(node => hasDot(node) && away(node) <= reach);
  return dots.length ? nearest(dots, away) : nearest(nodes, across);
}
