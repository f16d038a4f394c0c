#!/usr/bin/env python3
"""Measures how like people a UCI engine plays at a given UCI_Elo. Needs python-chess.

It is shown positions after move 5 in which a player within 100 points of the level was to move, and
then plays its own openings. The PGN must give WhiteElo and BlackElo, as Lichess's does.
"""
import argparse
import collections
import random

import chess
import chess.engine
import chess.pgn

RATING_SPAN, FIRST_PLY, CASTLING_PLIES = 100, 10, 40
USUAL_FIRST_MOVES = {"e4", "d4", "c4", "Nf3"}
USUAL_REPLIES = {"e5", "c5", "e6", "c6", "d5", "d6"}
# The levels limit themselves.
AMPLE = chess.engine.Limit(time=10)

Choice = tuple[chess.pgn.Game, int]  # a game, and the ply at which the player chose


def list_choices(path: str, levels: list[int]) -> dict[int, list[Choice]]:
    choices: dict[int, list[Choice]] = {level: [] for level in levels}
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        while game := chess.pgn.read_game(file):
            plies = game.end().ply()
            for side, tag in enumerate(("WhiteElo", "BlackElo")):
                rating = game.headers.get(tag, "")
                for level in levels:
                    if rating.isdigit() and abs(int(rating) - level) <= RATING_SPAN:
                        choices[level] += [(game, ply) for ply in range(FIRST_PLY + side, plies, 2)]
    return choices


def move_of(engine: chess.engine.SimpleEngine, board: chess.Board, game: object) -> chess.Move:
    move = engine.play(board, AMPLE, game=game).move
    if not move:
        raise SystemExit(f"humans.py: the engine gave no move in {board.fen()}")
    return move


def agrees(engine: chess.engine.SimpleEngine, choice: Choice) -> bool:
    game, ply = choice
    moves, board = list(game.mainline_moves()), game.board()
    for move in moves[:ply]:
        board.push(move)
    return move_of(engine, board, object()) == moves[ply]


def count_castlings(engine: chess.engine.SimpleEngine) -> int:
    board, game, castlings = chess.Board(), object(), 0
    while board.ply() < CASTLING_PLIES and not board.is_game_over():
        move = move_of(engine, board, game)
        castlings += board.is_castling(move)
        board.push(move)
    return castlings


def describe_moves(engine: chess.engine.SimpleEngine, board: chess.Board, usual: set[str],
                   tries: int) -> str:
    counts = collections.Counter(board.san(move_of(engine, board, object())) for _ in range(tries))
    favourite, count = counts.most_common(1)[0]
    share = sum(counts[move] for move in usual) / tries
    return f"{share:.0%} usual, {favourite} in {count / tries:.0%}"


def measure(engine: chess.engine.SimpleEngine, level: int, choices: list[Choice],
            arguments: argparse.Namespace) -> None:
    if not choices:
        raise SystemExit(f"humans.py: no player is rated within {RATING_SPAN} of {level}")
    engine.configure({"UCI_LimitStrength": True, "UCI_Elo": level, "Hash": 1})
    sample = random.Random(arguments.seed).sample(choices, min(arguments.positions, len(choices)))
    share = sum(agrees(engine, choice) for choice in sample) / len(sample)
    castlings = sum(count_castlings(engine) for _ in range(arguments.games))
    after_e4 = chess.Board()
    after_e4.push_san("e4")
    tries = 3 * arguments.games
    print(f"{level}: picks the person's move in {share:.1%} of {len(sample)} positions")
    print(f"  castles by move 20: {castlings / (2 * arguments.games):.0%}")
    print(f"  first moves: {describe_moves(engine, chess.Board(), USUAL_FIRST_MOVES, tries)}")
    print(f"  replies to 1.e4: {describe_moves(engine, after_e4, USUAL_REPLIES, tries)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("pgn", help="games of people")
    parser.add_argument("--levels", type=int, nargs="+", default=[1100, 1500, 2000])
    parser.add_argument("--positions", type=int, default=3000)
    parser.add_argument("--games", type=int, default=150, help="against itself, to move 20")
    parser.add_argument("--seed", type=int, default=1, help="chooses the positions")
    arguments = parser.parse_args()
    if min(arguments.positions, arguments.games) < 1:
        parser.error("--positions and --games must be 1 or more")
    choices = list_choices(arguments.pgn, arguments.levels)
    with chess.engine.SimpleEngine.popen_uci(arguments.engine) as engine:
        for level in arguments.levels:
            measure(engine, level, choices[level], arguments)


if __name__ == "__main__":
    try:
        main()
    except (OSError, chess.engine.EngineError) as error:
        raise SystemExit(f"humans.py: {error}") from None
