#include "bench/review/page/json.h"

#include "engine/base/character.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/pgn.h"

void json_write_text(FILE *stream, Text text) {
    fputc('"', stream);
    while (text.length > 0) {
        const CodePoint character = text_take_character(&text);
        if (character < ' ' || (character <= '~' && is_one_of((char)character, "\"\\<>&")))
            fprintf(stream, "\\u%04x", (unsigned)character);
        else
            fputs(utf8_of(character).text, stream);
    }
    fputc('"', stream);
}

void json_write_field(FILE *stream, const char *name, Text value) {
    fprintf(stream, "\"%s\":", name);
    json_write_text(stream, value);
    fputc(',', stream);
}

static char letter_on(const Position *position, Square square) {
    const Piece piece = piece_on(position, square);
    return piece == NO_PIECE ? '.' : piece_letter(piece);
}

void json_write_board(FILE *stream, const Position *position) {
    fputc('"', stream);
    for (Square square = 0; square < SQUARE_COUNT; square++)
        fputc(letter_on(position, square), stream);
    fputc('"', stream);
}

static void write_changes(FILE *stream, const Position *before, Move move) {
    const Position after = position_after(before, move);
    fputc(' ', stream);
    for (Square square = 0; square < SQUARE_COUNT; square++)
        if (piece_on(&after, square) != piece_on(before, square))
            fprintf(stream, "%s%c", square_name(square).text, letter_on(&after, square));
}

void json_write_move(FILE *stream, const Position *position, Move move) {
    if (move == NO_MOVE) {
        fputs("\"--\"", stream);
        return;
    }
    const Square from = move_from(move), to = move_to(move);
    fprintf(stream, "\"%s %s%s%s", move_to_san(position, move).text, square_name(from).text,
            move_kind(move) == CASTLING ? square_name(castled_king_square(from, to)).text : "",
            square_name(to).text);
    if (move_kind(move) != NORMAL)
        write_changes(stream, position, move);
    fputc('"', stream);
}
