// A UCI engine that sees mates in two, otherwise plays by chance, and has one planted fault:
//     PROGRAM mock FAULT
// Its moves depend on the position alone.
#pragma once

#include "engine/base/lines.h"
#include "engine/base/random.h"
#include "engine/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "engine/os/thread.h"
#include "engine/pgn/pgn.h"
#include "eval/material.h"
#include "search/limits.h"

#include <signal.h>
#include <stdlib.h>

#define NEVER INT64_MAX

typedef struct {
    const char *fault;
    Game game;
    Variant variant;
    Move only_move;
    Depth depth;

    Monitor monitor; // guards all
    bool is_searching, has_position;
    int64_t searches;
    Microseconds began, due;
    Milliseconds budget; // once pondering ends
} MockPlayer;

static MockPlayer mock;

static inline bool planted(const char *fault) {
    return strcmp(mock.fault, fault) == 0;
}

// The length of the shortest mate by either side within so many plies, or 0.
static inline int find_mate(const Position *position, int plies, Move line[3]) {
    MoveList legal;
    list_legal_moves(position, &legal);
    int best = 0;
    for (int i = 0; i < legal.count && plies > 0; i++) {
        const Position next = position_after(position, legal.moves[i]);
        Move rest[3] = {NO_MOVE};
        const bool mates = in_check(&next) && count_legal_moves(&next) == 0;
        const int length = mates ? 0 : find_mate(&next, plies - 1, rest);
        const bool wins = mates || (length > 0 && length % 2 == 0);
        if (plies % 2 == 0 && length == 0)
            return 0;
        if (plies % 2 == 0 || (wins && (best == 0 || length + 1 < best))) {
            best = length + 1;
            line[0] = legal.moves[i], line[1] = rest[0], line[2] = rest[1];
        }
    }
    return best;
}

static inline MoveText mock_spelling(const Position *position, Move move) {
    if (planted("writes-san") && move_kind(move) == EN_PASSANT)
        return move_to_san(position, move);
    MoveText text = move_to_uci(move, planted("writes-e1h1")          ? CHESS960
                                      : planted("writes-e1g1-in-960") ? ORDINARY_CHESS
                                                                      : mock.variant);
    if (planted("writes-capital-promotion") || planted("writes-no-promotion"))
        text.text[4] = (char)(planted("writes-no-promotion") ? '\0' : to_upper(text.text[4]));
    return text;
}

static inline void mock_print_score(const Position *position, int mate) {
    const int sign = planted("scores-for-white") && position->side == BLACK ? -1 : 1;
    if (mate == 0)
        printf(planted("scores-in-pawns") ? "cp %d.5" : "cp %d", sign * material_balance(position));
    else if (planted("mates-in-centipawns"))
        printf("cp %d", mate % 2 ? 29000 : -29000);
    else if (planted("mates-in-plies"))
        printf("mate %d", mate % 2 ? mate : -mate);
    else
        printf("mate %d", mate % 2 || planted("mates-without-sign") ? (mate + 1) / 2 : -mate / 2);
}

// In about one game in ten, each in its own positions. Returns whether it has answered.
static inline bool mock_go_wrong(const Position *position) {
    const uint64_t draw = planted("unreliable") ? scramble(position->key) % 4000 : NEVER;
    if (draw == 0 || planted("always-crashes"))
        raise(SIGKILL);
    if (draw == 1 || planted("always-hangs"))
        clock_sleep(600000);
    while ((draw == 2 || planted("always-floods")) && puts("info depth 1 score cp 1 pv") != EOF) {
    }
    while (planted("never-ends-its-line") && fputs("info ", stdout) != EOF) {
    }
    return (draw == 3 || planted("always-illegal")) && puts("bestmove e1}e9\033") != EOF;
}

