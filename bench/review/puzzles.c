#include "bench/review/puzzles.h"

#include "bench/review/reason.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/write.h"

#include <string.h>

// EPD has no way to escape these in a string.
static void write_name(FILE *stream, Text name) {
    fputs(name.length > 0 ? "" : "?", stream);
    for (size_t i = 0; i < name.length && i < 80; i++)
        fputc((unsigned char)name.start[i] < ' ' || strchr("\"\\;", name.start[i]) ? ' '
                                                                                   : name.start[i],
              stream);
}

static void write_puzzle(FILE *stream, const Review *review, int ply, int64_t game_number) {
    const Turn *turn = &review->turns[ply];
    const Position *position = &turn->position;
    FenText fen = fen_write(position, variant_of(position));
    for (int counters = 0; counters < 2; counters++)
        *strrchr(fen.text, ' ') = '\0';
    fprintf(stream, "%s bm %s; hmvc %d; fmvn %d; id \"game %lld, %s's move %d\"; c0 \"", fen.text,
            move_to_san(position, first_move(&turn->best)).text, position->halfmove_clock,
            (int)position->move_number, (long long)game_number, color_name(position->side),
            (int)position->move_number);
    write_name(stream, pgn_tag_value(review->game, "White"));
    fputs(" - ", stream);
    write_name(stream, pgn_tag_value(review->game, "Black"));
    fprintf(stream, "\"; c1 \"%s was played. %s\";\n",
            numbered_move(position, turn->played, true).text, verdict_on(review, ply).text);
}

void write_puzzles(FILE *stream, const Review *review, int64_t game_number) {
    for (int ply = 0; ply < review->plies; ply++)
        if (review->turns[ply].has_one_answer)
            write_puzzle(stream, review, ply, game_number);
}
