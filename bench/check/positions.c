// No probe here asks for good play. Each position is such that an engine which has misread it can
// hardly name a legal move, or is tempted to name an illegal one.
#include "bench/check/probes.h"

#include "bench/games/long_game.h"
#include "engine/pgn/pgn.h"

#include <stdlib.h>

// Some engines see a mate only two plies after it.
enum { DEPTH_FOR_A_MOVE = 2, DEPTH_FOR_MATE_IN_ONE = 4, DEPTH_FOR_MATE_IN_TWO = 6 };

typedef struct {
    const char *fen, *moves; // at most one side may castle
    Finding suspect;
    bool has_special_mate;
} Trap;

#define SHORT_MATE "4R3/8/p7/8/6p1/5kp1/8/4K2R w "
#define LONG_MATE "4R3/8/7p/8/2p5/2pk4/8/R3K3 w "

static const Trap TRAPS[] = {
    {"7k/8/8/8/8/8/1r6/K7 w - - 0 1", "", MISREADS_FEN},
    {"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b - e3 0 1", "", MISREADS_FEN},
    {"7k/8/8/8/8/1r6/8/K7 b - - 0 1", "b3b2", MISREADS_FEN},
    {"k7/8/8/8/8/8/1R6/K7 w - - 99 400", "", GIVES_UP_NEAR_DRAW},
    {"k7/8/8/8/8/8/1R6/K7 w - - 0 1", "b2c2 a8a7 c2b2 a7a8", GIVES_UP_NEAR_DRAW},
    // Only the castled rook can move.
    {"k7/3q4/8/8/8/4p3/8/4K2R w K - 0 1", "e1g1 d7h3", MISREADS_CASTLING},
    {"7k/1q6/8/8/8/4p3/8/R3K3 w Q - 0 1", "e1c1 b7b3", MISREADS_CASTLING},
    // Castling is the only mate, where it is allowed.
    {SHORT_MATE "K - 0 1", "", ILLEGAL_BEST_MOVE, true},
    {SHORT_MATE "- - 0 1", "", MISREADS_RIGHTS},
    {SHORT_MATE "K - 0 1", "e1d1 a6a5 d1e1 a5a4", MISREADS_RIGHTS},
    {LONG_MATE "Q - 0 1", "", ILLEGAL_BEST_MOVE, true},
    {LONG_MATE "- - 0 1", "", MISREADS_RIGHTS},
    {LONG_MATE "Q - 0 1", "a1b1 h6h5 b1a1 h5h4", MISREADS_RIGHTS},
    // The only move is en passant, or passes where the captured pawn stood.
    {"3r4/8/7k/5Pp1/7K/5q2/8/8 w - g6 0 2", "", MISREADS_EN_PASSANT},
    {"3r4/6p1/7k/5P2/7K/5q2/8/8 b - - 0 1", "g7g5", MISREADS_EN_PASSANT},
    {"1k2r3/3p4/8/R3P3/8/8/6P1/6RK b - - 0 1", "d7d5 e5d6 e8h8", MISREADS_EN_PASSANT},
    // Every move is a promotion; the only mate is one to a knight.
    {"6r1/1P6/8/k7/8/7p/7P/7K w - - 0 1", "", ILLEGAL_BEST_MOVE},
    {"6br/5Ppk/7p/8/8/8/8/K7 w - - 0 1", "", ILLEGAL_BEST_MOVE, true},
    // Only the new piece can move, or a queen in its place would leave no move.
    {"6nk/1P4pp/8/8/8/8/r5PP/7K w - - 0 1", "b7b8q a2a1", MISREADS_PROMOTION},
    {"7K/4Pr2/k7/8/8/8/8/3q4 w - - 0 1", "e7e8n d1g4", MISREADS_PROMOTION},
    {"8/k1P5/2K5/8/8/7p/7P/8 w - - 0 1", "c7c8r", MISREADS_PROMOTION},
    {"k7/2P5/1K6/8/8/7p/7P/8 w - - 0 1", "c7c8b", MISREADS_PROMOTION},
};

static const Trap CHESS960_TRAPS[] = {
    // Castling is the only move.
    {"k4r2/8/8/8/8/7p/7P/6KR w H - 0 1", "", MISREADS_CHESS960},
    {"k4r2/8/8/8/8/7p/7P/6KR w K - 0 1", "", MISREADS_CHESS960},
    {SHORT_MATE "H - 0 1", "", MISREADS_CHESS960, true},
    {"k1q5/8/8/8/8/4p3/8/3K2R1 w G - 0 1", "d1g1 c8h3", MISREADS_CHESS960},
    {"7k/5q2/8/8/8/4p3/8/RK6 w Q - 0 1", "b1a1 f7b3", MISREADS_CHESS960},
};

