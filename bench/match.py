#!/usr/bin/env python3
"""Play Tura against each opponent under fastchess or cutechess-cli, and print the Elo difference.

Each opening is played from both sides, with Hash 16. Without a book, Tura makes random openings.
The exit status is 1 if the runner fails, an engine refuses an option or Tura forfeits a game.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import signal
import statistics
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

TURA = "Tura"
WHITE_POINTS = {"1-0": 1.0, "1/2-1/2": 0.5, "0-1": 0.0}

# The PGN Termination tags that mean a forfeit.
FORFEITS = {
    "time forfeit": "time losses",
    "abandoned": "crashes",
    "stalled connection": "crashes",
    "illegal move": "illegal moves",
}


@dataclass
class Tally:
    """A match from Tura's side."""

    points: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))  # by round
    our_forfeits: Counter[str] = field(default_factory=Counter)
    their_forfeits: Counter[str] = field(default_factory=Counter)


def player_to_move(tags: dict[str, str]) -> str:
    """The name of the one whose turn it was when the game ended."""
    black_began = " b " in tags.get("FEN", "")
    return tags["Black" if (int(tags["PlyCount"]) + black_began) % 2 else "White"]


def read_games(pgn: str) -> Tally:
    tally = Tally()
    for game in re.split(r"^(?=\[Event )", pgn, flags=re.MULTILINE):
        tags = dict(re.findall(r'^\[(\w+) "(.*)"\]', game, flags=re.MULTILINE))
        if tags.get("Result") not in WHITE_POINTS:
            continue
        points = WHITE_POINTS[tags["Result"]]
        if tags["White"] != TURA:
            points = 1 - points
        tally.points[tags["Round"]].append(points)
        forfeit = FORFEITS.get(tags.get("Termination", ""))
        if forfeit:
            # Cute Chess calls a forfeit against a bare king a draw, and does not say whose it was.
            ours = player_to_move(tags) == TURA if points == 0.5 else points == 0
            (tally.our_forfeits if ours else tally.their_forfeits)[forfeit] += 1
    return tally


def is_warning(line: str) -> bool:
    return "warning" in line.lower()


def last_match(pattern: str, report: str) -> str | None:
    found = re.findall(pattern, report, flags=re.MULTILINE)
    return str(found[-1]) if found else None


def rating(report: str) -> str:
    """The Elo difference as the runner last gave it."""
    text = last_match(r"^Elo(?: difference)?: (\S+ \+/- [^\s,]+)", report) or "nan +/- nan"
    elo, error = map(float, text.split(" +/- "))
    return f"Elo {elo:+.0f} +/- {error:.0f}"


def verdict(report: str) -> str:
    accepted = last_match(r"\b(H[01]) was accepted", report)
    return {"H1": "passed", "H0": "failed", None: "undecided"}[accepted]


def summary(name: str, tally: Tally, report: str, args: argparse.Namespace) -> str:
    games = [points for pair in tally.points.values() for points in pair]
    if not games:
        return f"{name}: no game was finished"
    score = statistics.mean(games)
    forfeits = ", ".join(
        f"{kind} {tally.our_forfeits[kind]}/{tally.their_forfeits[kind]}"
        for kind in dict.fromkeys(FORFEITS.values())
    )
    warnings = sum(map(is_warning, report.splitlines()))
    test = f"; the sequential test {verdict(report)}" if args.sprt else ""
    return (
        f"{name}: {score:.1%} (+{games.count(1)} ={games.count(0.5)} -{games.count(0)}), "
        f"{rating(report)}, {len(games)} games at {args.tc}"
        f"{', Chess960' if args.chess960 else ''}{test}\n"
        f"  Tura/opponent: {forfeits}; warnings {warnings}"
    )


