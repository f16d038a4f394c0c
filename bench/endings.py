#!/usr/bin/env python3
"""Counts the random endings that a UCI engine misjudges, against Syzygy tables.

A draw scored over 0.75 is misjudged, and so is a win scored under 1.50. A win that the fifty-move
rule spoils counts as a draw. The engine is given no tables. Needs python-chess.
"""
import argparse
import collections
import itertools
import random
import re
import subprocess

import chess
import chess.syzygy

DRAW_LIMIT, WIN_LIMIT, MATE = 75, 150, 32000


def four_men() -> list[str]:
    pairs = list(itertools.combinations_with_replacement("QRBNP", 2))
    return [f"K{a}{b}vK" for a, b in pairs] + [f"K{a}vK{b}" for a, b in pairs]


def material_name(text: str) -> str:
    if not re.fullmatch("K[QRBNP]{0,5}vK[QRBNP]{0,5}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not the name of a table, such as KRPvKR")
    return text


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def random_position(material: str, generator: random.Random) -> chess.Board:
    sides = material.split("v")
    generator.shuffle(sides)
    letters = sides[0] + sides[1].lower()
    while True:
        board = chess.Board(None)
        board.turn = generator.choice(chess.COLORS)
        for letter, square in zip(letters, generator.sample(chess.SQUARES, len(letters))):
            board.set_piece_at(square, chess.Piece.from_symbol(letter))
        if board.is_valid() and any(board.legal_moves):
            return board


def search(engine: "subprocess.Popen[str]", board: chess.Board, nodes: int) -> int:
    """The last score, in centipawns for the side to move."""
    assert engine.stdin and engine.stdout
    engine.stdin.write(f"ucinewgame\nposition fen {board.fen()}\ngo nodes {nodes}\n")
    engine.stdin.flush()
    last = None
    for line in engine.stdout:
        if " score " in line:
            last = line
        elif line.startswith("bestmove") and last:
            kind, value = last.split(" score ")[1].split()[:2]
            return int(value) if kind == "cp" else MATE if int(value) > 0 else -MATE
        elif line.startswith("bestmove"):
            break
    raise SystemExit(f"the engine gave no score for {board.fen()}")


def is_misjudged(score: int, wdl: int) -> bool:
    if abs(wdl) < 2:
        return abs(score) > DRAW_LIMIT
    return (score if wdl > 0 else -score) < WIN_LIMIT


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine")
    parser.add_argument("tables", nargs="+", help="folders of Syzygy files")
    parser.add_argument("--material", nargs="+", type=material_name, default=four_men(),
                        metavar="KRPvKR", help="taken in turn (default: all 30 of four men)")
    parser.add_argument("--positions", type=positive, default=3000)
    parser.add_argument("--nodes", type=positive, default=100000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--list", action="store_true", help="print each misjudged position")
    return parser.parse_args()


def measure(arguments: argparse.Namespace) -> None:
    generator = random.Random(arguments.seed)
    tables = chess.syzygy.Tablebase()
    for folder in arguments.tables:
        tables.add_directory(folder)
    tried, draws, wins = (collections.Counter[str]() for _ in range(3))
    with subprocess.Popen([arguments.engine], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as engine:
        assert engine.stdin
        engine.stdin.write("uci\nsetoption name Hash value 16\n")
        for material in itertools.islice(itertools.cycle(arguments.material), arguments.positions):
            board = random_position(material, generator)
            wdl, score = tables.probe_wdl(board), search(engine, board, arguments.nodes)
            tried[material] += 1
            if is_misjudged(score, wdl):
                (draws if abs(wdl) < 2 else wins)[material] += 1
                if arguments.list:
                    print(f"{material} {board.fen()}: tables {wdl}, score {score}")
    for material in sorted(draws + wins):
        print(f"{material}: {draws[material]} draws and {wins[material]} wins of {tried[material]}")
    wrong = sum((draws + wins).values())
    print(f"misjudged {wrong} of {arguments.positions}: {100 * wrong / arguments.positions:.2f}%")


if __name__ == "__main__":
    try:
        measure(parse_arguments())
    except (OSError, chess.syzygy.MissingTableError) as error:
        raise SystemExit(f"endings.py: {error}") from None
