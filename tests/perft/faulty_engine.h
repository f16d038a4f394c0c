// A UCI engine that knows only `go perft`, with one fault that is chosen by name.
#pragma once

#include "bench/perft/line.h"
#include "engine/base/lines.h"
#include "engine/movegen.h"
#include "engine/os/clock.h"
#include "engine/play.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static const char *planted_fault;

static bool has_fault(const char *name) {
    return strcmp(planted_fault, name) == 0;
}

static void add_once(MoveList *list, Move move) {
    if (!move_list_contains(list, move))
        list->moves[list->count++] = move;
}

static void add_faulty_moves(const PerftStage *stage, MoveList *list) {
    const Position *position = &stage->position;
    const Color us = position->side;
    const Square king = king_square(position, us);
    if (has_fault("castles-through-check"))
        for (Bitboard rooks = position->castling_rooks & position->by_color[us]; rooks;) {
            const Square rook = pop_square(&rooks);
            const Bitboard ends = square_bit(king) | square_bit(castled_king_square(king, rook));
            if (can_castle(position, king, rook, threatened_squares(position) & ends))
                add_once(list, make_move(king, rook, CASTLING));
        }
    if (has_fault("pinned-en-passant") && stage->passed != NO_SQUARE && !in_check(position))
        for (Bitboard pawns =
                 pawn_attacks(opponent(us), stage->passed) & pieces(position, us, PAWN);
             pawns;)
            add_once(list, make_move(pop_square(&pawns), stage->passed, EN_PASSANT));
    if (has_fault("doubled-promotion") && list->count > 0 && is_promotion(list->moves[0]))
        list->moves[list->count++] = list->moves[0];
}

static void list_faulty_moves(const PerftStage *stage, MoveList *list) {
    Position believed = stage->position;
    if (has_fault("ignores-pins"))
        believed.pinned = 0;
    if (has_fault("no-en-passant"))
        believed.en_passant = NO_SQUARE;
    list_legal_moves(&believed, list);
    // A right that outlived its rook is used whenever the way is clear.
    const Square king = king_square(&believed, believed.side);
    for (Bitboard rooks = believed.castling_rooks & rank_squares(rank_of(king)) &
                          believed.by_color[opponent(believed.side)];
         rooks;) {
        const Square rook = pop_square(&rooks);
        if (can_castle(&believed, king, rook, threatened_squares(&believed)))
            add_once(list, make_move(king, rook, CASTLING));
    }
    add_faulty_moves(stage, list);
    for (int i = list->count - 1; i >= 0; i--)
        if (has_fault("no-bishop-promotion") && move_kind(list->moves[i]) == PROMOTE_BISHOP)
            list->moves[i] = list->moves[--list->count];
}

static PerftStage play_faultily(const PerftStage *stage, Move move) {
    const Position *before = &stage->position;
    const Square from = move_from(move), to = move_to(move);
    if (has_fault("always-queens") && is_promotion(move))
        move = make_move(from, to, PROMOTE_QUEEN);
    const bool passes = type_of(piece_on(before, from)) == PAWN && abs(to - from) == 2 * NORTH;
    PerftStage next = {.passed = passes ? (from + to) / 2 : NO_SQUARE};
    position_play(before, move, &next.position);
    if (has_fault("castles-with-captured-rook") && is_capture(before, move))
        next.position.castling_rooks |= before->castling_rooks & square_bit(to);
    return next;
}

static long long faulty_perft(const PerftStage *stage, int depth) {
    if (depth == 0)
        return 1;
    MoveList list;
    list_faulty_moves(stage, &list);
    if (depth == 1)
        return list.count - (has_fault("miscounts-leaves") && in_check(&stage->position));
    long long total = 0;
    for (int i = 0; i < list.count; i++) {
        const PerftStage next = play_faultily(stage, list.moves[i]);
        total += faulty_perft(&next, depth - 1);
    }
    return total;
}

static void print_faulty_division(const PerftStage *stage, Variant variant, int depth) {
    MoveList list;
    list_faulty_moves(stage, &list);
    long long total = has_fault("wrong-total");
    for (int i = 0; i < list.count; i++) {
        const PerftStage next = depth > 1 ? play_faultily(stage, list.moves[i]) : *stage;
        const long long count = faulty_perft(&next, depth - 1);
        total += count;
        if (!has_fault("total-only"))
            printf(has_fault("other-style") ? "%s - %lld\r\n" : "%s: %lld\n",
                   move_to_uci(list.moves[i], variant).text, count);
    }
    printf(has_fault("other-style") ? "Total=%lld\r\nNodes: 5\r\n" : "\nNodes searched: %lld\n\n",
           total);
}

static void misbehave(void) {
    while (has_fault("hangs"))
        clock_sleep(1000);
    while (has_fault("babbles") && puts("la la la") != EOF) {
    }
    while (has_fault("repeats") && puts("e2e4: 1") != EOF) {
    }
    if (has_fault("exits"))
        exit(3);
    if (has_fault("dies"))
        raise(SIGTERM);
    if (has_fault("searches"))
        puts("info depth 1 nodes 20\nbestmove e2e4");
}

static PerftStage read_faulty_position(Text words) {
    PerftLine line;
    ParsedFen parsed;
    text_take_word(&words);
    if (!line_start(&line, words, &parsed).ok || !line_play_text(&line, parsed.tail, 0).ok)
        exit(4);
    PerftStage stage = line.start;
    for (int i = 0; i < line.length; i++)
        stage = play_faultily(&stage, line.moves[i]);
    return stage;
}

static int run_faulty_engine(const char *fault) {
    planted_fault = fault;
    LineReader reader;
    if (!line_reader_start(&reader, stdin).ok)
        return 1;
    PerftStage stage = read_faulty_position(text_of("fen startpos"));
    Variant variant = ORDINARY_CHESS;
    for (Text rest; line_reader_next(&reader, &rest); fflush(stdout)) {
        const Text command = text_take_word(&rest);
        int64_t depth;
        if (text_is(command, "uci")) {
            puts(has_fault("no-chess960") ? "uciok" : "option name UCI_Chess960 type check\nuciok");
        } else if (text_is(command, "isready")) {
            puts("readyok");
        } else if (text_is(command, "setoption")) {
            text_take_until(&rest, "value");
            variant = text_is(text_trim(rest), "true") ? CHESS960 : ORDINARY_CHESS;
        } else if (text_is(command, "position")) {
            stage = read_faulty_position(rest);
        } else if (text_is(text_take_word(&rest), "perft") &&
                   text_to_integer(text_trim(rest), &depth)) {
            misbehave();
            print_faulty_division(&stage, variant, (int)depth);
        }
    }
    line_reader_finish(&reader);
    return 0;
}
