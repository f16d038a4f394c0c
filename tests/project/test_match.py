"""How bench/match.py reads a runner's games and rates them."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bench"))
import match  # noqa: E402

BLACK_BEGINS = "4k3/8/8/8/8/8/8/3QK3 b - - 0 1"


def game(tura_is_white, result, **more):
    white, black = ("Tura", "Other") if tura_is_white else ("Other", "Tura")
    tags = {"Event": "?", "Round": 1, "White": white, "Black": black, "Result": result, **more}
    return "".join(f'[{name} "{value}"]\n' for name, value in tags.items()) + f"\n{result}\n\n"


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

    def test_odds_of_ten_to_one_are_400_elo(self):
        self.assertAlmostEqual(match.elo(10 / 11), 400)
        self.assertAlmostEqual(match.elo(1 / 11), -400)


if __name__ == "__main__":
    unittest.main()