static inline int mock_choose(const Position *position, const MoveList *legal, Move line[3]) {
    int mate = 0;
    const int most_plies = count_squares(occupied_squares(position)) <= 4 ? 3 : 1;
    for (int plies = 1; mock.depth > 2 && plies <= most_plies && !mate; plies++)
        mate = find_mate(position, plies, line);
    if (mate == 0 || (planted("never-castles") && move_kind(line[0]) == CASTLING)) {
        line[0] = mock.only_move
                      ? mock.only_move
                      : legal->moves[scramble(position->key ^ (uint64_t)planted("other")) %
                                     (uint64_t)legal->count];
        line[1] = line[2] = NO_MOVE;
        return 0;
    }
    return mate;
}

static inline void mock_answer(void) {
    const Position *position = &mock.game.position;
    mock.is_searching = false;
    MoveList legal;
    list_legal_moves(position, &legal);
    if (mock_go_wrong(position) || (legal.count == 0 && planted("silent-when-mated")))
        return;
    if (legal.count == 0 ||
        (planted("gives-up-at-repetition") && game_occurrences(&mock.game, position->key) > 1)) {
        puts(planted("invents-a-move") ? "bestmove a1a1" : "bestmove 0000");
        return;
    }
    Move line[3] = {NO_MOVE};
    const int mate = mock_choose(position, &legal, line);
    if (!planted("shows-nothing")) {
        printf("info depth %d nodes 20 score ", planted("searches-too-deep") ? 9 : 1);
        mock_print_score(position, mate);
        printf(" pv %s",
               mock_spelling(position,
                             planted("shows-another-move") && !mate ? legal.moves[0] : line[0])
                   .text);
        for (int i = 1; i < mate; i++)
            printf(" %s", move_to_uci(line[i], mock.variant).text);
        puts(planted("illegal-pv") || planted("illegal-pv-and-dies-late") ? " a1a1" : "");
    }
    for (int i = planted("answers-twice"); i >= 0; i--)
        printf("bestmove %s%s\n", mock_spelling(position, line[0]).text,
               planted("illegal-ponder-move") ? " ponder a1a1" : "");
}

static inline void mock_keep_time(void *context) {
    (void)context;
    for (monitor_enter(&mock.monitor);;) {
        if (mock.is_searching && clock_now() >= mock.due) {
            mock_answer();
            fflush(stdout);
        }
        if (!mock.is_searching || mock.due == NEVER) {
            monitor_wait(&mock.monitor);
            continue;
        }
        monitor_leave(&mock.monitor);
        clock_sleep(5);
        monitor_enter(&mock.monitor);
    }
}

static inline Text word_after(Text line, const char *name) {
    text_take_until(&line, name);
    return text_take_word(&line);
}

static inline int64_t number_in(Text line, const char *name, int64_t otherwise) {
    text_to_integer(word_after(line, name), &otherwise);
    return otherwise;
}

static inline Milliseconds mock_plan_clock(Text go) {
    const bool is_white = mock.game.position.side == WHITE;
    const int64_t left =
        number_in(go, is_white || planted("reads-wtime") ? "wtime" : "btime", NEVER);
    const int64_t increment = number_in(go, is_white || planted("reads-winc") ? "winc" : "binc", 0);
    if (left == NEVER || planted("ignores-clock") || (left <= 0 && planted("zero-is-no-limit")))
        return NEVER;
    if ((planted("needs-winc") && number_in(go, "winc", NEVER) == NEVER) ||
        (planted("needs-btime") && number_in(go, "btime", NEVER) == NEVER))
        return NEVER;
    if (planted("spends-all-at-last-move") && number_in(go, "movestogo", 0) == 1)
        return 4 * left;
    if (planted("panics-on-a-low-clock") && left > 1 && left < 100)
        return 1000;
    if (planted("spends-increment") || (planted("reads-winc") && increment > 10000))
        return increment;
    return left / 100;
}

