#include "bench/perft/line.h"

#include "engine/legality.h"
#include "engine/notation/setup.h"
#include "engine/play.h"

#include <string.h>

Status line_start(PerftLine *line, Text fen, ParsedFen *parsed) {
    Text rest = fen;
    if (text_is(text_take_word(&rest), "startpos")) {
        *parsed =
            (ParsedFen){.position = start_position(), .tail = text_trim(rest), .passed = NO_SQUARE};
    } else {
        const Status status = fen_parse(fen, CHESS960, parsed);
        if (!status.ok)
            return status;
    }
    line->start = line->end = (PerftStage){parsed->position, parsed->passed};
    line->variant = parsed->is_shredder ? CHESS960 : variant_of(&parsed->position);
    line->length = 0;
    return success();
}

static PerftStage stage_after(const PerftStage *stage, Move move) {
    const Square from = move_from(move), to = move_to(move);
    const bool passes =
        type_of(piece_on(&stage->position, from)) == PAWN && (from ^ to) == 2 * NORTH;
    PerftStage next = {.passed = passes ? (from + to) / 2 : NO_SQUARE};
    position_play(&stage->position, move, &next.position);
    return next;
}

void line_play(PerftLine *line, Move move) {
    if (line->length == MAX_LINE_MOVES)
        *line = line_without_first(line, MAX_LINE_MOVES / 2);
    line->end = stage_after(&line->end, move);
    line->moves[line->length++] = move;
}

// "12.Nf3," and "12...Nf6" hold a move; "12." holds none.
static Text bare_move(Text word) {
    size_t digits = 0;
    while (digits < word.length && is_digit(word.start[digits]))
        digits++;
    if (digits < word.length && word.start[digits] == '.')
        word = text_skip(word, digits);
    while (word.length > 0 && word.start[0] == '.')
        word = text_skip(word, 1);
    word.length -= word.length > 0 && word.start[word.length - 1] == ',';
    return word;
}

Status line_play_text(PerftLine *line, Text moves) {
    for (Text word; (word = text_take_word(&moves)).length > 0;) {
        if (bare_move(word).length == 0 || text_is(word, "moves"))
            continue;
        Move move;
        const Status status = move_parse(&line->end.position, bare_move(word), &move);
        if (!status.ok)
            return failure("%s, in %s", status.cause, stage_fen(&line->end, line->variant).text);
        line_play(line, move);
    }
    return success();
}

PerftLine line_without_first(const PerftLine *line, int count) {
    PerftLine rest = *line;
    for (int i = 0; i < count; i++)
        rest.start = stage_after(&rest.start, line->moves[i]);
    rest.length -= count;
    memcpy(rest.moves, line->moves + count, (size_t)rest.length * sizeof(Move));
    return rest;
}

static Setup flipped_setup(const PerftStage *stage, Square flip) {
    const Position *position = &stage->position;
    const Color swap = (flip & FLIP_RANKS) != 0;
    Setup setup = setup_empty();
    for (Bitboard rest = occupied_squares(position); rest;) {
        const Square square = pop_square(&rest);
        const Piece piece = piece_on(position, square);
        setup.board[square ^ flip] = (uint8_t)make_piece(color_of(piece) ^ swap, type_of(piece));
        if (contains(position->castling_rooks, square))
            setup.castling_rooks |= square_bit(square ^ flip);
    }
    setup.side = position->side ^ swap;
    setup.en_passant = stage->passed == NO_SQUARE ? NO_SQUARE : stage->passed ^ flip;
    setup.halfmove_clock = position->halfmove_clock;
    setup.move_number = position->move_number;
    return setup;
}

static bool replay(const PerftLine *line, const Setup *setup, Square flip, PerftLine *replayed) {
    *replayed = (PerftLine){.variant = line->variant};
    if (!position_from_setup(setup, &replayed->start.position).ok)
        return false;
    replayed->start.passed = setup_en_passant_is_possible(setup) ? setup->en_passant : NO_SQUARE;
    replayed->end = replayed->start;
    for (int i = 0; i < line->length; i++) {
        const Move move = encode_move(move_from(line->moves[i]) ^ flip,
                                      move_to(line->moves[i]) ^ flip, move_kind(line->moves[i]));
        const Position *position = &replayed->end.position;
        if (!move_is_legal(position, move, threatened_squares(position)))
            return false;
        line_play(replayed, move);
    }
    return true;
}

PerftLine line_flipped(const PerftLine *line, Square flip) {
    const Setup setup = flipped_setup(&line->start, flip);
    PerftLine flipped;
    replay(line, &setup, flip, &flipped);
    return flipped;
}

bool line_without_piece(const PerftLine *line, Square square, PerftLine *smaller) {
    Setup setup = flipped_setup(&line->start, 0);
    setup.board[square] = NO_PIECE;
    setup.castling_rooks &= ~square_bit(square);
    return replay(line, &setup, 0, smaller);
}

FenText stage_fen(const PerftStage *stage, Variant variant) {
    Position shown = stage->position;
    shown.en_passant = (uint8_t)stage->passed;
    return fen_write(&shown, variant);
}

LineText line_moves(const PerftLine *line) {
    LineText moves = {""};
    for (int i = 0; i < line->length; i++)
        string_append(moves.text, sizeof moves.text, "%s%s", i > 0 ? " " : "",
                      move_to_uci(line->moves[i], line->variant).text);
    return moves;
}

LineText line_command(const PerftLine *line) {
    LineText command = {""};
    string_append(command.text, sizeof command.text, "position fen %s%s%s",
                  stage_fen(&line->start, line->variant).text, line->length > 0 ? " moves " : "",
                  line_moves(line).text);
    return command;
}
