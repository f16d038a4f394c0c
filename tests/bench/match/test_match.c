// `tura match` and `tura rate`. Given arguments, this program is an engine.
#include "bench/games/referee.h"
#include "engine/pgn/read.h"
#include "tests/bench/client/mock_player.h"
#include "tests/support/shell.h"

#define MOCK(fault) " 'test_bench_match_match mock " fault "' "
#define MATCH(first, rest) "tura match" MOCK(first) MOCK("none") "--concurrency 2 " rest
#define QUICK(first, rest) MATCH(first, "--nodes 1 " rest)

#define CHECK_CASES(name, cases)                                                                   \
    do {                                                                                           \
        const Path folder = scratch_folder(name);                                                  \
        check_shell_cases(&folder, cases, COUNT_OF(cases));                                        \
    } while (0)

static void each_opening_is_played_from_both_sides(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        // White mates at once, and equal engines play the same game twice.
        {"printf 'A title\\r\\n# note\\r\\n6k1/5ppp/8/8/8/8/8/R3K3 w - - id \"x\";\\r\\n' "
         ">b.epd; " MATCH("none", "--book b.epd --games 3 --pgn a.pgn"),
         0,
         "won 2, drawn 0, lost 2 (50.0%)\nPairs of 0, 0.5, 1, 1.5 and 2 points: 0, 0, 2, 0, "
         "0\nElo: +0.0 +/- 165.6\n"},
        {"grep -c '^1. Ra8# {+M1/1 [0-9.]*s, White mates} 1-0' a.pgn", 0, "4\n"},
        {"grep -c -F '[White \"Mock \\\"1\\\" (first)\"]' a.pgn", 0, "2\n"},
        {QUICK("none", "--book b.epd"), 0, "Games: 2 in"},
        {QUICK("none", "--book b.epd --sprt 0,5"), 1, "ends with the book, after 2 games"},
        {MATCH("none", "--book b.epd --movetime 50 --pgn e.pgn; cat e.pgn"), 0,
         "[TimeControl \"0.05/move\"]"},
        {QUICK("none", "--book b.epd --games 4"), 0, "warning: the book has openings for 2 games"},
        {"printf '1. f3 e5 (1... e6) 2. g4 *\\n\\n1. f3 e5 2. g4 Qh4 0-1' >b.pgn; " MATCH(
             "none", "--book b.pgn --depth 4 --pgn c.pgn"),
         0, "because the game is over in them: 1"},
        {"cat c.pgn", 0, "1. f3 {book} e5 {book} 2. g4 {book} Qh4# {+M1/1 "},
        {QUICK("other", "--chess960 --games 2 --pgn d.pgn >/dev/null; cat d.pgn"), 0,
         "[Variant \"Chess960\"]"}};
    CHECK_CASES("match-openings", CASES);
}

static void a_forfeit_loses_its_game_and_is_shown_and_counted(void **state) {
    (void)state;
#define COUNTS(crashes, hangs, illegal, late)                                                      \
    "won 0, drawn 0, lost 4 (0.0%)\nForfeits by Mock \"1\" (first): crashes " #crashes             \
    ", hangs " #hangs ", illegal moves " #illegal ", on time " #late "\nPairs"
    static const ShellCase CASES[] = {
        {QUICK("always-crashes", "--games 4"), 1, COUNTS(4, 0, 0, 0)},
        {QUICK("dies-of-ucinewgame", "--games 4"), 1, COUNTS(4, 0, 0, 0)},
        {QUICK("always-hangs", "--games 4 --timeout 0.5"), 1, COUNTS(0, 4, 0, 0)},
        {QUICK("always-floods", "--games 4 --timeout 0.5"), 1, COUNTS(0, 4, 0, 0)},
        {QUICK("never-ends-its-line", "--games 4 --timeout 0.5"), 1, COUNTS(0, 4, 0, 0)},
        {QUICK("always-illegal", "--games 4 --pgn a.pgn"), 1, COUNTS(0, 0, 4, 0)},
        {"cat a.pgn", 0, "makes an illegal move: e1?e9}"},
        {MATCH("ignores-clock", "--games 4 --tc 40/0.5"), 1, COUNTS(0, 0, 0, 4)},
        {"echo '" START_FEN "' >b.epd; " MATCH(
             "always-crashes", "--book b.epd --games 2 --tc 40/9+0.5 --option hash=2"),
         1,
         "White disconnects: it died of signal 9\nSent:\nuci\nsetoption name Hash value "
         "2\nucinewgame\n"
         "position startpos\ngo wtime 9000 btime 9000 winc 500 binc 500 movestogo 40\n"},
        {QUICK("always-crashes", "--games 2"), 1, "Elo: unknown after so few games"},
        {QUICK("keeps-its-position", "--games 2 --book b.epd"), 1, "This leaves out its "}};
    CHECK_CASES("match-forfeits", CASES);
}

