#include "bench/perft/line.h"

#include "engine/play.h"
#include "engine/setup.h"

#include <stdio.h>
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

Status line_play_text(PerftLine *line, Text moves, int spare) {
    for (Text word; (word = text_take_word(&moves)).length > 0;) {
        if (bare_move(word).length == 0 || text_is(word, "moves"))
            continue;
        if (line->length + spare >= MAX_LINE_MOVES)
            return failure("there are more than %d moves", MAX_LINE_MOVES - spare);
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

FenText stage_fen(const PerftStage *stage, Variant variant) {
    Position shown = stage->position;
    shown.en_passant = (uint8_t)stage->passed;
    return fen_write(&shown, variant);
}

LineText line_command(const PerftLine *line) {
    LineText command;
    char *end = command.text;
    end += sprintf(end, "position fen %s%s", stage_fen(&line->start, line->variant).text,
                   line->length > 0 ? " moves" : "");
    for (int i = 0; i < line->length; i++)
        end += sprintf(end, " %s", move_to_uci(line->moves[i], line->variant).text);
    return command;
}