static inline Milliseconds mock_plan(Text go) {
    static const char *const LIMITS[][2] = {
        {"depth", "ignores-depth"}, {"nodes", "ignores-nodes"}, {"mate", "ignores-mate"}};
    for (int i = 0; i < COUNT_OF(LIMITS); i++)
        if (number_in(go, LIMITS[i][0], 0) > 0 && !planted(LIMITS[i][1]))
            return 0;
    if (number_in(go, "movetime", 0) > 0)
        return number_in(go, "movetime", 0) * (planted("overruns-movetime") ? 24 : 1) / 2;
    return mock_plan_clock(go);
}

static inline void mock_go(Text go) {
    Text words = go;
    const bool ponders = text_is(text_take_word(&words), "ponder");
    const bool is_mated = count_legal_moves(&mock.game.position) == 0;
    mock.depth = (Depth)number_in(go, "depth", number_in(go, "nodes", 0) > 0 ? 1 : 4);
    mock.only_move = NO_MOVE;
    if (!planted("ignores-searchmoves"))
        move_parse(&mock.game.position, word_after(go, "searchmoves"), &mock.only_move);
    mock.budget = mock_plan(go);
    if (mock.budget == NEVER && planted("ends-infinite"))
        mock.budget = 0;
    const bool holds =
        ponders && !planted("ends-ponder") && !(is_mated && planted("ends-ponder-when-mated"));
    mock.is_searching = true;
    mock.searches++;
    mock.began = clock_now();
    mock.due = holds || mock.budget == NEVER ? NEVER : mock.began + 1000 * mock.budget;
    if (mock.due <= mock.began)
        mock_answer();
}

static inline void mock_change(Square square, Piece piece, Square other, Piece other_piece) {
    Position *position = &mock.game.position;
    Setup setup = setup_empty();
    memcpy(setup.board, position->board, sizeof setup.board);
    setup.side = position->side;
    setup.board[square] = (uint8_t)piece;
    setup.board[other] = (uint8_t)other_piece;
    position_from_setup(&setup, position);
}

static inline void mock_play_move(Move move) {
    const Position before = mock.game.position;
    const Square from = move_from(move), to = move_to(move), victim = to - forward(before.side);
    const Piece pawn = make_piece(opponent(before.side), PAWN);
    game_play(&mock.game, is_promotion(move) && planted("always-queens")
                              ? encode_move(from, to, PROMOTE_QUEEN)
                              : move);
    if (move_kind(move) == CASTLING && planted("castling-leaves-the-rook"))
        mock_change(castled_rook_square(from, to), NO_PIECE, to, make_piece(before.side, ROOK));
    if (move_kind(move) == EN_PASSANT && planted("en-passant-leaves-the-pawn"))
        mock_change(victim, pawn, victim, pawn);
    if (planted("moves-keep-rights") && move_kind(move) != CASTLING &&
        count_squares(occupied_squares(&before)) < 10)
        mock.game.position.castling_rooks = before.castling_rooks;
}

static inline void mock_set_position(Text rest) {
    if (mock.has_position && planted("keeps-its-position"))
        return;
    mock.has_position = true;
    if (rest.length > 1000 && planted("illegal-pv-and-dies-late"))
        exit(3);
    ParsedFen parsed = {start_position()};
    const bool has_fen = text_is(text_take_word(&rest), "fen");
    const Text fen = text_take_until(&rest, "moves");
    if (has_fen && !planted("ignores-fen"))
        fen_parse(fen, mock.variant, &parsed);
    Position *start = &parsed.position;
    if (planted("ignores-en-passant-field"))
        start->en_passant = NO_SQUARE;
    for (Color color = WHITE; color < COLOR_COUNT && planted("ignores-rights-field"); color++)
        if (king_square(start, color) == (color == WHITE ? 4 : 60))
            start->castling_rooks |= pieces(start, color, ROOK) & UINT64_C(0x81) << 56 * color;
    game_start(&mock.game, start);
    int plies_left = planted("reads-100-plies")           ? 100
                     : planted("drops-moves") && !has_fen ? 0
                                                          : INT32_MAX;
    for (Move move;
         plies_left-- > 0 && move_parse(&mock.game.position, text_take_word(&rest), &move).ok;)
        mock_play_move(move);
}

