#include "engine/pgn/parse.h"

#include "engine/base/arithmetic.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/header.h"
#include "engine/pgn/prose.h"
#include "engine/pgn/scan.h"

#include <string.h>

// A place in the game, by its text and by its items.
typedef struct {
    const char *text;
    int index, depth;
} Place;

typedef struct {
    PgnEntry *entry;
    const char *letters; // of the pieces
    Text rest;
    PgnToken token; // the next one to be used
    PgnWalk walk;
    int depth, plies, last_number; // these are kept even after a fault, to find the end of the game
    const char *resumption;        // where the moves go on, after words that lack their braces
    bool has_seen_all;             // it took a look to the end of the text to end the game
    Place outermost_open, last_open;
    Place cut;              // where a line stopped making sense; no text if it has not
    const char *move_start; // of the move number just before this token, or NULL
    int moves;              // read in all lines
    bool is_beyond_salvage;
    bool has_number, has_small_pieces;
    int number_offset; // of the written move numbers from the FEN's
} Parser;

static void advance(Parser *parser) {
    parser->entry->source = text_between(parser->entry->source.start, parser->rest.start);
    parser->token = pgn_scan(&parser->rest);
}

// The first fault is the one that counts.
static void check(Parser *parser, Status status, const char *culprit) {
    if (status.ok || !parser->entry->fault.ok)
        return;
    parser->entry->fault = status;
    parser->entry->culprit = culprit;
}

static void check_vital(Parser *parser, Status status, const char *culprit) {
    check(parser, status, culprit);
    parser->is_beyond_salvage |= !status.ok;
}

// A game may be tags alone, and tags may have blank lines among them, so only a repeat tells.
static bool tag_starts_another_game(const PgnGame *game, const PgnToken *token) {
    for (int i = 0; i < (token->line_ends_before > 1 ? ROSTER_SIZE : 1); i++)
        if (text_is(token->tag.name, PGN_ROSTER[i]))
            return pgn_find_tag(game, PGN_ROSTER[i]);
    return text_is(token->tag.name, "FEN") && pgn_find_tag(game, "FEN");
}

static Status add_tag(PgnGame *game, const PgnToken *token) {
    return token->kind == TOKEN_BROKEN_TAG
               ? failure("'%.*s' is not a tag like [Name \"value\"]", QUOTED(token->source))
               : pgn_add_tag(game, token->tag);
}

static Status add_item(Parser *parser, PgnItem item) {
    pgn_walk_step(&parser->walk, &item);
    return pgn_add_item(&parser->entry->game, item);
}

// "bc4" is a pawn's capture by the standard, and a bishop's move to those who type "nf3".
static Status read_move(Parser *parser, Move *move) {
    const Position *position = pgn_walk_position(&parser->walk);
    char *word = parser->token.word;
    if (!translate_move(word, parser->letters))
        return failure("'%.*s' has a piece letter of another language than the game's",
                       QUOTED(parser->token.source));
    if (strchr("nrqk", word[0])) {
        parser->has_small_pieces = true;
        word[0] = to_upper(word[0]);
    }
    const Status status = move_parse(position, text_of(word), move);
    if (word[0] != 'b' || (status.ok && !parser->has_small_pieces))
        return status;
    word[0] = 'B';
    if (!move_parse(position, text_of(word), move).ok)
        return status;
    return status.ok ? failure("b%s may be a pawn's move or a bishop's", word + 1) : success();
}

static Status add_move(Parser *parser) {
    const Position *position = pgn_walk_position(&parser->walk);
    Move move = NO_MOVE;
    const Status status = parser->token.kind == TOKEN_MOVE ? read_move(parser, &move)
                          : in_check(position)             ? failure("a null move in check")
                                                           : success();
    parser->moves += status.ok;
    return status.ok ? add_item(parser, (PgnItem){PGN_MOVE, .move = move})
                     : failure("%s, at %s's move %d", status.cause, color_name(position->side),
                               (int)position->move_number + parser->number_offset);
}

// Numbers are often sloppy, but one that runs ahead of the moves shows that some are left out.
static Status check_number(Parser *parser) {
    const Position *position = pgn_walk_position(&parser->walk);
    const int due = (int)position->move_number + parser->number_offset;
    const bool may_start_anywhere =
        !parser->has_number && pgn_find_tag(&parser->entry->game, "FEN");
    if (parser->token.number > due && !may_start_anywhere)
        return failure("move number %d comes where %s's move %d is due", parser->token.number,
                       color_name(position->side), due);
    if (may_start_anywhere)
        parser->number_offset = parser->token.number - due;
    parser->has_number = true;
    return success();
}

static Status open_variation(Parser *parser) {
    if (parser->depth == MAX_PGN_NESTING)
        return failure("variations are nested more than %d deep", MAX_PGN_NESTING);
    if (!parser->walk.lines[parser->depth].has_move)
        return failure("a variation follows no move");
    parser->last_open = (Place){parser->token.source.start, parser->entry->game.item_count};
    if (parser->depth == 0)
        parser->outermost_open = parser->last_open;
    return add_item(parser, (PgnItem){PGN_OPEN});
}