static void an_option_is_sent_as_the_engine_spells_it(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {QUICK("always-crashes", "--games 2 --option ponder=True --option 'STYLE=very solid'"), 1,
         "setoption name Ponder value true\nsetoption name Style value Very Solid\n"},
        {QUICK("misses-its-book", "--games 2 --option Hash=2"), 0, "Games: 2 in"}};
    CHECK_CASES("match-options", CASES);
}

static void the_sequential_test_ends_the_match_and_sets_the_status(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura match tura" MOCK("none") "--depth 2 --sprt 0,200", 0, "0 Elo: passed"},
        {"tura match" MOCK("none") "tura --depth 2 --sprt -200,0", 1, "-200 Elo: failed"},
        {QUICK("none", "--sprt 0,5 --games 2"), 1, "undecided"}};
    CHECK_CASES("match-sprt", CASES);
}

static void bad_input_is_refused_before_the_first_game(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {QUICK("none", "--option Contempt=1"), 2, "has no option 'Contempt'"},
        {QUICK("none", "--second-option Hash=10"), 2, "Hash takes a number from 1 to 9, not '10'"},
        {QUICK("none", "--first-option=Style=Solid"), 2, "Style takes one of"},
        {QUICK("none", "--option EvalFile=x"), 2, "refuses an option: info string ERROR: no such"},
        {"tura match tura tura --first-option EvalFile=absent.net", 2, "absent.net"},
        {QUICK("none", "--option Hash"), 2, "--option takes NAME=VALUE"},
        {QUICK("none", "--option"), 2, "--option takes NAME=VALUE"},
        {QUICK("none", "--tc 1+x"), 2, "--tc takes a time control"},
        {"tura match tura tura tura", 2, "use fastchess or Cute Chess"},
        {"tura match tura false", 2, "false exited with status 1 when sent 'uci'"},
        {"echo '8/8/8/8 w - -' >b.epd; " QUICK("none", "--book b.epd"), 2, "b.epd, line 1: "},
        {"echo 'rk6/8/8/8/8/8/8/RK6 w A -' >b.epd; " QUICK("none", "--book b.epd"), 2,
         "--chess960"},
        {QUICK("none", "--pgn b.epd"), 2, "holds something other than PGN"},
        {"echo '1. e4 *' >b.txt; " QUICK("none", "--book b.txt"), 2, "holds no opening"},
        {"echo '1. e4 *' >b.pgn; " QUICK("none", "--book b.pgn --pgn ./b.pgn"), 2, "is the book"},
        {QUICK("none", "--pgn /dev/full"), 2, "/dev/full"}};
    CHECK_CASES("match-bad-input", CASES);
}

// Each must be whole, and end as the laws say unless it says otherwise.
static int count_games(const Path *folder, const char *name) {
    FILE *stream = NULL;
    assert_ok(file_open(path_join(folder->text, name).text, "rb", &stream));
    PgnReader reader;
    int count = 0;
    for (pgn_reader_start(&reader, stream); pgn_reader_next(&reader); count++) {
        const PgnGame *game = &reader.entry.game;
        assert_int_equal(reader.entry.kind, PGN_GAME);
        Game replayed;
        game_start(&replayed, &game->start);
        for (int i = 0; i < game->item_count; i++)
            if (game->items[i].kind == PGN_MOVE)
                game_play(&replayed, game->items[i].move);
        assert_int_equal(game_outcome(&replayed) != IN_PROGRESS,
                         text_is(pgn_tag_value(game, "Termination"), "normal"));
    }
    pgn_reader_finish(&reader);
    fclose(stream);
    return count;
}

static void games_are_added_to_those_in_the_file(void **state) {
    (void)state;
    const Path folder = scratch_folder("match-pgn");
    const Run run = run_shell(&folder, "printf '[Event \"old\"]\\n\\n1. e4 *' >a.pgn; " QUICK(
                                           "other", "--games 6 --pgn a.pgn") "; head -n 5 a.pgn");
    assert_non_null(strstr(run.output, "[Event \"old\"]\n\n1. e4 *\n\n[Event \"Tura match\"]"));
    assert_int_equal(count_games(&folder, "a.pgn"), 7);
}