def check_options(path: str, options: list[str]) -> None:
    """Runners play on when an engine refuses an option, and would measure something else."""
    if not options:
        return
    pairs = [option.split("=", 1) for option in options]
    commands = ["uci", *(f"setoption name {name} value {value}" for name, value in pairs)]
    # An engine may read a file only when it is asked whether it is ready, or to search.
    answer = subprocess.run(
        [path],
        input="\n".join([*commands, "isready", "go depth 1", "quit", ""]),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        check=False,
    ).stdout
    offered = dict(re.findall(r"^option name (.+?) type (.*)", answer.lower(), flags=re.MULTILINE))
    complaint = last_match(r"(?i)^(?!option ).*\b(?:error|invalid|failed|takes)\b.*", answer)
    if complaint:
        sys.exit(f"{path} refuses an option: {complaint}")
    for name, value in pairs:
        if name.lower() not in offered:
            sys.exit(f"{path} has no option '{name}'")
        # Some engines ignore a number that is out of range, and say nothing.
        bounds = re.search(r"^spin .*min (-?\d+) max (-?\d+)", offered[name.lower()])
        if bounds and not (
            re.fullmatch(r"-?\d+", value) and int(bounds[1]) <= int(value) <= int(bounds[2])
        ):
            sys.exit(f"{path} takes {bounds[1]} to {bounds[2]} for {name}, not '{value}'")


def make_openings(args: argparse.Namespace, book: Path) -> Path:
    request = f"genfens {(args.games + 1) // 2} seed {args.seed} book None"
    answer = subprocess.run([args.tura, request], capture_output=True, text=True, check=False)
    fens = re.findall(r"^info string genfens (.*\n)", answer.stdout, flags=re.MULTILINE)
    if not fens:
        sys.exit(f"{args.tura} makes no openings, so give a book")
    book.write_text("".join(fens), encoding="utf-8")
    return book


def engine_arguments(name: str, path: str, options: list[str], ponders: bool) -> list[str]:
    settings = {"Hash": "16", **dict(option.split("=", 1) for option in options)}
    words = [f"option.{key}={value}" for key, value in settings.items()]
    return ["-engine", f"name={name}", f"cmd={path}", *words, *(["ponder"] if ponders else [])]


def is_fastchess(runner: str) -> bool:
    return "cutechess" not in Path(runner).name.lower()


