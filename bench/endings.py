#!/usr/bin/env python3
"""Counts the endings that a UCI engine misjudges: random ones, or those made for Tura's rules.

A draw scored over 0.75 is misjudged, and so is a win scored under 1.50. A win that the fifty-move
rule spoils counts as a draw. The engine is given no tables. Needs python-chess.
"""
import argparse
import collections
import contextlib
import itertools
import os
import random
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

import chess
import chess.syzygy

DRAW_LIMIT, WIN_LIMIT, MATE = 75, 150, 32000
# Between these scores the referee plays on, since it too takes some fortresses for wins.
REFEREE_DRAW_LIMIT, REFEREE_WIN_LIMIT = 30, 500
MOST_TRIES = 100000

# For each rule, sketches that take turns. A word is a piece, which stands anywhere, or a piece and
# the corners of its area. Positions in which `eval` does not name the rule are thrown away.
SKETCHES = {
    "bare king": ["K k R", "K k Q", "K k B N", "K k B B", "K k N N N", "K k B N P", "K k R P P"],
    "king and pawn against king": ["K k P"],
    "rook's pawns": [
        f"K ka6c8 Pa2a7 {rest}" for rest in
        ("B", "Pa2a7", "N", "p", "B Pa2a7", "B p", "B p p", "Pa2a7 p p", "B n", "B b p", "N p")],
    "no mating material": [
        "K k N N", "K k B B", "K k N p", "K k B p", "K k N p p", "K k B p p p", "K k B B p"],
    "queen against knight": ["K k Q n"],
    "queen against bishop": ["K k Q b"],
    "queen against rook": ["K k Q r"],
    "queen against pawn": ["K k Q p", "K ka1d3 Q pa2c3"],
    "rook against pawn": ["K k R p"],
    "rook against knight": ["K k R n"],
    "rook and pawn against rook": ["K k R P r"],
    "queen against rook and pawn": ["K k Q r p", "K kf7h8 Q re5h6 pf6h7"],
    "rook and knight against rook": ["K k R N r"],
    "rook and bishop against rook": ["K k R B r"],
    "Karstedt's fortress": ["K kg7h8 Q bg7h8 nd4e5"],
    "Vancura's defence": ["K kg6h8 Ra6a8 Pa4a7 r"],
    "rook stuck ahead of its pawn": ["K kg7h7 Ra8a8 Pa7a7 Pg2h6 ra1a6"],
    "buried bishop": ["K ka7b8 Ba7a7 Pb6b6"],
    "locked pawns in the corner": ["K ka7c8 B Pa6a6 pa7a7", "K ka7c8 B Pb6b6 pb7b7"],
    "minor piece and pawn against minor piece": [
        "K k B P b", "K k B P n", "K k N P b", "K k N P n"],
    "no pawns and too small a lead": [
        f"K k {pieces}" for pieces in
        ("R r", "Q q", "R b", "B n", "B N b", "B N n", "N N b", "B N r", "Q r b",
         "Q r n", "Q B q", "Q N q", "R R q", "R b p", "R n p p", "R B r p", "R N r b", "B N b n")],
    # No rule gives this a score, so is_desperado picks the positions.
    "desperado": [
        f"K kh8h8 {rest}" for rest in
        ("r Ra7g7 Ph7h7", "r Bb3e6 Pg6g6 Ph6h6 R", "r Qf7f7 P", "r Rg1g6 Pg6g6 P", "r Qg6g6 N",
         "q Qf7f7 B P", "r Ra7f7 Nf6f6 P", "r Qg6g6 Pa4a4 pa5a5", "q Rg1g5 Bc2f5 N N")],
}