// Parentheses without a move in them are no variation, but what they hold stays.
static Status close_variation(Parser *parser) {
    if (parser->walk.lines[parser->depth].has_move)
        return add_item(parser, (PgnItem){PGN_CLOSE});
    PgnGame *game = &parser->entry->game;
    PgnItem *open = &game->items[parser->last_open.index];
    memmove(open, open + 1, (size_t)(--game->item_count - parser->last_open.index) * sizeof *open);
    pgn_walk_step(&parser->walk, &(PgnItem){PGN_CLOSE});
    return success();
}

static Status use_token(Parser *parser) {
    const PgnToken *token = &parser->token;
    switch (token->kind) {
    case TOKEN_MOVE:
    case TOKEN_NULL_MOVE:
        return add_move(parser);
    case TOKEN_NUMBER:
        return parser->depth == 0 ? check_number(parser) : success();
    case TOKEN_GLYPH:
        return token->number > MAX_GLYPH
                   ? failure("there is no glyph %.*s", QUOTED(token->source))
                   : add_item(parser, (PgnItem){PGN_GLYPH, .glyph = token->number});
    case TOKEN_COMMENT:
        return add_item(parser, (PgnItem){PGN_COMMENT, .comment = token->comment});
    case TOKEN_UNCLOSED_COMMENT:
        return failure("a comment opens with { and is never closed");
    case TOKEN_OPEN:
        return open_variation(parser);
    case TOKEN_CLOSE:
        return parser->depth > 0 ? close_variation(parser) : success();
    case TOKEN_CHECK:
    case TOKEN_RESULT:
        return success();
    default:
        return failure("'%.*s' is not a move; words belong in {braces}", QUOTED(token->source));
    }
}

static bool only_prose_follows(Parser *parser) {
    const PgnToken *token = &parser->token;
    const Text text = text_between(token->source.start, text_end(parser->rest));
    if (token->line_ends_before == 0 || (parser->resumption && text.start <= parser->resumption) ||
        !starts_with_prose(text, token->line_ends_before > 1, parser->last_number))
        return false;
    const char *next_game = pgn_find_game(text);
    parser->resumption = find_resumption(text, next_game, parser->last_number);
    parser->has_seen_all |= next_game == text_end(text);
    return !parser->resumption;
}

// Typed games have no result, and perhaps no tags.
static bool game_ends_unannounced(Parser *parser) {
    const PgnToken *token = &parser->token;
    if (token->kind == TOKEN_END || token->kind == TOKEN_TAG)
        return true;
    if (parser->depth > 0 || parser->plies == 0)
        return false;
    if (is_first_move_number(token))
        return parser->plies > 1 || token->line_ends_before > 0;
    return (token->line_ends_before > 1 && is_tag(token)) || only_prose_follows(parser);
}

// All from the cut up to the current token becomes a comment.
static void end_cut(Parser *parser) {
    const Place cut = parser->cut;
    PgnGame *game = &parser->entry->game;
    if (!cut.text)
        return;
    game->item_count = cut.index;
    parser->cut.text = NULL;
    const Text unread = text_between(cut.text, text_end(parser->entry->source));
    check_vital(parser, pgn_add_quotation(game, "Could not be read:", unread), cut.text);
}

static void read_token(Parser *parser) {
    const TokenKind kind = parser->token.kind;
    const char *start = parser->token.source.start;
    if (kind == TOKEN_CLOSE && parser->depth > 0 && parser->depth == parser->cut.depth)
        end_cut(parser);
    const Status status =
        parser->cut.text || parser->is_beyond_salvage ? success() : use_token(parser);
    check(parser, status, start);
    if (!status.ok)
        parser->cut = (Place){parser->move_start ? parser->move_start : start,
                              parser->entry->game.item_count, parser->depth};
    parser->plies += parser->depth == 0 && (kind == TOKEN_MOVE || kind == TOKEN_NULL_MOVE);
    if (parser->plies > MAX_PGN_PLIES && !parser->is_beyond_salvage)
        check_vital(parser, failure("the game has more than %d plies", MAX_PGN_PLIES), start);
    if (parser->depth == 0 && kind == TOKEN_NUMBER)
        parser->last_number = parser->token.number;
    parser->move_start = kind == TOKEN_NUMBER ? start : NULL;
    parser->depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE && parser->depth > 0);
    advance(parser);
}

