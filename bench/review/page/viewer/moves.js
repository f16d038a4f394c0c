// Moves as json.h describes them, and their names. A board is a string with a letter or a full stop
// for each square, from a1 to h8.

export const MARKS = [
  {name: '', glyph: ''},
  {name: 'Inaccuracy', plural: 'Inaccuracies', glyph: '?!'},
  {name: 'Mistake', plural: 'Mistakes', glyph: '?'},
  {name: 'Blunder', plural: 'Blunders', glyph: '??'},
];

// PGN's numeric glyphs. The first six judge the move.
const JUDGEMENTS = ['', '!', '?', '!!', '??', '!?', '?!'];
const SYMBOLS = {
  7: '□', 8: '□', 10: '=', 11: '=', 12: '=', 13: '∞', 14: '+=', 15: '=+', 16: '±', 17: '∓',
  18: '+−', 19: '−+', 20: '+−−', 21: '−−+', 22: '⊙', 23: '⊙', 26: '○', 27: '○', 32: '⟳', 33: '⟳',
  36: '↑', 37: '↑', 40: '→', 41: '→', 44: '=∞', 45: '=∞', 132: '⇆', 133: '⇆', 138: '⊕', 139: '⊕',
  140: '∆', 141: '∇', 142: '⌓', 143: '≤', 144: '=', 145: 'RR', 146: 'N',
};

export const squareName = index => 'abcdefgh'[index % 8] + (1 + (index >> 3));
export const squareIndex = square => 'abcdefgh'.indexOf(square[0]) + 8 * (square[1] - 1);
export const pieceOn = (board, square) => board[squareIndex(square)];

// A null move has no squares, and only castling has a rook.
export function readMove(text) {
  const [san, squares = '', changes] = text.split(' ');
  const [from, to, rook] = squares.match(/../g) ?? [];
  return {san, from, to, rook, changes: changes?.match(/.../g)};
}

export function boardAfter(board, move) {
  if (!move.from) return board;
  const letters = [...board];
  for (const change of move.changes ?? [move.from + '.', move.to + pieceOn(board, move.from)])
    letters[squareIndex(change)] = change[2];
  return letters.join('');
}

// Tura's verdict on a move: its glyph, and the class that gives its colour.
export function verdictOf({mark = 0, credit}) {
  return credit ? {name: '', glyph: '!', style: 'good'} : {...MARKS[mark], style: 'mark' + mark};
}

// "12." or "12…". A node's ply counts the plies before its position, from move 1.
export const moveNumber = node => Math.ceil(node.ply / 2) + (node.ply % 2 ? '.' : '…');

// As in the PGN, the annotator's own judgement stands in place of Tura's.
export function annotatedMove(node) {
  const judgement = node.glyphs.map(glyph => JUDGEMENTS[glyph] ?? '').join('');
  const symbols = node.glyphs.filter(glyph => glyph >= JUDGEMENTS.length)
    .map(glyph => SYMBOLS[glyph] ?? '$' + glyph);
  return [node.move.san + (judgement || verdictOf(node).glyph), ...symbols].join(' ');
}

export function moveName(node, hasNumber = true) {
  return (hasNumber || node.ply % 2 ? moveNumber(node) + '\u00a0' : '') + annotatedMove(node);
}

export function scoreName(score) {
  if (score === '#0') return 'Checkmate';
  return (Number(score) > 0 ? '+' + score : score).replace('-', '−');
}

export function clockName(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = number => String(number).padStart(2, '0');
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