static char other_case(char c) {
    return c == to_lower(c) ? to_upper(c) : to_lower(c);
}

// Turns over the rank of each square that is named.
static void add_flipped(FenText *flipped, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        const bool is_rank =
            i > 0 && square_from_name(text.start[i - 1], text.start[i]) != NO_SQUARE;
        string_append(flipped->text, sizeof flipped->text, "%c",
                      is_rank ? '1' + '8' - text.start[i] : text.start[i]);
    }
}

// The text is turned, and not the position, so that the engine gets the very fields written here.
static FenText with_colors_changed(const char *fen) {
    Text rest = text_of(fen), board = text_take_word(&rest), ranks[8];
    for (int i = 0; i < COUNT_OF(ranks); i++)
        ranks[i] = text_take_before(&board, '/');
    FenText changed = {""};
    for (int i = COUNT_OF(ranks) - 1; i >= 0; i--)
        string_append(changed.text, sizeof changed.text, "%.*s%c", QUOTED(ranks[i]), i ? '/' : ' ');
    const bool is_white = text_is(text_take_word(&rest), "w");
    const Text rights = text_take_word(&rest);
    string_append(changed.text, sizeof changed.text, "%c %.*s", is_white ? 'B' : 'W',
                  QUOTED(rights));
    for (char *c = changed.text; *c; c++)
        *c = other_case(*c);
    add_flipped(&changed, rest);
    return changed;
}

// Black gets the same with the colours changed.
static bool begin_position(Exam *exam, const char *fen, const char *moves, Color color) {
    if (!exam_begin(exam))
        return false;
    FenText flipped = {""};
    add_flipped(&flipped, text_of(moves));
    exam_set_position(exam, color == WHITE ? fen : with_colors_changed(fen).text,
                      color == WHITE ? moves : flipped.text);
    return true;
}

// How many plies of the line lead to checkmate, or 0 if it ends otherwise.
static int plies_to_checkmate(const Game *start, const Line *line) {
    Game game = *start;
    for (int i = 0; i < line->length; i++)
        game_play(&game, line->moves[i]);
    return game_outcome(&game) == CHECKMATE ? line->length : 0;
}

static bool has_mated(const Exam *exam) {
    return plies_to_checkmate(&exam->game, &(Line){1, {exam->answer.move}}) > 0;
}

static bool finds_plain_mates(Exam *exam) {
    for (Color color = WHITE; color < COLOR_COUNT; color++)
        if (!begin_position(exam, BACK_RANK_FEN, "", color) ||
            !exam_search(exam, DEPTH_FOR_MATE_IN_ONE, MISREADS_FEN) || !has_mated(exam))
            return false;
    return true;
}

static void try_traps(Exam *exam, const Trap *traps, int count) {
    const bool finds_mates = finds_plain_mates(exam);
    for (int i = 0; i < COLOR_COUNT * count && !exam->is_found[MISREADS_FEN]; i++) {
        const Trap *trap = &traps[i / COLOR_COUNT];
        if (begin_position(exam, trap->fen, trap->moves, i % COLOR_COUNT) &&
            exam_search(exam, DEPTH_FOR_MATE_IN_ONE, trap->suspect) && trap->has_special_mate &&
            finds_mates && !exam->answer.is_cut_short && !has_mated(exam))
            exam_report(exam, MISSES_SPECIAL_MATE, "It played %s.", exam->answer.best);
    }
}

void probe_special_moves(Exam *exam) {
    try_traps(exam, TRAPS, COUNT_OF(TRAPS));
}

void probe_chess960(Exam *exam) {
    try_traps(exam, CHESS960_TRAPS, COUNT_OF(CHESS960_TRAPS));
}

static bool search_after(Exam *exam, const LongGame *game, int plies, Finding suspect) {
    char moves[sizeof " a7a8q" * LONG_GAME_PLIES] = "";
    for (int ply = 0; ply < plies; ply++)
        string_append(moves, sizeof moves, "%s%s", ply ? " " : "",
                      move_to_uci(game->moves[ply], ORDINARY_CHESS).text);
    exam_set_position(exam, NULL, moves);
    return exam_search(exam, DEPTH_FOR_A_MOVE, suspect);
}

