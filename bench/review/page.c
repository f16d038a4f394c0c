#include "bench/review/page.h"

#include "bench/review/reason.h"
#include "bench/review/tally.h"
#include "engine/notation/move_text.h"

#include <string.h>

extern const unsigned char page_html[], page_css[], page_js[];

void page_start(FILE *stream) {
    fprintf(stream, "%s<style>\n%s</style>\n<script>\n%s</script>\n", (const char *)page_html,
            (const char *)page_css, (const char *)page_js);
}

// Each byte becomes one character of a JSON string, and none can be markup. The viewer decodes
// them.
static void write_bytes(FILE *stream, Text text) {
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char byte = (unsigned char)text.start[i];
        if (byte < ' ' || byte > '~' || strchr("\"\\<>&", byte))
            fprintf(stream, "\\u%04x", byte);
        else
            fputc(byte, stream);
    }
}

static void write_field(FILE *stream, const char *name, Text value) {
    fprintf(stream, "\"%s\":\"", name);
    write_bytes(stream, value);
    fputs("\",", stream);
}

// As "e2.e4P": each square that differs, with its new piece. So the viewer needs no laws of chess.
static void write_changes(FILE *stream, const Position *before, const Position *after) {
    fputs("\"changes\":\"", stream);
    for (Square square = 0; square < SQUARE_COUNT; square++) {
        const Piece piece = piece_on(after, square);
        if (piece != (before ? piece_on(before, square) : NO_PIECE))
            fprintf(stream, "%s%c", square_name(square).text,
                    piece == NO_PIECE ? '.' : piece_letter(piece));
    }
    fputc('"', stream);
}

static void write_move(FILE *stream, const Position *position, Move move) {
    const Position after = position_after(position, move);
    fprintf(stream, "\"san\":\"%s\",\"uci\":\"%s\",",
            move == NO_MOVE ? "--" : move_to_san(position, move).text,
            move_to_uci(move, variant_of(position)).text);
    write_changes(stream, position, &after);
}

static void write_verdict(FILE *stream, const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    write_field(stream, "reason", text_of(reason_for(review, ply).text));
    fprintf(stream, "\"mark\":%d,\"better\":[", turn_mark(turn));
    Position position = turn->position;
    for (int i = 0; i < min_int(turn->best.line.length, SHOWN_PLIES); i++) {
        fputs(i > 0 ? ",{" : "{", stream);
        write_move(stream, &position, turn->best.line.moves[i]);
        fputc('}', stream);
        position = position_after(&position, turn->best.line.moves[i]);
    }
    fputs("],", stream);
}

// The score of the position, and the comments from `index` up to the next move, whose index it
// returns.
static int write_notes(FILE *stream, const Review *review, int ply, int index) {
    const PgnGame *game = review->game;
    const Score score = score_for_white(&review->turns[ply]);
    fprintf(stream, "\"score\":\"%s\",\"chance\":%.1f,\"comment\":\"", score_text(score).text,
            winning_chance(score));
    for (; index < game->item_count && game->items[index].kind != PGN_MOVE;
         index = pgn_skip_item(game, index)) {
        write_bytes(stream, game->items[index].comment);
        fputc(' ', stream);
    }
    fputs("\",", stream);
    return index;
}

static void write_tally(FILE *stream, const Review *review, Color side) {
    const Tally tally = tally_of(review, side);
    if (tally.moves == 0)
        fputs("[]", stream);
    else
        fprintf(stream, "[%.0f,%.0f,%lld,%lld,%lld]", tally_accuracy(&tally),
                tally_average_loss(&tally), (long long)tally.marks[INACCURACY],
                (long long)tally.marks[MISTAKE], (long long)tally.marks[BLUNDER]);
}

void page_add_game(FILE *stream, const Review *review) {
    static const char *const TAGS[] = {"White", "Black", "WhiteElo", "BlackElo", "Event", "Date"};
    const PgnGame *game = review->game;
    fputs("<script type=\"application/json\">{", stream);
    for (int i = 0; i < COUNT_OF(TAGS); i++)
        write_field(stream, TAGS[i], pgn_tag_value(game, TAGS[i]));
    fprintf(stream, "\"result\":\"%s\",\"flipped\":%d,\"firstPly\":%d,\"tallies\":[", game->result,
            !review->is_marked[WHITE], 2 * ((int)game->start.move_number - 1) + game->start.side);
    write_tally(stream, review, WHITE);
    fputc(',', stream);
    write_tally(stream, review, BLACK);
    fputs("],\"steps\":[{", stream);
    int index = write_notes(stream, review, 0, 0);
    write_changes(stream, NULL, &game->start);
    for (int ply = 0; ply < review->plies; ply++) {
        const Turn *turn = &review->turns[ply];
        fputs("},\n{", stream);
        index = write_notes(stream, review, ply + 1, index + 1);
        if (shown_mark(review, turn) != UNMARKED)
            write_verdict(stream, review, ply);
        write_move(stream, &turn->position, turn->played);
    }
    fputs("}]}</script>\n", stream);
}
