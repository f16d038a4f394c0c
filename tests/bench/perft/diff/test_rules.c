// The built-in positions of `tura perft --diff`. Given arguments, this program is the engine.
#include "tests/bench/perft/diff/mock_engine.h"
#include "tests/support/shell.h"

#define DIFF(engine, rest) "tura perft --diff 'test_bench_perft_diff_rules " engine "' " rest

// Each fault, the rule that it breaks, and what is said of the move.
static const char *const MUTATIONS[][3] = {
    {"king-wraps", "king moves", "(king move, but the piece does not move that way)"},
    {"knight-wraps", "knight moves", "(knight move, but the piece does not move that way)"},
    {"knight-lacks-a-jump", "knight moves", "(knight move)"},
    {"bishop-wraps", "bishop moves", ", but the piece does not move that way)"},
    {"slides-six-squares", "bishop moves", "(bishop move)"},
    {"rook-wraps", "rook moves", "(rook move, but the piece does not move that way)"},
    {"queen-wraps", "queen moves", "(queen move, but the piece does not move that way)"},
    {"double-push-from-third", "pawn pushes", "(double pawn push, but the piece does not move"},
    {"double-push-jumps", "pawn pushes", "(double pawn push, but a piece is in the way)"},
    {"double-push-captures", "pawn pushes", "(double pawn push, but it lands on a piece"},
    {"pawn-captures-ahead", "pawn pushes", "(pawn capture, but a piece is in the way)"},
    {"pawn-wraps", "pawn captures", "(pawn capture, but the piece does not move that way)"},
    {"takes-its-own-pawns", "pawn pushes", "but it lands on a piece of its own side)"},
    {"slides-through-captures", "pieces in the way", "(queen capture, but a piece is in the way)"},
    {"blind-to-the-king", "the king keeps off", "(king move, but the square is attacked)"},
    {"blind-to-knights", "the king keeps off", "(king move, but the square is attacked)"},
    {"blind-to-queens", "the king keeps off", "(king move, but the square is attacked)"},
    {"pawns-attack-backwards", "the king keeps off", "(king move, but the square is attacked)"},
    {"king-takes-defended-pieces", "the king takes", "(king capture, but the square is attacked)"},
    {"king-retreats-along-the-check", "check: the king", "(king move, but the square is attacked)"},
    {"never-blocks", "check: capturing or blocking", "move, out of check)"},
    {"double-push-never-blocks", "check: capturing or", "(double pawn push, out of check)"},
    {"sees-one-check-of-two", "double check", "but only the king may move in double check)"},
    {"ignores-straight-pins", "pins along ranks", "but the piece is pinned to its king)"},
    {"ignores-diagonal-pins", "pins along diagonals", "but the piece is pinned to its king)"},
    {"pinned-pieces-are-frozen", "pins along ranks", "(rook move, along a pin)"},
    {"pinned-piece-answers-check", "a pinned piece cannot", "but the piece is pinned to its king)"},
    {"counts-a-mate-as-a-leaf", "checkmate and stalemate", "counts 1 under"},
    {"never-promotes", "promotion", "but it must promote"},
    {"no-bishop-promotion", "promotion", "(under-promotion to a bishop)"},
    {"doubled-promotion", "promotion", "q (listed twice)"},
    {"always-queens", "promotion", "(under-promotion to a knight) in"},
    {"captures-only-queen", "promotion with a capture", "(under-promotion to a rook)"},
    {"no-en-passant", "en passant", "(en passant)"},
    {"en-passant-only-eastwards", "en passant", "(en passant)"},
    {"en-passant-leaves-the-pawn", "en passant", "(en passant) in"},
    {"double-push-is-forgotten", "en passant", "(double pawn push) in"},
    {"any-piece-takes-en-passant", "en passant", "move) in"},
    {"en-passant-wraps", "en passant at the edge", "(pawn move, but the piece does not move"},
    {"single-push-passes", "en passant", "(pawn move) in"},
    {"rook-passes-like-a-pawn", "en passant only straight", "(rook move) in"},
    {"pinned-en-passant", "en passant and pins", "(en passant, but it exposes the king)"},
    {"en-passant-misses-the-rank-pin", "en passant and pins", "(en passant, but it exposes the"},
    {"no-en-passant-in-check", "en passant and checks", "(en passant, out of check)"},
    {"en-passant-ignores-check", "en passant and checks", "(en passant, but it leaves the king in"},
    {"no-long-castling", "castling", "(queenside castling)"},
    {"castling-leaves-the-rook", "castling", "side castling) in"},
    {"castles-without-the-right", "castling needs the right",
     "castling, but the right to it is lost)"},
    {"castles-past-a-knight", "castling needs empty", "(queenside castling, but a piece is in the"},
    {"castles-past-an-enemy", "castling needs empty", "castling, but a piece is in the way)"},
    {"castles-out-of-check", "no castling out of check", "castling, but the king is in check)"},
    {"castles-through-check", "no castling through", "castling, but the king passes through"},
    {"castles-past-pawns", "no castling through", "castling, but the king passes through"},
    {"castles-into-check", "no castling into check", "castling, but the king ends in check)"},
    {"attacked-rook-cannot-castle", "the castling rook may", "side castling)"},
    {"rook-cannot-pass-an-attack", "the castling rook may", "(queenside castling)"},
    {"king-move-keeps-rights", "moving the king or rook", "(king move) in"},
    {"king-capture-keeps-rights", "moving the king or rook", "(king capture, out of check) in"},
    {"rook-move-keeps-right", "castling", "(rook move) in"},
    {"captured-rook-keeps-right", "losing the rook", "(knight capture) in"},
    {"rook-taken-by-promotion-keeps-right", "losing the rook", "promotion to a"},
    {"rook-taken-by-rook-keeps-right", "losing the rook", "(rook capture) in"},
    {"any-rook-on-the-file-loses-right", "losing the rook", "(rook move) in"},
    {"rights-are-left-over", "", "Something is left over"},
    {"wrong-total", "king moves", "each move's count is right, but the total is"}};