class Engine:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout

    def ask(self, commands: str, last_word: str) -> str:
        print(commands, file=self.input, flush=True)
        lines = []
        for line in self.output:
            lines.append(line)
            if line.startswith(last_word):
                return "".join(lines)
        raise SystemExit(f"the engine ended after {commands!r}")

    def search(self, board: chess.Board, nodes: int) -> tuple[int, str]:
        """The last score, in centipawns for the side to move, and the best move."""
        moves = " ".join(move.uci() for move in board.move_stack)
        start = "" if moves else "ucinewgame\n"
        answer = self.ask(f"{start}position fen {board.root().fen()} moves {moves}\n"
                          f"go nodes {nodes}", "bestmove")
        scores = re.findall(r" score (cp|mate) (-?\d+)", answer)
        if not scores:
            raise SystemExit(f"the engine gave no score for {board.fen()}")
        kind, value = scores[-1]
        score = int(value) if kind == "cp" else MATE if int(value) > 0 else -MATE
        return score, answer.split("bestmove")[1].split()[0]

    def applies_rule(self, board: chess.Board, rule: str) -> bool:
        answer = self.ask(f"position fen {board.fen()}\neval\nisready", "readyok")
        return re.search(f"^Ending: {re.escape(rule)}(,|$)", answer, re.MULTILINE) is not None