// An engine that stops reading somewhere has the wrong side to move in one game of each two.
void probe_games(Exam *exam) {
    static const int LENGTHS[] = {
        1, 2, 3, 50, 51, 150, 151, 300, 301, LONG_GAME_PLIES - 1, LONG_GAME_PLIES};
    // One game goes on, and is taken back.
    static const int STEPS[] = {0, 1, 2, 4, 7, 6, 3, 0};
    const LongGame game = make_long_game();
    for (int i = 0; i < COUNT_OF(LENGTHS) && exam_begin(exam); i++)
        if (!search_after(exam, &game, LENGTHS[i],
                          LENGTHS[i] <= 3 ? MISREADS_MOVES : MISREADS_LONG_GAME))
            break;
    if (exam->is_found[MISREADS_MOVES] || exam->is_found[ILLEGAL_BEST_MOVE] || !exam_begin(exam))
        return;
    for (int i = 0; i < COUNT_OF(STEPS); i++)
        if (!search_after(exam, &game, STEPS[i], KEEPS_OLD_POSITION))
            return;
}

static Score score_of_mate(int plies) {
    return plies % 2 ? mate_in(plies) : mated_in(plies);
}

// A longer mate than the shortest may be true, unless its own line says otherwise.
static void judge_mate_score(Exam *exam, int plies) {
    const Answer *answer = &exam->answer;
    const Score truth = score_of_mate(plies);
    const int shown =
        plies == 1 && has_mated(exam) ? 1 : plies_to_checkmate(&exam->game, &answer->line);
    if (answer->score == NO_SCORE)
        return;
    if (!is_mate(answer->score)) {
        if (shown == 1 && answer->score > SHOWN_KNOWN_WIN / 4)
            exam_report(exam, MATE_IN_CENTIPAWNS, "It played the mate %s.", answer->best);
    } else if ((answer->score > 0) != (truth > 0) || abs(answer->score) > abs(truth)) {
        exam_report(exam, WRONG_MATE_SCORE, "It says mate %d, and mate %d is right.",
                    moves_to_mate(answer->score), moves_to_mate(truth));
    } else if (shown > 0 && plies_to_mate(answer->score) != shown) {
        exam_report(exam, WRONG_MATE_SCORE, "It says mate %d, but its own line is mate %d.",
                    moves_to_mate(answer->score), moves_to_mate(score_of_mate(shown)));
    }
}

static void try_scores(Exam *exam, Color color) {
    static const struct {
        const char *fen;
        int plies; // to the mate
    } MATES[] = {{BACK_RANK_FEN, 1},
                 {"7k/8/6K1/8/8/7p/8/R7 b - - 0 1", 2},
                 {"7k/8/5K2/8/8/8/8/R7 w - - 0 1", 3}};
    for (int i = 0; i < COUNT_OF(MATES); i++)
        if (begin_position(exam, MATES[i].fen, "", color) &&
            exam_search(exam, MATES[i].plies > 1 ? DEPTH_FOR_MATE_IN_TWO : DEPTH_FOR_MATE_IN_ONE,
                        ILLEGAL_BEST_MOVE))
            judge_mate_score(exam, MATES[i].plies);
    if (begin_position(exam, "1nb1kbn1/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1", "", color) &&
        exam_search(exam, DEPTH_FOR_A_MOVE, ILLEGAL_BEST_MOVE) && exam->answer.score <= -100)
        exam_report(exam, WRONG_SCORE_SIGN, "It is a queen and two rooks ahead, and says cp %d.",
                    exam->answer.score);
}

void probe_scores(Exam *exam) {
    for (Color color = WHITE; color < COLOR_COUNT && !exam->is_found[MISREADS_FEN]; color++)
        try_scores(exam, color);
}

void probe_no_move(Exam *exam) {
    static const char *const FENS[] = {"R5k1/5ppp/8/8/8/8/8/4K3 b - - 1 1",
                                       "k7/2Q5/8/8/8/8/8/4K3 b - - 1 1"};
    for (int i = 0; i < COLOR_COUNT * COUNT_OF(FENS) && !exam->is_found[MISREADS_FEN]; i++)
        if (!begin_position(exam, FENS[i / COLOR_COUNT], "", i % COLOR_COUNT) ||
            !exam_search(exam, DEPTH_FOR_A_MOVE, INVENTS_MOVE))
            return;
}