static void each_fault_is_found_for_either_colour_and_named(void **state) {
    (void)state;
    const Path folder = scratch_folder("perft-mutations");
    for (int i = 0; i < 2 * COUNT_OF(MUTATIONS); i++) {
        const char *const *mutation = MUTATIONS[i / 2];
        char command[200], rule[80];
        snprintf(command, sizeof command, DIFF("stockfish %s %s", ""), mutation[0],
                 i % 2 ? "black" : "white");
        snprintf(rule, sizeof rule, "FAILED  %s", mutation[1]);
        const Run run = run_shell(&folder, command);
        if (run.status != 1 || !strstr(run.output, rule) || !strstr(run.output, mutation[2]))
            fail_msg("%s\nshould print '%s' and '%s', but printed\n%s", command, rule, mutation[2],
                     run.output);
    }
}

static void a_fault_is_shrunk_to_the_pieces_that_show_it(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("stockfish castles-through-check white", ""), 1,
         "FEN:     1k3r2/8/8/8/8/8/8/4K2R w K"},
        {DIFF("stockfish pinned-en-passant black", "2 '" ROOK_ENDING "'"), 1,
         "Smaller: position fen 8/8/8/K7/1R2Pp1k/8/8/8 b - e3"}};
    const Path folder = scratch_folder("perft-shrinking");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_sound_generator_passes_every_rule(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("stockfish none white", "--games 2"), 0,
         "crowded positions\nok      random games\nok      a long list of moves\n"
         "ok      moves after startpos\nNo difference in "},
        {"tura perft --diff tura --chess960 --games 1", 0, "ok      Chess960 castling"}};
    const Path folder = scratch_folder("perft-rules");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

static void a_sound_generator_fails_if_it_misreads_a_game(void **state) {
    (void)state;
    static const ShellCase CASES[] = {
        {DIFF("stockfish drops-moves-after-startpos white", ""), 1, "FAILED  moves after startpos"},
        {DIFF("stockfish reads-100-plies white", ""), 1, "It reads the first 100 moves right."},
        {DIFF("stockfish lacks-startpos white", ""), 0, "does not know 'position startpos'"},
        {DIFF("tutorial none white", ""), 0, "crowded positions\nNo difference"}};
    const Path folder = scratch_folder("perft-move-lists");
    check_shell_cases(&folder, CASES, COUNT_OF(CASES));
}

int main(int argc, char **argv) {
    engine_init();
    if (argc > 3)
        return run_mock_engine(argc, argv);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_is_found_for_either_colour_and_named),
        cmocka_unit_test(a_fault_is_shrunk_to_the_pieces_that_show_it),
        cmocka_unit_test(a_sound_generator_fails_if_it_misreads_a_game),
        cmocka_unit_test(a_sound_generator_passes_every_rule)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