// The engines share the shell's output, so this would wait for one that was left running.
static void an_interrupt_reports_the_whole_games_and_ends_the_engines(void **state) {
    (void)state;
    const Path folder = scratch_folder("match-interrupt");
    const Run run = run_shell(
        &folder,
        "tura match" MOCK("outlives-its-input") MOCK(
            "other") "--nodes 1 --games 1M --pgn a.pgn & "
                     "until grep -q -s 'Round \"3\"' a.pgn; do sleep 0.05; done; kill $!; wait $!");
    assert_int_equal(run.status, 128 + SIGTERM);
    char words[80];
    snprintf(words, sizeof words, "Interrupted\nGames: %d in", count_games(&folder, "a.pgn"));
    assert_non_null(strstr(run.output, words));
    assert_null(strstr(run.output, "Forfeits"));
}

static void a_suspended_match_forfeits_no_game(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura match" MOCK("none")
             MOCK("other") "--movetime 4 --margin 1000 --games 2 --seed 1 --pgn a.pgn & "
                           "until [ -e a.pgn ]; do sleep 0.01; done; sleep 0.2; kill -STOP $!; "
                           "sleep 1.5; kill -CONT $!; wait $! && ! grep forfeit a.pgn",
         0, "Games: 2 in"}};
    CHECK_CASES("match-suspended", CASES);
}

static void scores_end_a_game_only_if_both_players_agree(void **state) {
    (void)state;
    static const Adjudication RULES = {.win_score = 500, .win_plies = 4};
    static const struct {
        Score white, black;
        Termination termination;
    } CASES[] = {{500, -500, BY_SCORES},
                 {900, -499, BY_LENGTH},
                 {900, NO_SCORE, BY_LENGTH},
                 {0, 0, BY_LENGTH}};
    static const char *const MOVES[] = {"e4", "e5", "d4", "d5"};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game;
        const Position start = start_position();
        game_start(&game, &start);
        Referee referee = referee_start(&game, (Pace){0}, RULES, COUNT_OF(MOVES));
        for (int ply = 0; ply < COUNT_OF(MOVES); ply++) {
            assert_int_equal(referee.termination, NOT_OVER);
            referee_take_move(&referee, move_of(&referee.game.position, MOVES[ply]),
                              ply % 2 ? CASES[i].black : CASES[i].white, 0);
        }
        assert_int_equal(referee.termination, CASES[i].termination);
        assert_int_equal(referee.result, CASES[i].termination == BY_SCORES ? WHITE_WINS : DRAWN);
    }
}

static void rate_places_an_engine_on_the_ladder_or_beyond(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {"tura rate tura --option UCI_LimitStrength=true --option UCI_Elo=1000 --tc 60 --error 150 "
         "| "
         "awk '/^Rating:/ { print ($2 > 500 && $2 < 1500 && $4 <= 150 ? \"near\" : $0) }'",
         0, "near\n"},
        {"tura rate" MOCK("always-illegal") "--nodes 1 >out || tail -n 2 out", 0,
         "cause.\nRating: unknown after so many forfeits\n"},
        {"tura rate" MOCK("none") "--nodes 1", 0, "Rating: below 600\n"},
        {"tura rate" MOCK("none") "--nodes 1 --games 2 --pgn a.pgn", 0, "Rating: unknown"},
        {"cat a.pgn", 0, "[Black \"Tura at 1900\"]"},
        {"tura rate", 2, "rate takes one engine"}};
    CHECK_CASES("match-rate", CASES);
}

int main(int argc, char **argv) {
    engine_init();
    if (argc > 2)
        return run_mock_player(argv[2]);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_opening_is_played_from_both_sides),
        cmocka_unit_test(a_forfeit_loses_its_game_and_is_shown_and_counted),
        cmocka_unit_test(an_option_is_sent_as_the_engine_spells_it),
        cmocka_unit_test(the_sequential_test_ends_the_match_and_sets_the_status),
        cmocka_unit_test(bad_input_is_refused_before_the_first_game),
        cmocka_unit_test(games_are_added_to_those_in_the_file),
        cmocka_unit_test(an_interrupt_reports_the_whole_games_and_ends_the_engines),
        cmocka_unit_test(a_suspended_match_forfeits_no_game),
        cmocka_unit_test(scores_end_a_game_only_if_both_players_agree),
        cmocka_unit_test(rate_places_an_engine_on_the_ladder_or_beyond)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
