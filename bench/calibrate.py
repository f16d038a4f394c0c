#!/usr/bin/env python3
"""Measure Tura's weaker levels under fastchess, and print the ladder's true ratings.

Each level plays the next, and the anchors play the level nearest to them. One fit then gives every
level a rating. Those with a star are the rungs of LADDER in search/skill/skill.c, to be relabelled.
"""

from __future__ import annotations

import argparse
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import match

WEAKEST, STRONGEST, STEP = 600, 3200, 200
SKILL_SOURCE = Path(__file__).resolve().parent.parent / "search" / "skill" / "skill.c"


@dataclass(frozen=True)
class Player:
    path: str
    level: int | None  # its UCI_Elo, or None for full strength
    rating: float | None = None  # an anchor's

    def __str__(self) -> str:
        return f"{Path(self.path).name}{'' if self.level is None else f'@{self.level}'}"

    def options(self) -> list[str]:
        return [] if self.level is None else ["UCI_LimitStrength=true", f"UCI_Elo={self.level}"]


@dataclass(frozen=True)
class Result:
    first: Player
    second: Player
    points: float  # of the first
    games: int


def play(args: argparse.Namespace, first: Player, second: Player) -> Result:
    with tempfile.TemporaryDirectory() as folder:
        pgn = Path(folder, "games.pgn")
        command = [args.fastchess]
        command += match.engine_arguments(match.TURA, first.path, first.options(), False)
        command += match.engine_arguments("Opponent", second.path, second.options(), False)
        command += ["-each", "proto=uci", f"tc={args.tc}", "-concurrency", str(args.concurrency)]
        command += ["-openings", f"file={args.book.resolve()}", "format=epd", "order=random"]
        # Weak players throw won games away, so none is adjudicated as a win.
        command += ["-games", "2", "-rounds", str((args.games + 1) // 2), "-repeat"]
        command += ["-maxmoves", "200", "-pgnout", f"file={pgn}"]
        finished, report = match.run(command, folder, False)
        if not finished:
            sys.exit(f"calibrate.py: the match of {first} and {second} did not finish")
        tally = match.read_games(pgn.read_text(encoding="utf-8", errors="replace"))
    points = [point for pair in tally.points.values() for point in pair]
    score = f"{sum(points):g} of {len(points)}"
    print(f"{first} against {second}: {score}, {match.rating(report)}", flush=True)
    return Result(first, second, sum(points), len(points))


def fit(results: list[Result]) -> dict[Player, float]:
    """The likeliest ratings. A draw is added to each match, so that a clean sweep has a value."""
    players = {player for result in results for player in (result.first, result.second)}
    ratings = {player: float(player.rating or player.level or 0) for player in players}
    for _ in range(20000):
        for result in results:
            expected = 1 / (1 + 10 ** ((ratings[result.second] - ratings[result.first]) / 400))
            nudge = 5 * ((result.points + 0.5) / (result.games + 1) - expected)
            for player, sign in ((result.first, 1), (result.second, -1)):
                if player.rating is None:
                    ratings[player] += sign * nudge
    return ratings


def interpolate(measured: dict[int, float], level: int) -> float:
    below = min(level - (level - min(measured)) % STEP, max(measured) - STEP)
    return measured[below] + (measured[below + STEP] - measured[below]) * (level - below) / STEP


def rungs() -> list[int]:
    ladder = SKILL_SOURCE.read_text(encoding="utf-8")
    return [WEAKEST, *map(int, re.findall(r"\{(\d+),", ladder)), STRONGEST]


def anchor(text: str) -> Player:
    parts = re.fullmatch(r"(.+?)(?:@(\d+))?=(\d+)", text)
    if not parts:
        raise argparse.ArgumentTypeError(f"'{text}' is not PATH=RATING or PATH@UCI_ELO=RATING")
    return Player(match.program(parts[1]), int(parts[2]) if parts[2] else None, int(parts[3]))


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("fastchess", type=match.program, help="path of fastchess")
    add("tura", type=match.program, help="path of Tura")
    add("book", type=Path, help="openings, as EPD")
    add("anchors", type=anchor, nargs="+", help="PATH=RATING, or PATH@UCI_ELO=RATING")
    add("--games", type=int, default=100, help="in each match, rounded up to pairs (100)")
    add("--tc", default="10+0.1", help="only anchors at full strength use their time (10+0.1)")
    add("--concurrency", type=int, default=1, help="games at once (1)")
    add("--highest", type=int, default=STRONGEST, help=f"the last level to play ({STRONGEST})")
    args = parser.parse_args()
    if args.games < 1 or not WEAKEST + STEP <= args.highest <= STRONGEST:
        parser.error(f"--games must be 1 or more, and --highest {WEAKEST + STEP} to {STRONGEST}")
    return args


def main() -> None:
    args = parse_arguments()
    levels = range(WEAKEST, args.highest + 1, STEP)
    tura = {level: Player(args.tura, level) for level in levels}
    results = [play(args, tura[level], tura[level - STEP]) for level in levels[1:]]
    for fixed in args.anchors:
        nearest = min(max(STEP * round(fixed.rating / STEP), levels[0]), levels[-1])
        results.append(play(args, tura[nearest], fixed))
    ratings = fit(results)
    measured = {level: ratings[player] for level, player in tura.items()}
    print("\nUCI_Elo  rating  rung")
    for level in sorted({*levels, *(rung for rung in rungs() if rung <= levels[-1])}):
        print(f"{level:7} {interpolate(measured, level):7.0f}{'  *' * (level in rungs())}")


if __name__ == "__main__":
    main()
