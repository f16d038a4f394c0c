#include "bench/review/annotate.h"

#include "bench/review/reason.h"
#include "engine/base/bytes.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/scan.h"
#include "engine/pgn/write.h"

#include <string.h>

#define OWN_COMMAND "[%tura"
#define SCORE_COMMAND "[%eval"

// NULL if the words are not there.
static const char *find(Text text, const char *words) {
    for (; text.length >= strlen(words); text = text_skip(text, 1))
        if (memcmp(text.start, words, strlen(words)) == 0)
            return text.start;
    return NULL;
}

// The first stretch from `opening` to `closing`. Empty if there is none.
static Text find_span(Text text, const char *opening, const char *closing) {
    const char *start = find(text, opening);
    const char *end = start ? find(text_between(start, text_end(text)), closing) : NULL;
    return end ? text_between(start, end + strlen(closing)) : (Text){text.start, 0};
}

// `storage` may be where the text is already.
static Text without_span(Text text, Text span, char *storage) {
    const size_t before = (size_t)(span.start - text.start);
    Text after = text_between(text_end(span), text_end(text));
    after = text_skip(after, after.length > 0 && after.start[0] == ' ');
    memmove(storage, text.start, before);
    memmove(storage + before, after.start, after.length);
    return text_trim((Text){storage, before + after.length});
}

// Tells what Tura wrote from what somebody has changed since, however the lines were broken.
typedef uint16_t Fingerprint;

static Fingerprint with_word(Fingerprint fingerprint, Text word) {
    return (Fingerprint)scramble(fingerprint ^
                                 bytes_checksum((const uint8_t *)word.start, word.length));
}

static Fingerprint with_move(Fingerprint fingerprint, Move move) {
    return with_word(fingerprint, text_of(move_to_uci(move, CHESS960).text));
}

static Fingerprint fingerprint_of(Text words) {
    Fingerprint fingerprint = 0;
    for (Text word; (word = text_take_word(&words)).length > 0;)
        fingerprint = with_word(fingerprint, word);
    return fingerprint;
}

// What an earlier review added to a move, and has not been removed yet.
typedef struct {
    int64_t verdict, variation; // a Fingerprint, or GONE
    Glyph glyph;
} Additions;

enum { GONE = -1 };
static const Additions NO_ADDITIONS = {GONE, GONE, NO_GLYPH};

static Additions read_command(Text command) {
    Additions added = NO_ADDITIONS;
    command.length--;
    text_take_word(&command);
    if (!text_to_integer(text_take_word(&command), &added.verdict) ||
        !text_to_integer(text_take_word(&command), &added.variation))
        return NO_ADDITIONS;
    const PgnToken glyph = pgn_scan(&command);
    added.glyph = glyph.kind == TOKEN_GLYPH ? glyph.number : NO_GLYPH;
    return added;
}

static Additions additions_to(const PgnGame *game, int move_index) {
    for (int i = move_index + 1; i < game->item_count && game->items[i].kind != PGN_MOVE;
         i = pgn_skip_item(game, i)) {
        const PgnItem *item = &game->items[i];
        const Text command =
            item->kind == PGN_COMMENT ? find_span(item->comment, OWN_COMMAND, "]") : (Text){0};
        if (command.length > 0)
            return read_command(command);
    }
    return NO_ADDITIONS;
}

static Text without_review(Text comment, char *storage) {
    const Text command = find_span(comment, OWN_COMMAND, "]"),
               whole = find_span(comment, OWN_COMMAND, END_OF_VERDICT);
    if (command.length > 0) {
        const bool is_untouched =
            whole.length > command.length &&
            fingerprint_of(text_skip(whole, command.length)) == read_command(command).verdict;
        comment = without_span(comment, is_untouched ? whole : command, storage);
    }
    const Text score = find_span(comment, SCORE_COMMAND, "]");
    return score.length > 0 ? without_span(comment, score, storage) : comment;
}

static bool is_own_variation(const PgnGame *game, int open, const Additions *added) {
    const int close = pgn_skip_item(game, open) - 1;
    Fingerprint fingerprint = 0;
    for (int i = open + 1; i < close; i++) {
        if (game->items[i].kind != PGN_MOVE)
            return false;
        fingerprint = with_move(fingerprint, game->items[i].move);
    }
    return fingerprint == added->variation;
}

