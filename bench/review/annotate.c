#include "bench/review/annotate.h"

#include "bench/review/ledger.h"
#include "bench/review/reason.h"
#include "engine/pgn/write.h"

#include <stdlib.h>

// The standard allows a line 255 bytes, so a long ledger goes on in TuraReviewB, and so on.
typedef struct {
    char name[16], value[230];
} LedgerTag;

// What the annotated game's texts point into.
typedef struct {
    char score[32];
    Sentence verdict;
    LedgerTag tag; // if one starts here
} Notes;

typedef struct {
    const Review *review;
    PgnGame game;
    Notes *notes; // for each ply
    LedgerTag *ledger;
    int ledger_count;
    Status status;
} Annotator;

static void add(Annotator *annotator, PgnItem item) {
    if (annotator->status.ok)
        annotator->status = pgn_add_item(&annotator->game, item);
}

static void add_tag(Annotator *annotator, PgnTag tag) {
    if (annotator->status.ok)
        annotator->status = pgn_add_tag(&annotator->game, tag);
}

static void copy_items(Annotator *annotator, int first, int end) {
    while (first < end)
        add(annotator, annotator->review->game->items[first++]);
}

// As "Tura 0.2.0", but not "Tura Club 2".
static bool is_own_signature(Text value) {
    int dots = 0;
    for (size_t i = strlen("Tura "); i < value.length; i++) {
        dots += value.start[i] == '.';
        if (value.start[i] != '.' && !is_digit(value.start[i]))
            return false;
    }
    return text_starts_with(value, "Tura ") && dots == 2;
}

static void copy_tags(Annotator *annotator) {
    const PgnGame *game = annotator->review->game;
    const PgnTag *signature = pgn_find_tag(game, "Annotator");
    const bool signs = !signature || is_own_signature(signature->value);
    for (int i = 0; i < game->tag_count; i++)
        if (!signs || &game->tags[i] != signature)
            add_tag(annotator, game->tags[i]);
    if (signs)
        add_tag(annotator, (PgnTag){text_of("Annotator"), text_of("Tura " TURA_VERSION)});
}

static void enter_in_ledger(Annotator *annotator, int ply, const Additions *added) {
    LedgerTag *tag = annotator->ledger;
    const LedgerEntry entry = ledger_entry(ply, added);
    if (!tag || strlen(tag->value) + 1 + strlen(entry.text) >= sizeof tag->value) {
        tag = annotator->ledger = &annotator->notes[ply].tag;
        string_append(tag->name, sizeof tag->name, LEDGER_TAG);
        for (int rest = annotator->ledger_count++; rest > 0; rest /= 26)
            string_append(tag->name, sizeof tag->name, "%c", 'A' + rest % 26);
    }
    string_append(tag->value, sizeof tag->value, "%s%s", tag->value[0] ? " " : "", entry.text);
}

static bool has_judgement(Span span) {
    for (int i = span.first; i < span.end; i = pgn_skip_item(span.game, i))
        if (span.game->items[i].glyph >= GOOD_MOVE && span.game->items[i].glyph <= DUBIOUS_MOVE)
            return true;
    return false;
}

// Some programs drop the ledger, and then an earlier line counts as the user's.
static void add_line(Annotator *annotator, Span span, const Line *line, Additions *added) {
    const Fingerprint fingerprint = fingerprint_of_line(line);
    if (span_holds(span, fingerprint))
        return;
    added->fingerprints[added->count++] = fingerprint;
    add(annotator, (PgnItem){PGN_OPEN});
    for (int i = 0; i < line->length; i++)
        add(annotator, (PgnItem){PGN_MOVE, .move = line->moves[i]});
    add(annotator, (PgnItem){PGN_CLOSE});
}

// The refutation repeats the marked move, so that it has a place even at the end of a game.
static void add_verdict(Annotator *annotator, Span span, int ply, Glyph glyph) {
    const Turn *turn = &annotator->review->turns[ply];
    const Mark mark = shown_mark(annotator->review, turn);
    const Text verdict = text_of(annotator->notes[ply].verdict.text);
    // The same words by somebody else stay theirs.
    const bool is_new = !span_holds(span, fingerprint_of_words(verdict));
    Additions added = {1, {fingerprint_of_words(is_new ? verdict : text_of(""))}, glyph};
    if (is_new)
        add(annotator, (PgnItem){PGN_COMMENT, .comment = verdict});
    if (mark != UNMARKED) {
        const Line better = better_line(turn), reply = refutation(turn);
        Line played;
        line_join(&played, turn->played, &reply);
        add_line(annotator, span, &better, &added);
        if (mark >= MISTAKE && reply.length > 0)
            add_line(annotator, span, &played, &added);
    }
    enter_in_ledger(annotator, ply, &added);
}

static void annotate_move(Annotator *annotator, Span span, int ply) {
    const Review *review = annotator->review;
    const Turn *turn = &review->turns[ply];
    Notes *notes = &annotator->notes[ply];
    int first_variation = span.first;
    while (first_variation < span.end && span.game->items[first_variation].kind != PGN_OPEN)
        first_variation++;
    // A move has room for one judgement, and the one that is there stays.
    const Glyph glyph = has_judgement(span)  ? NO_GLYPH
                        : turn->earns_credit ? GOOD_MOVE
                                             : mark_glyph(shown_mark(review, turn));
    copy_items(annotator, span.first, span.first + 1);
    if (glyph != NO_GLYPH)
        add(annotator, (PgnItem){PGN_GLYPH, .glyph = glyph});
    copy_items(annotator, span.first + 1, first_variation);
    if (turn[1].best.score != mated_in(0))
        string_append(notes->score, sizeof notes->score, "%s %s]", SCORE_COMMAND,
                      score_text(score_for_white(turn + 1)).text);
    add(annotator, (PgnItem){PGN_COMMENT, .comment = text_of(notes->score)});
    notes->verdict =
        shown_mark(review, turn) != UNMARKED ? verdict_on(review, ply) : note_on(review, ply);
    if (notes->verdict.text[0])
        add_verdict(annotator, span, ply, glyph);
    copy_items(annotator, first_variation, span.end);
}

Status write_annotated(FILE *stream, const Review *review) {
    const PgnGame *game = review->game;
    Annotator annotator = {review,
                           {.start = game->start, .result = game->result},
                           calloc((size_t)review->plies + 1, sizeof(Notes)),
                           .status = success()};
    if (!annotator.notes)
        return failure("no memory for the review");
    copy_tags(&annotator);
    Span span = {game, 0, pgn_next_move(game, 0)};
    copy_items(&annotator, 0, span.end);
    for (int ply = 0; ply < review->plies; ply++) {
        span = (Span){game, span.end, pgn_next_move(game, span.end + 1)};
        annotate_move(&annotator, span, ply);
    }
    for (const Notes *notes = annotator.notes; notes < annotator.notes + review->plies; notes++)
        if (notes->tag.name[0])
            add_tag(&annotator, (PgnTag){text_of(notes->tag.name), text_of(notes->tag.value)});
    const Status status =
        annotator.status.ok ? pgn_write_game(stream, &annotator.game) : annotator.status;
    pgn_game_destroy(&annotator.game);
    free(annotator.notes);
    return status;
}