@contextlib.contextmanager
def running(path: str, options: str = "") -> Iterator[Engine]:
    with subprocess.Popen([path], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as process:
        engine = Engine(process)
        engine.ask(f"uci\nsetoption name Hash value 16\n{options}isready", "readyok")
        yield engine


class Referee:
    """The tables, and beyond them an engine that may probe them."""

    def __init__(self, folders: list[str], engine: Engine | None, cache: Path | None) -> None:
        self.tables, self.engine, self.cache = chess.syzygy.Tablebase(), engine, cache
        for folder in folders:
            self.tables.add_directory(folder)
        self.results: dict[tuple[str, int], int] = {}
        for line in cache.read_text().splitlines() if cache and cache.exists() else []:
            fen, nodes, result = line.split(";")
            self.results[fen, int(nodes)] = int(result)

    def result(self, board: chess.Board, nodes: int) -> int:
        """1, 0 or -1 for the side to move."""
        wdl = self.tables.get_wdl(board) if self.engine else self.tables.probe_wdl(board)
        if wdl is not None:
            return int(wdl / 2)
        key = board.fen(), nodes
        if key not in self.results:
            self.results[key] = self.play_out(board.copy(), nodes)
            with open(self.cache or os.devnull, "a") as cache:
                print(*key, self.results[key], sep=";", file=cache)
        return self.results[key]

    def play_out(self, board: chess.Board, nodes: int) -> int:
        """Each move after the first gets a twentieth of the nodes."""
        assert self.engine
        sign = 1
        while not board.is_game_over() and not board.is_fifty_moves():
            score, move = self.engine.search(board, nodes // 20 + 1 if board.move_stack else nodes)
            shown = result_shown(score, REFEREE_DRAW_LIMIT, REFEREE_WIN_LIMIT)
            if shown is not None:
                return sign * shown
            board.push_uci(move)
            sign = -sign
        return -sign if board.is_checkmate() else 0


def result_shown(score: int, draw_limit: int, win_limit: int) -> int | None:
    if abs(score) >= win_limit:
        return 1 if score > 0 else -1
    return 0 if abs(score) <= draw_limit else None


def is_desperado(board: chess.Board) -> bool:
    """The side to move can give check, and without its rook or queen would be stalemated."""
    without = board.copy()
    for square in chess.SquareSet(board.occupied_co[board.turn] & (board.rooks | board.queens)):
        without.remove_piece_at(square)
    return without.is_stalemate() and any(map(board.gives_check, board.legal_moves))


def random_position(sketch: str, generator: random.Random) -> chess.Board:
    while True:
        board = chess.Board(None)
        board.turn = generator.choice(chess.COLORS)
        for word in sketch.split():
            area = word[1:] or "a1h8"
            file, rank = (chr(generator.randint(ord(area[i]), ord(area[i + 2]))) for i in (0, 1))
            board.set_piece_at(chess.parse_square(file + rank), chess.Piece.from_symbol(word[0]))
        if (len(board.piece_map()) == len(sketch.split()) and board.is_valid()
                and any(board.legal_moves)):
            board = board.mirror() if generator.getrandbits(1) else board
            return board.transform(chess.flip_horizontal) if generator.getrandbits(1) else board


def position_for_rule(engine: Engine, rule: str, sketch: str,
                      generator: random.Random) -> chess.Board:
    for _ in range(MOST_TRIES):
        board = random_position(sketch, generator)
        if is_desperado(board) if rule == "desperado" else engine.applies_rule(board, rule):
            return board
    raise SystemExit(f"the engine never applies the rule {rule!r} to {sketch!r}")


def positions(arguments: argparse.Namespace, engine: Engine) -> Iterator[tuple[str, chess.Board]]:
    """Each with the name of its row. Its own seed makes it independent of the others."""
    if arguments.rules is None:
        for index in range(arguments.positions or 3000):
            material = arguments.material[index % len(arguments.material)]
            white, black = material.split("v")
            generator = random.Random(f"{arguments.seed} {material} {index}")
            yield material, random_position(" ".join(white + black.lower()), generator)
        return
    for rule in arguments.rules or SKETCHES:
        for index in range(arguments.positions or 300):
            sketch = SKETCHES[rule][index % len(SKETCHES[rule])]
            generator = random.Random(f"{arguments.seed} {sketch} {index}")
            yield rule, position_for_rule(engine, rule, sketch, generator)


def measure(arguments: argparse.Namespace, engine: Engine, referee: Referee) -> None:
    ladder = arguments.nodes or ([100000] if arguments.rules is None else [1000000, 10000000])
    counts: dict[str, collections.Counter[tuple[str, int]]] = {}
    for name, board in positions(arguments, engine):
        seen = [("positions", 0)]
        for nodes in ladder:
            result, score = referee.result(board, nodes), engine.search(board, nodes)[0]
            shown = result_shown(score, DRAW_LIMIT, WIN_LIMIT)
            if shown == result:
                break
            fault = "vague" if shown is None else "wrong"
            seen.append((fault, nodes))
            if arguments.list:
                print(f"{name}, {nodes} nodes: {board.fen()}: {fault}, result {result}, "
                      f"score {score}", flush=True)
        for row in name, "all":
            counts.setdefault(row, collections.Counter()).update(seen)
    counts["all"] = counts.pop("all")
    for name, count in counts.items():
        print(f"{name}: {count['positions', 0]} positions")
        for nodes in ladder:
            wrong, vague = count["wrong", nodes], count["vague", nodes]
            print(f"{nodes:12} nodes: {(wrong + vague) / count['positions', 0]:.2%} misjudged "
                  f"({wrong} wrong, {vague} vague)")


def four_pieces() -> list[str]:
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


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("engine")
    add("tables", nargs="+", help="folders of Syzygy files")
    add("--material", nargs="+", type=material_name, default=four_pieces(), metavar="KRPvKR",
        help="taken in turn (default: all 30 of four pieces)")
    add("--rules", nargs="*", choices=list(SKETCHES), metavar="NAME",
        help="audit these rules of Tura, or all of them")
    add("--positions", type=positive, help="default: 3000 in all, or 300 a rule")
    add("--nodes", nargs="+", type=positive,
        help="a position is searched with each limit until it is judged rightly "
        "(default: 100000, or for rules 1000000 10000000)")
    add("--referee", help="an engine that judges where the tables do not, with as many nodes")
    add("--cache", type=Path, help="a file that keeps that engine's results between runs")
    add("--seed", type=int, default=1)
    add("--list", action="store_true", help="print each misjudged position")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    tables = f"setoption name SyzygyPath value {os.pathsep.join(arguments.tables)}\n"
    with contextlib.ExitStack() as stack:
        engine = stack.enter_context(running(arguments.engine))
        judge = arguments.referee and stack.enter_context(running(arguments.referee, tables))
        measure(arguments, engine, Referee(arguments.tables, judge, arguments.cache))


if __name__ == "__main__":
    try:
        main()
    except (OSError, chess.syzygy.MissingTableError) as error:
        raise SystemExit(f"endings.py: {error}") from None
