#include "bench/review/ledger.h"

#include "bench/review/reason.h"
#include "engine/base/bytes.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/scan.h"

#include <stdlib.h>

static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
enum { LETTER_COUNT = sizeof LETTERS - 1, FINGERPRINT_LETTERS = 3, LONGEST_COMMAND = 40 };

static Fingerprint with_word(Fingerprint fingerprint, Text word) {
    return (Fingerprint)scramble(fingerprint ^
                                 bytes_checksum((const uint8_t *)word.start, word.length));
}

static Fingerprint with_move(Fingerprint fingerprint, Move move) {
    return with_word(fingerprint, text_of(move_to_uci(move, CHESS960).text));
}

Fingerprint fingerprint_of_words(Text words) {
    Fingerprint fingerprint = 0;
    for (Text word; (word = text_take_word(&words)).length > 0;)
        fingerprint = with_word(fingerprint, word);
    return fingerprint;
}

Fingerprint fingerprint_of_line(const Line *line) {
    Fingerprint fingerprint = 0;
    for (int i = 0; i < line->length; i++)
        fingerprint = with_move(fingerprint, line->moves[i]);
    return fingerprint;
}

// Viewers join comments and move commands about, so a verdict may stand anywhere.
static Text find_verdict(Text comment, Fingerprint fingerprint) {
    for (Text first; (first = text_take_word(&comment)).length > 0;) {
        if (!opens_verdict(first))
            continue;
        Text rest = text_cut(comment, 2 * sizeof(Sentence));
        Fingerprint so_far = with_word(0, first);
        for (Text word; (word = text_take_word(&rest)).length > 0;) {
            so_far = with_word(so_far, word);
            if (so_far == fingerprint && text_end(word)[-1] == '.')
                return text_between(first.start, text_end(word));
        }
    }
    return comment;
}

static bool opens_line(const PgnGame *game, int index, Fingerprint fingerprint) {
    if (game->items[index].kind != PGN_OPEN)
        return false;
    Fingerprint so_far = 0;
    while (game->items[++index].kind == PGN_MOVE)
        so_far = with_move(so_far, game->items[index].move);
    return game->items[index].kind == PGN_CLOSE && so_far == fingerprint;
}

bool span_holds(Span span, Fingerprint fingerprint) {
    for (int i = span.first; i < span.end; i = pgn_skip_item(span.game, i))
        if (span.game->items[i].kind == PGN_COMMENT
                ? find_verdict(span.game->items[i].comment, fingerprint).length > 0
                : opens_line(span.game, i, fingerprint))
            return true;
    return false;
}

LedgerEntry ledger_entry(int ply, const Additions *added) {
    LedgerEntry entry = {""};
    string_append(entry.text, sizeof entry.text, "%d", ply);
    for (int i = 0; i < added->count; i++)
        for (int j = 0, rest = added->fingerprints[i]; j < FINGERPRINT_LETTERS;
             j++, rest /= LETTER_COUNT)
            string_append(entry.text, sizeof entry.text, "%c", LETTERS[rest % LETTER_COUNT]);
    if (added->glyph != NO_GLYPH)
        string_append(entry.text, sizeof entry.text, "%d", added->glyph);
    return entry;
}

// `plies` is the length of `ledger`.
static void read_entry(Text word, Additions *ledger, int plies) {
    LedgerEntry entry = {""};
    string_append(entry.text, sizeof entry.text, "%.*s", QUOTED(word));
    char *next = NULL;
    const long ply = strtol(entry.text, &next, 10);
    Additions added = {0};
    for (;
         added.count < COUNT_OF(added.fingerprints) && strspn(next, LETTERS) >= FINGERPRINT_LETTERS;
         next += FINGERPRINT_LETTERS) {
        long value = 0;
        for (int j = FINGERPRINT_LETTERS - 1; j >= 0; j--)
            value = value * LETTER_COUNT + (long)(strchr(LETTERS, next[j]) - LETTERS);
        added.fingerprints[added.count++] = (Fingerprint)value;
    }
    added.glyph = is_digit(*next) ? *next - '0' : NO_GLYPH;
    if (ply >= 0 && ply < plies)
        ledger[ply] = added;
}

// As TuraReview or TuraReviewB, but not TuraReviewer.
static bool is_ledger_tag(Text name) {
    for (size_t i = strlen(LEDGER_TAG); i < name.length; i++)
        if (name.start[i] == to_lower(name.start[i]))
            return false;
    return text_starts_with(name, LEDGER_TAG);
}

static void take_ledger(PgnGame *game, Additions *ledger, int plies) {
    int kept = 0;
    for (int i = 0; i < game->tag_count; i++) {
        PgnTag tag = game->tags[i];
        if (!is_ledger_tag(tag.name))
            game->tags[kept++] = tag;
        else
            for (Text word; (word = text_take_word(&tag.value)).length > 0;)
                read_entry(word, ledger, plies);
    }
    game->tag_count = kept;
}

