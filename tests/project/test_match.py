"""How bench/match.py prepares a match, and reads what its runner reports."""

import argparse
import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bench"))
import calibrate  # noqa: E402
import match  # noqa: E402

TURA = sys.argv.pop(1)
BLACK_BEGINS = "4k3/8/8/8/8/8/8/3QK3 b - - 0 1"


def game(tura_is_white, result, **more):
    white, black = ("Tura", "Other") if tura_is_white else ("Other", "Tura")
    tags = {"Event": "?", "Round": 1, "White": white, "Black": black, "Result": result, **more}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{result}\n\n"


class CalibrateTest(unittest.TestCase):
    def test_finds_every_rung_however_many_share_a_line(self):
        source = calibrate.SKILL_SOURCE.read_text(encoding="utf-8")
        ladder = source.split("LADDER[] = {")[1].split("};")[0]
        self.assertEqual(len(calibrate.rungs()), ladder.count("{"))


class MatchTest(unittest.TestCase):
    def test_points_are_counted_from_turas_side(self):
        pgn = game(True, "1-0") + game(False, "1-0") + game(False, "1/2-1/2") + game(True, "*")
        self.assertEqual(match.read_games(pgn).points, {"1": [1, 0, 0.5]})

    def test_forfeit_goes_to_the_loser_or_in_a_draw_to_the_side_to_move(self):
        cases = [
            (True, "0-1", {"PlyCount": 41}, True),
            (False, "0-1", {"PlyCount": 41}, False),
            (True, "1/2-1/2", {"PlyCount": 40}, True),
            (False, "1/2-1/2", {"PlyCount": 40}, False),
            (True, "1/2-1/2", {"PlyCount": 41}, False),
            (True, "1/2-1/2", {"PlyCount": 41, "FEN": BLACK_BEGINS}, True),
        ]
        for tura_is_white, result, tags, ours in cases:
            with self.subTest(tura_is_white=tura_is_white, result=result, **tags):
                pgn = game(tura_is_white, result, Termination="time forfeit", **tags)
                tally = match.read_games(pgn)
                self.assertEqual(tally.our_forfeits["time losses"], int(ours))
                self.assertEqual(tally.their_forfeits["time losses"], int(not ours))

    def test_the_last_rating_and_the_verdict_come_from_either_runner(self):
        fastchess = (
            "Elo: -nan +/- -nan, nElo: 0.00 +/- 9.00\nElo: 13.90 +/- 47.39, nElo: 20.13 +/- 68.10\n"
            "SPRT ([0.00, 8.00]) completed - H1 was accepted\n"
        )
        cutechess = (
            "Elo difference: -24.4 +/- 49.6, LOS: 16.7 %, DrawRatio: 47.0 %\n"
            "SPRT: llr -2.96 (-100.4%), lbound -2.94, ubound 2.94 - H0 was accepted\n"
        )
        for report, rating, verdict in [
            (fastchess, "Elo +14 +/- 47", "passed"),
            (cutechess, "Elo -24 +/- 50", "failed"),
            ("Elo: inf +/- -nan, nElo: inf +/- -nan", "Elo +inf +/- nan", "undecided"),
        ]:
            self.assertEqual((match.rating(report), match.verdict(report)), (rating, verdict))

    def test_a_refused_option_ends_the_match_before_it_starts(self):
        match.check_options(TURA, ["hash=32", "EvalFile=<empty>"])
        for option, words in [
            ("EvalFile=absent.net", "absent.net"),
            ("Hash=0", "Hash takes a number"),
            ("Contempt=1", "no option 'Contempt'"),
        ]:
            with self.assertRaisesRegex(SystemExit, words):
                match.check_options(TURA, [option])

    def test_a_relative_path_is_found_from_the_runners_folder_too(self):
        self.assertEqual(match.setting("SyzygyPath=."), f"SyzygyPath={Path.cwd()}")
        self.assertEqual(match.setting("EvalFile=<empty>"), "EvalFile=<empty>")

    def test_without_a_book_each_pair_gets_an_opening(self):
        with tempfile.TemporaryDirectory() as folder:
            args = argparse.Namespace(tura=TURA, games=9, seed=1)
            book = match.make_openings(args, Path(folder, "book.epd"))
            self.assertEqual(len(set(book.read_text().splitlines())), 5)


if __name__ == "__main__":
    unittest.main()