def runner_command(args: argparse.Namespace, name: str, opponent: str, pgn: Path) -> list[str]:
    book = args.book or make_openings(args, pgn.with_name("openings.epd"))
    book_format = "pgn" if book.suffix.lower() == ".pgn" else "epd"
    command = [args.runner]
    command += engine_arguments(TURA, args.tura, args.option, args.ponder)
    command += engine_arguments(name, opponent, args.opponent_option, args.ponder)
    command += ["-each", "proto=uci", f"tc={args.tc}"]
    command += ["-openings", f"file={book.resolve()}", f"format={book_format}", "order=random"]
    command += ["-games", "2", "-rounds", str((args.games + 1) // 2), "-repeat", "-recover"]
    command += ["-concurrency", str(args.concurrency), "-srand", str(args.seed)]
    command += ["-ratinginterval", "1"]
    if args.sprt:
        low, high = args.sprt
        command += ["-sprt", f"elo0={low}", f"elo1={high}", "alpha=0.05", "beta=0.05"]
        command += ["model=logistic"] if is_fastchess(args.runner) else []
    if args.chess960:
        command += ["-variant", "fischerandom"]
    if not args.no_adjudication:
        command += ["-draw", "movenumber=40", "movecount=8", "score=10"]
        command += ["-resign", "movecount=4", "score=1000", "twosided=true"]
    if is_fastchess(args.runner):
        return [*command, "-check-mate-pvs", "-pgnout", f"file={pgn}"]
    return [*command, "-pgnout", str(pgn)]


def run(command: list[str], folder: str, verbose: bool) -> tuple[bool, str]:
    """Whether the runner succeeded, and what it printed. Each warning is passed on once."""
    lines: list[str] = []
    with subprocess.Popen(
        command,
        cwd=folder,  # fastchess leaves a config.json there
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as runner:
        assert runner.stdout
        try:
            for line in runner.stdout:
                if verbose or (is_warning(line) and line not in lines):
                    sys.stderr.write(line)
                lines.append(line)
        except KeyboardInterrupt:
            # A second interrupt, as `timeout` sends one, must not lose the games played so far.
            signal.signal(signal.SIGINT, signal.SIG_IGN)
            runner.terminate()
            runner.communicate()
            return False, "".join(lines)
    if runner.returncode != 0 and not verbose:
        sys.stderr.writelines(lines[-10:])
    return runner.returncode == 0, "".join(lines)


def play(args: argparse.Namespace, opponent: str) -> tuple[bool, Tally]:
    """Whether the match ran to its end, and its games so far."""
    name = Path(opponent).name
    if name.lower() == TURA.lower():
        name += "-opponent"
    with tempfile.TemporaryDirectory() as folder:
        pgn = Path(folder, "games.pgn")
        pgn.touch()
        finished, report = run(runner_command(args, name, opponent, pgn), folder, args.verbose)
        games = pgn.read_text(encoding="utf-8", errors="replace")
    tally = read_games(games)
    print(summary(name, tally, report, args), flush=True)
    if args.pgn:
        args.pgn.write(games)
        args.pgn.flush()
    return finished and bool(tally.points), tally


def program(text: str) -> str:
    path = shutil.which(text)
    if not path:
        raise argparse.ArgumentTypeError(f"{text} is not a program that can be run")
    return str(Path(path).absolute())


def setting(text: str) -> str:
    if "=" not in text:
        raise argparse.ArgumentTypeError(f"'{text}' is not NAME=VALUE")
    name, value = text.split("=", 1)
    # The engines run in a folder of their own.
    if re.search(r"(?i)file|path", name):
        parts = value.split(os.pathsep)
        value = os.pathsep.join(os.path.abspath(p) if os.path.exists(p) else p for p in parts)
    return f"{name}={value}"


def hypotheses(text: str) -> tuple[float, float]:
    low, high = map(float, text.split(","))
    if not low < high:
        raise argparse.ArgumentTypeError(f"'{text}' is not a lower and a higher Elo")
    return low, high


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("runner", type=program, help="path of fastchess or cutechess-cli")
    add("tura", type=program, help="path of Tura")
    add(
        "opponents",
        nargs="+",
        metavar="[BOOK] OPPONENT",
        help="openings as EPD or PGN, if any, and paths of UCI engines",
    )
    add("--games", type=int, help="for each opponent, rounded up to pairs (100; 20000 with --sprt)")
    add("--sprt", type=hypotheses, metavar="LOW,HIGH", help="stop when one Elo is ruled out")
    add("--tc", default="2+0.02", help="[MOVES/]SECONDS[+INCREMENT] (2+0.02)")
    add("--concurrency", type=int, default=1, help="games at once (1)")
    add("--seed", type=int, default=1, help="chooses the openings (1)")
    add("--chess960", action="store_true", help="needs a Chess960 book")
    add("--ponder", action="store_true", help="both sides ponder; cutechess-cli only")
    for flag, side in (("--option", "for Tura"), ("--opponent-option", "for the opponents")):
        add(flag, type=setting, action="append", default=[], metavar="NAME=VALUE", help=side)
    add("--pgn", type=argparse.FileType("a", encoding="utf-8"), help="a file to add the games to")
    add("--no-adjudication", action="store_true", help="play every game to its end")
    add("--verbose", action="store_true", help="show all that the runner prints")
    words = sys.argv[1:]
    # argparse would take a negative bound for a flag.
    if "--sprt" in words[:-1]:
        at = words.index("--sprt")
        words[at : at + 2] = [f"--sprt={words[at + 1]}"]
    args = parser.parse_args(words)
    first = args.opponents[0]
    has_book = Path(first).suffix.lower() in (".epd", ".pgn") or not shutil.which(first)
    args.book = Path(args.opponents.pop(0)) if has_book and args.opponents[1:] else None
    try:
        args.opponents = [program(opponent) for opponent in args.opponents]
    except argparse.ArgumentTypeError as error:
        parser.error(str(error))
    if args.book and not args.book.is_file():
        parser.error(f"the book {args.book} is not a file")
    if args.chess960 and not args.book:
        parser.error("--chess960 needs a book")
    if args.games is None:
        args.games = 20000 if args.sprt else 100
    if args.games < 1 or args.concurrency < 1:
        parser.error("--games and --concurrency must be 1 or more")
    if args.ponder and is_fastchess(args.runner):
        parser.error("--ponder needs cutechess-cli")
    return args


def main() -> int:
    args = parse_arguments()
    check_options(args.tura, args.option)
    for opponent in args.opponents:
        check_options(opponent, args.opponent_option)
    forfeited = False
    for opponent in args.opponents:
        finished, tally = play(args, opponent)
        if not finished:
            return 1
        forfeited |= bool(tally.our_forfeits)
    return int(forfeited)


if __name__ == "__main__":
    sys.exit(main())