static inline void mock_greet(void) {
    puts(planted("has-no-name") ? "id author nobody" : "id name Mock \"1\"");
    puts(planted("bad-option") ? "option name Hash type spin default 0 min 1 max 9"
                               : "option name Hash type spin default 1 min 1 max 9");
    puts("option name Ponder type check default false\noption name UCI_Chess960 type check default "
         "false");
    puts("option name Style type combo default Very Solid var Very Solid var Wild\noption name "
         "EvalFile type string default");
    puts(planted("no-uciok") ? "" : planted("writes-UCIOK") ? "UCIOK" : "uciok");
    if (planted("misses-its-book"))
        puts("info string cannot find book.bin");
}

static inline void mock_steer(Text command) {
    // Load may make the first `stop` look early too.
    const bool is_early = clock_now() - mock.began < 50000 && mock.searches > 1;
    if (text_is(command, "ponderhit") && !planted("ignores-ponderhit") &&
        !(is_early && planted("loses-early-ponderhit")) && mock.budget != NEVER)
        mock.due = clock_now() + 1000 * mock.budget;
    if (text_is(command, "isready") && !planted("no-readyok") &&
        !(mock.is_searching && planted("deaf-in-search")))
        puts(planted("prompts") ? "> readyok" : "readyok");
    if (text_is(command, "isready") && mock.is_searching && planted("ignores-stop-after-isready"))
        mock.fault = "ignores-stop";
    if (text_is(command, "isready") && mock.is_searching && planted("stops-at-isready"))
        mock_answer();
    if (!text_is(command, "stop") || planted("ignores-stop") ||
        (is_early && planted("loses-early-stop")))
        return;
    if (mock.is_searching && is_early && planted("no-move-in-a-hurry"))
        mock.is_searching = puts("bestmove 0000") == EOF;
    else if (mock.is_searching || planted("answers-idle-stop"))
        mock_answer();
}

static inline void mock_obey_line(Text line) {
    const Text command = text_take_word(&line);
    char fatal[40];
    snprintf(fatal, sizeof fatal, "dies-of-%.*s", (int)command.length, command.start);
    if (planted(fatal) || (text_is(command, "quit") && !planted("ignores-quit")))
        exit(planted(fatal) ? 3 : 0);
    if (text_is(command, "debug") && planted("hangs-at-debug"))
        clock_sleep(600000);
    mock.has_position &= !text_is(command, "ucinewgame");
    if (text_is(command, "uci"))
        mock_greet();
    else if (text_is(command, "position"))
        mock_set_position(line);
    else if (text_is(command, "go"))
        mock_go(line);
    else if (text_is(word_after(line, "name"), "UCI_Chess960"))
        mock.variant = text_is(word_after(line, "value"), "true") ? CHESS960 : ORDINARY_CHESS;
    else if (text_is(word_after(line, "name"), "EvalFile"))
        puts("info string ERROR: no such network");
    else
        mock_steer(command);
}

static inline int run_mock_player(const char *fault) {
    mock = (MockPlayer){fault, .monitor = NEW_MONITOR};
    mock_set_position(text_of("startpos"));
    // These outlive `main`, which a leak checker must see.
    static Thread timer;
    static LineReader reader;
    if (!thread_start(&timer, mock_keep_time, NULL) || !line_reader_start(&reader, stdin).ok)
        return 1;
    for (Text line; line_reader_next(&reader, &line);) {
        monitor_enter(&mock.monitor);
        mock_obey_line(line);
        if (!planted("never-flushes"))
            fflush(stdout);
        if (mock.is_searching)
            monitor_wake_all(&mock.monitor);
        monitor_leave(&mock.monitor);
    }
    if (planted("outlives-its-input"))
        clock_sleep(600000);
    return 0;
}