// A last token that repeats the Result tag is the result, even if it looks like castling or a
// glyph. This makes it so.
static void recognize_result(Parser *parser, Text tagged) {
    Text rest = text_between(parser->token.source.start, text_end(parser->rest));
    const Text marker = text_cut(rest, tagged.length);
    if (parser->move_start || tagged.length == 0 || !text_equals(marker, tagged) ||
        text_is(tagged, "?"))
        return;
    Text after = rest = text_skip(rest, marker.length);
    PgnToken next = pgn_scan(&after);
    if (next.kind == TOKEN_COMMENT)
        next = pgn_scan(&after);
    const bool goes_on = next.kind == TOKEN_MOVE || next.kind == TOKEN_RESULT ||
                         (next.kind == TOKEN_NUMBER && !is_first_move_number(&next));
    if (next.kind == TOKEN_END || next.kind == TOKEN_TAG ||
        (next.line_ends_before > 1 && !goes_on)) {
        parser->token = (PgnToken){TOKEN_RESULT, marker};
        parser->rest = rest;
    }
}

// Returns the marker of the result, which is empty if there is none.
static Text read_movetext(Parser *parser) {
    const Text tagged = text_trim(pgn_tag_value(&parser->entry->game, "Result"));
    for (;; read_token(parser)) {
        if (parser->depth == 0)
            recognize_result(parser, text_cut(tagged, sizeof parser->token.word));
        if ((parser->depth == 0 && parser->token.kind == TOKEN_RESULT) ||
            game_ends_unannounced(parser))
            break;
    }
    if (parser->depth > 0) {
        check(parser, failure("a variation opens with ( and is never closed"),
              parser->outermost_open.text);
        if (!parser->cut.text || parser->cut.depth > 0)
            parser->cut = parser->outermost_open;
    }
    end_cut(parser);
    const Text marker = parser->token.source;
    if (parser->token.kind != TOKEN_RESULT)
        return text_cut(marker, 0);
    do
        read_token(parser);
    while (parser->token.kind == TOKEN_COMMENT && parser->token.line_ends_before == 0);
    return marker;
}

// Comments may stand among the tags.
static bool header_goes_on(const Parser *parser) {
    Text rest = parser->rest;
    const PgnToken token = parser->token.kind == TOKEN_COMMENT && parser->token.line_ends_before < 2
                               ? pgn_scan(&rest)
                               : parser->token;
    return is_tag(&token) && !tag_starts_another_game(&parser->entry->game, &token);
}

// Returns how many moves it could read.
static int parse_game(Text title, Text text, const char *letters, PgnEntry *entry) {
    PgnGame *game = &entry->game;
    Parser parser = {entry, letters, text};
    entry->fault = success();
    game->tag_count = game->item_count = 0;
    if (title.length > 0)
        check_vital(&parser, pgn_add_comment(game, title), title.start);
    for (advance(&parser); header_goes_on(&parser); advance(&parser))
        check_vital(&parser,
                    is_tag(&parser.token) ? add_tag(game, &parser.token) : use_token(&parser),
                    parser.token.source.start);
    if (game->tag_count == 0 && holds_position(title))
        check_vital(&parser, failure("the position above these moves needs the form [FEN \"...\"]"),
                    text.start);
    const char *culprit = NULL;
    const Status start = pgn_read_start(game, &culprit);
    check_vital(&parser, start, culprit);
    pgn_walk_start(&parser.walk, &game->start);
    check_vital(&parser, pgn_read_result(game, read_movetext(&parser)), text.start);
    entry->kind = entry->fault.ok ? PGN_GAME : PGN_UNREADABLE;
    entry->is_salvaged = !entry->fault.ok && !parser.is_beyond_salvage;
    Text rest = parser.rest;
    entry->may_continue = parser.has_seen_all || pgn_scan(&rest).kind == TOKEN_END;
    return parser.moves;
}

// English comes first. The other languages give no letter two meanings, so any that makes the game
// legal gives the same moves. One that merely reads on must read clearly further.
static void parse_in_any_language(Text title, Text text, PgnEntry *entry) {
    enum { CLEARLY_MORE_MOVES = 4 };
    int best = 0, most = parse_game(title, text, LANGUAGES[0], entry) + CLEARLY_MORE_MOVES - 1;
    for (int i = 1; i < LANGUAGE_COUNT && !entry->fault.ok; i++) {
        const int moves = parse_game(title, text, LANGUAGES[i], entry);
        best = moves > most ? i : best;
        most = max_int(most, moves);
    }
    if (!entry->fault.ok)
        parse_game(title, text, LANGUAGES[best], entry);
}

void pgn_parse(Text text, PgnEntry *entry) {
    const Text prose = text_between(text.start, pgn_find_game(text));
    const Text rest = text_skip(text, prose.length);
    const bool is_blank = is_blank_prose(prose);
    // A position above bare moves belongs to them in any case.
    if (rest.length > 0 &&
        (is_blank || is_title(prose) || (rest.start[0] != '[' && holds_position(prose)))) {
        const Text title = is_blank ? text_cut(rest, 0) : text_trim(prose);
        entry->source = text_cut(title, 0);
        parse_in_any_language(title, rest, entry);
        return;
    }
    entry->kind = is_blank ? PGN_NOTHING : PGN_PROSE;
    entry->source = prose;
    entry->fault = success();
    entry->is_salvaged = false;
    entry->may_continue = rest.length == 0;
}
