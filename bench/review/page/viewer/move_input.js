// Takes a move from the player: by two taps, by a drag, or typed.
import {drawBoard, drawnPiece, pointOn, squareAt} from './board.js';
import {byId} from './dom.js';
import {pieceOn} from './moves.js';

// The question is {scene, moves, answer, complain}, or null when no move is wanted.
const input = {
  question: null, selected: undefined, offers: [], isDragging: false, wasSelected: false,
};

const movesFrom = square => input.question.moves.filter(move => move.from === square);

// A king castles by going onto its rook, or to its new square if no plain move does that.
function movesBetween(from, to) {
  const moves = movesFrom(from), direct = moves.filter(move => (move.rook ?? move.to) === to);
  return direct.length || from === to ? direct : moves.filter(move => move.to === to);
}

function drawQuestion() {
  const {selected, offers} = input;
  const targets = movesFrom(selected).flatMap(move => [move.to, move.rook ?? []].flat())
    .filter(square => square !== selected);
  drawBoard(byId('board'), {...input.question.scene, selected, targets, offers});
}

export function askForMove(question) {
  Object.assign(input, {question, selected: undefined, offers: [], isDragging: false});
  byId('board').classList.toggle('asking', Boolean(question));
  byId('typing').hidden = !question;
}

// The four pieces stand in the pawn's file, from the last rank inwards.
function offerPromotions(moves) {
  const isWhite = moves[0].to[1] === '8';
  input.offers = [...'QNRB'].map((letter, i) => ({
    square: moves[0].to[0] + (isWhite ? 8 - i : 1 + i),
    letter: isWhite ? letter : letter.toLowerCase(),
    move: moves.find(move => move.san.includes('=' + letter)),
  }));
  input.selected = undefined;
  drawQuestion();
}

// Returns whether the selected piece can go there.
function tryTarget(square) {
  const moves = movesBetween(input.selected, square);
  if (moves.length === 1) input.question.answer(moves[0]);
  if (moves.length > 1) offerPromotions(moves);
  return moves.length > 0;
}

const squareUnder = event => squareAt(pointOn(byId('board'), event), input.question.scene.side);

function press(event) {
  if (!input.question || event.button !== 0) return;
  const square = squareUnder(event), {scene} = input.question;
  const offer = input.offers.find(each => each.square === square);
  input.offers = [];
  if (offer) input.question.answer(offer.move);
  if (offer || !square || tryTarget(square)) return;
  const letter = pieceOn(scene.node.board, square);
  input.isDragging = letter !== '.' && (letter >= 'a') === Boolean(scene.side);
  input.wasSelected = square === input.selected;
  input.selected = input.isDragging ? square : undefined;
  byId('board').setPointerCapture(event.pointerId);
  drawQuestion();
}

function drag(event) {
  if (!input.isDragging) return;
  const piece = drawnPiece(byId('board'), input.selected), {x, y} = pointOn(byId('board'), event);
  piece.setAttribute('x', x - 50);
  piece.setAttribute('y', y - 50);
  byId('board').append(piece);
}

function release(event) {
  if (!input.isDragging) return;
  input.isDragging = false;
  const square = event.type === 'pointerup' ? squareUnder(event) : undefined;
  if (square && tryTarget(square)) return;
  if (square !== input.selected || input.wasSelected) input.selected = undefined;
  drawQuestion();
}

// SAN or coordinates, with or without signs. Capitals matter only where they tell moves apart.
function movesNamed(text) {
  const bare = name => name.replace(/^\d+[.…]+|[-x:=+#!?\s]/g, '').replace(/0/g, 'O');
  const namesOf = ({san, from, to, rook}) => {
    const piece = san.match(/^[KQRBN]/)?.[0] ?? '', promoted = san.match(/=(.)/)?.[1] ?? '';
    if (rook) return [san, from + rook, movesBetween(from, to)[0]?.rook ? from + to : san];
    return [san, ...[from + to, piece + from + to, piece && piece + to].filter(Boolean)
      .flatMap(name => [name + promoted, name]), san.replace(/=./, '')];
  };
  const matching = fold => input.question.moves.filter(move =>
    namesOf(move).some(name => fold(bare(name)) === fold(bare(text))));
  const exact = matching(name => name);
  return exact.length ? exact : matching(name => name.toLowerCase());
}

function submit(event) {
  event.preventDefault();
  const text = byId('typed').value.trim(), moves = movesNamed(text);
  const {answer, complain} = input.question;
  if (!text) return;
  byId('typed').value = '';
  if (moves.length === 1) answer(moves[0]);
  else if (moves.length) complain(`${text} could be ${moves.map(move => move.san).join(' or ')}.`);
  else complain(`${text} is not a legal move here.`);
}

// The first letter of a move goes to the field, wherever the focus is.
export function catchTyping(key) {
  if (input.question && /^[a-hknoqr0]$/i.test(key)) byId('typed').focus({preventScroll: true});
}

export function listenForMoves() {
  Object.assign(byId('board'),
    {onpointerdown: press, onpointermove: drag, onpointerup: release, onpointercancel: release});
  byId('typing').onsubmit = submit;
}