// The command that `text` starts with, if it has that name and only numbers after it. Or empty.
static Text command_at(Text text, const char *name) {
    if (!text_starts_with(text, name))
        return text_cut(text, 0);
    size_t length = strlen(name);
    while (length < text.length && is_one_of(text.start[length], "0123456789#+-.,/$M \t\r\n"))
        length++;
    const bool is_whole = length > strlen(name) && length <= LONGEST_COMMAND &&
                          text_starts_with(text_skip(text, length), "]");
    return text_cut(text, is_whole ? length + 1 : 0);
}

static bool read_old_command(Text comment, Additions *added) {
    const char *start = text_find(comment, "[%tura");
    Text rest =
        command_at(text_between(start ? start : text_end(comment), text_end(comment)), "[%tura");
    rest.length -= rest.length > 0;
    text_take_word(&rest);
    int64_t verdict, line;
    if (!text_to_integer(text_take_word(&rest), &verdict) ||
        !text_to_integer(text_take_word(&rest), &line))
        return false;
    const PgnToken glyph = pgn_scan(&rest);
    *added = (Additions){2,
                         {(Fingerprint)verdict, (Fingerprint)line},
                         glyph.kind == TOKEN_GLYPH ? glyph.number : NO_GLYPH};
    return true;
}

static Text without_review(Text comment, Text verdict, char *storage) {
    size_t length = 0;
    while (comment.length > 0) {
        size_t gone = command_at(comment, SCORE_COMMAND).length +
                      command_at(comment, "[%tura").length +
                      (comment.start == verdict.start ? verdict.length : 0);
        while (gone > 0 && gone < comment.length && is_one_of(comment.start[gone], " \r\n"))
            gone++;
        if (gone == 0)
            storage[length++] = comment.start[0];
        comment = text_skip(comment, gone > 0 ? gone : 1);
    }
    return text_trim((Text){storage, length});
}

typedef struct {
    PgnGame *game;
    char *storage;
    int kept; // items
} Sweep;

// A glyph goes only with something else that is surely Tura's, since the moves may have changed.
static bool is_still_there(Span span, Additions *added) {
    for (int i = span.first; i < span.end; i = pgn_skip_item(span.game, i))
        if (span.game->items[i].kind == PGN_COMMENT &&
            read_old_command(span.game->items[i].comment, added))
            return true;
    for (int i = 0; i < added->count; i++)
        if (span_holds(span, added->fingerprints[i]))
            return true;
    return false;
}

// Keeps a move and its notes, from `first` up to `end`, without what was added to them.
static void sweep_move(Sweep *sweep, int first, int end, Additions added) {
    PgnGame *game = sweep->game;
    if (!is_still_there((Span){game, first, end}, &added))
        added = (Additions){0};
    bool is_due[COUNT_OF(added.fingerprints)] = {added.count > 0, added.count > 1, added.count > 2};
    for (int i = first, next; i < end; i = next) {
        PgnItem *item = &game->items[i];
        next = pgn_skip_item(game, i);
        bool goes = item->kind == PGN_GLYPH && item->glyph == added.glyph && added.glyph;
        added.glyph = goes ? NO_GLYPH : added.glyph;
        for (int line = 1; line < added.count && !goes; line++) {
            goes = is_due[line] && opens_line(game, i, added.fingerprints[line]);
            is_due[line] &= !goes;
        }
        if (item->kind == PGN_COMMENT) {
            const Text comment = item->comment,
                       verdict =
                           is_due[0] ? find_verdict(comment, added.fingerprints[0]) : (Text){0};
            is_due[0] &= verdict.length == 0;
            item->comment = without_review(comment, verdict, sweep->storage);
            sweep->storage += comment.length;
            goes = item->comment.length == 0;
        }
        if (!goes) {
            memmove(&game->items[sweep->kept], item, (size_t)(next - i) * sizeof *item);
            sweep->kept += next - i;
        }
    }
}

Status remove_earlier_review(PgnGame *game, char **storage) {
    size_t bytes = 1;
    for (int i = 0; i < game->item_count; i++)
        bytes += game->items[i].comment.length;
    *storage = malloc(bytes);
    Additions *ledger = *storage ? calloc((size_t)game->item_count + 1, sizeof *ledger) : NULL;
    if (!ledger)
        return failure("no memory for the review");
    take_ledger(game, ledger, game->item_count);
    Sweep sweep = {game, *storage, pgn_next_move(game, 0)};
    for (int first = sweep.kept, ply = 0, end; first < game->item_count; first = end) {
        end = pgn_next_move(game, first + 1);
        sweep_move(&sweep, first, end, ledger[ply++]);
    }
    game->item_count = sweep.kept;
    free(ledger);
    return success();
}