static void sign(PgnGame *game) {
    const PgnTag signature = {text_of("Annotator"), text_of("Tura " TURA_VERSION)};
    const PgnTag *tag = pgn_find_tag(game, "Annotator");
    if (!tag)
        game->tags[game->tag_count++] = signature;
    else if (find(tag->value, "Tura ") == tag->value.start && is_digit(text_end(tag->value)[-1]))
        game->tags[tag - game->tags] = signature;
}

void prepare_for_review(PgnGame *game, char *storage) {
    Additions added = NO_ADDITIONS;
    int kept = 0;
    for (int i = 0, next; i < game->item_count; i = next) {
        PgnItem *item = &game->items[i];
        next = pgn_skip_item(game, i);
        if (item->kind == PGN_MOVE) {
            added = additions_to(game, i);
        } else if (item->kind == PGN_GLYPH && item->glyph == added.glyph && added.glyph) {
            added.glyph = NO_GLYPH;
            continue;
        } else if (item->kind == PGN_OPEN && is_own_variation(game, i, &added)) {
            added.variation = GONE;
            continue;
        } else if (item->kind == PGN_COMMENT && item->comment.length > 0) {
            char *place = storage;
            storage += item->comment.length;
            item->comment = without_review(item->comment, place);
            if (item->comment.length == 0)
                continue;
        }
        memmove(&game->items[kept], item, (size_t)(next - i) * sizeof *item);
        kept += next - i;
    }
    game->item_count = kept;
    sign(game);
}

static void write_better_line(PgnWriter *writer, const Line *line) {
    pgn_write_item(writer, &(PgnItem){PGN_OPEN});
    for (int i = 0; i < min_int(line->length, SHOWN_PLIES); i++)
        pgn_write_item(writer, &(PgnItem){PGN_MOVE, .move = line->moves[i]});
    pgn_write_item(writer, &(PgnItem){PGN_CLOSE});
}

static void write_score(PgnWriter *writer, const Turn *after) {
    char command[32] = "";
    string_append(command, sizeof command, "%s %s]", SCORE_COMMAND,
                  score_text(score_for_white(after)).text);
    if (after->best.score != mated_in(0))
        pgn_write_item(writer, &(PgnItem){PGN_COMMENT, .comment = text_of(command)});
}

static void write_verdict(PgnWriter *writer, const Review *review, int ply, Glyph added) {
    const Turn *turn = &review->turns[ply];
    char words[sizeof(Sentence) + 32] = "";
    const Sentence verdict = verdict_on(review, ply);
    Fingerprint of_line = 0;
    for (int i = 0; i < min_int(turn->best.line.length, SHOWN_PLIES); i++)
        of_line = with_move(of_line, turn->best.line.moves[i]);
    string_append(words, sizeof words, "%s %d %d", OWN_COMMAND,
                  fingerprint_of(text_of(verdict.text)), of_line);
    if (added != NO_GLYPH)
        string_append(words, sizeof words, " $%d", added);
    string_append(words, sizeof words, "] %s", verdict.text);
    pgn_write_remark(writer, words);
    write_better_line(writer, &turn->best.line);
}

// The move with its glyphs and comments. Returns the index of the item after them.
static int write_move(PgnWriter *writer, const Review *review, int ply, int index) {
    const PgnGame *game = review->game;
    const Mark mark = shown_mark(review, &review->turns[ply]);
    Glyph glyph = mark_glyph(mark);
    int end = index + 1;
    for (; end < game->item_count && game->items[end].kind != PGN_MOVE &&
           game->items[end].kind != PGN_OPEN;
         end++)
        // A move has room for one judgement, and the one that is there stays.
        if (game->items[end].glyph >= GOOD_MOVE && game->items[end].glyph <= DUBIOUS_MOVE)
            glyph = NO_GLYPH;
    pgn_write_item(writer, &game->items[index]);
    if (glyph != NO_GLYPH)
        pgn_write_item(writer, &(PgnItem){PGN_GLYPH, .glyph = glyph});
    while (++index < end)
        pgn_write_item(writer, &game->items[index]);
    write_score(writer, &review->turns[ply + 1]);
    if (mark != UNMARKED)
        write_verdict(writer, review, ply, glyph);
    return end;
}

void write_annotated(FILE *stream, const Review *review) {
    const PgnGame *game = review->game;
    PgnWriter writer;
    pgn_write_start(&writer, stream, game);
    for (int i = 0, ply = 0; i < game->item_count;) {
        if (game->items[i].kind == PGN_MOVE && writer.walk.depth == 0)
            i = write_move(&writer, review, ply++, i);
        else
            pgn_write_item(&writer, &game->items[i++]);
    }
    pgn_write_finish(&writer);
}
