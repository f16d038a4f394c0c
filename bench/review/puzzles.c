#include "bench/review/puzzles.h"

#include "bench/review/reason.h"
#include "engine/base/character.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/write.h"

enum { LONGEST_NAME = 80, LONGEST_VERDICT = 220 }; // in bytes; EPD allows a string 255

// In whole characters of UTF-8. EPD has no way to escape anything in a string.
static void write_words(FILE *stream, Text words, size_t room) {
    fputs(words.length > 0 ? "" : "?", stream);
    while (words.length > 0) {
        const Utf8 character = utf8_of(text_take_character(&words));
        const bool is_allowed =
            (unsigned char)character.text[0] >= ' ' && !strchr("\"\\;", character.text[0]);
        const char *bytes = is_allowed ? character.text : " ";
        if (strlen(bytes) > room)
            return;
        room -= strlen(bytes);
        fputs(bytes, stream);
    }
}

// The standard wants the operations in ASCII order.
static void write_puzzle(FILE *stream, const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    const Position *position = &turn->position;
    FenText fen = fen_write(position, variant_of(position));
    for (int counters = 0; counters < 2; counters++)
        *strrchr(fen.text, ' ') = '\0';
    fprintf(stream, "%s bm %s; c0 \"", fen.text,
            move_to_san(position, first_move(&turn->best)).text);
    write_words(stream, pgn_tag_value(review->game, "White"), LONGEST_NAME);
    fputs(" - ", stream);
    write_words(stream, pgn_tag_value(review->game, "Black"), LONGEST_NAME);
    fprintf(stream, "\"; c1 \"%s was played. ", numbered_move(position, turn->played, true).text);
    write_words(stream, text_of(verdict_on(review, ply).text), LONGEST_VERDICT);
    fprintf(stream, "\"; fmvn %d; hmvc %d; id \"game %lld, %s's move %d\";\n",
            (int)position->move_number, position->halfmove_clock, (long long)review->number,
            color_name(position->side), (int)position->move_number);
}

void write_puzzles(FILE *stream, const Review *review) {
    for (int ply = 0; ply < review->plies; ply++)
        if (review->turns[ply].has_one_answer)
            write_puzzle(stream, review, ply);
}
