#include "engine/pgn/parse.h"

#include "engine/notation/move_text.h"
#include "engine/notation/setup.h"
#include "engine/pgn/prose.h"
#include "engine/pgn/scan.h"

#include <string.h>

typedef struct {
    PgnEntry *entry;
    Text rest;
    PgnToken token; // the next one to be used
    PgnWalk walk;
    int depth, plies, last_number; // these are kept even after a fault, to find the end of the game
    const char *resumption;        // where the moves go on, after words that lack their braces
    bool has_seen_all;             // it took a look to the end of the text to end the game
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

static bool is_tag(const PgnToken *token) {
    return token->kind == TOKEN_TAG || token->kind == TOKEN_BROKEN_TAG;
}

// A game may be tags alone, and tags may have blank lines among them, so only a repeat tells.
static bool tag_starts_another_game(const PgnGame *game, const PgnToken *token) {
    for (int i = 0; i < (token->line_ends_before > 1 ? ROSTER_SIZE : 1); i++)
        if (text_is(token->tag.name, PGN_ROSTER[i]))
            return pgn_find_tag(game, PGN_ROSTER[i]);
    return text_is(token->tag.name, "FEN") && pgn_find_tag(game, "FEN");
}

static Status add_tag(PgnGame *game, const PgnToken *token) {
    if (token->kind == TOKEN_BROKEN_TAG)
        return failure("'%.*s' is not a tag like [Name \"value\"]", QUOTED(token->source));
    if (game->tag_count == MAX_PGN_TAGS)
        return failure("the game has more than %d tags", MAX_PGN_TAGS);
    game->tags[game->tag_count++] = token->tag;
    return success();
}

static bool is_among(Text name, const char *const *names) {
    while (*names && !text_is(text_trim(name), *names))
        names++;
    return *names;
}

static void read_start(Parser *parser) {
    static const char *const ORDINARY[] = {"",      "?",      "Standard",  "From Position",
                                           "Chess", "Normal", "Classical", NULL};
    static const char *const SHUFFLED[] = {"Chess960",      "Chess 960",      "fischerandom",
                                           "Fischerrandom", "Fischer Random", "FRC",
                                           "Freestyle",     "wild/fr",        NULL};
    PgnGame *game = &parser->entry->game;
    const Text variant = pgn_tag_value(game, "Variant"), fen = pgn_tag_value(game, "FEN");
    if (!is_among(variant, ORDINARY) && !is_among(variant, SHUFFLED))
        check(parser, failure("the variant %.*s is neither chess nor Chess960", QUOTED(variant)),
              variant.start);
    ParsedFen parsed = {.position = start_position()};
    if (text_trim(fen).length > 0) {
        Status status = fen_parse(fen, CHESS960, &parsed);
        // Chess960 often comes without its tag. In other positions, odd rights are a slip.
        const bool is_start = parsed.position.by_type[PAWN] == start_position().by_type[PAWN];
        if (!is_among(variant, SHUFFLED) && !is_start && !parsed.is_shredder)
            status = fen_parse(fen, ORDINARY_CHESS, &parsed);
        check(parser, status, fen.start);
    }
    game->start = parsed.position;
    pgn_walk_start(&parser->walk, &game->start);
}

static Status add_item(Parser *parser, PgnItem item) {
    pgn_walk_step(&parser->walk, &item);
    return pgn_add_item(&parser->entry->game, item);
}

// "bc4" is a pawn's capture by the standard, and a bishop's move to those who type "nf3".
static Status read_move(Parser *parser, Move *move) {
    const Position *position = pgn_walk_position(&parser->walk);
    char *word = parser->token.word;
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
    if (parser->depth == 0 && parser->plies == MAX_PGN_PLIES)
        return failure("the game has more than %d plies", MAX_PGN_PLIES);
    const Position *position = pgn_walk_position(&parser->walk);
    Move move = NO_MOVE;
    const Status status = parser->token.kind == TOKEN_MOVE ? read_move(parser, &move)
                          : in_check(position)             ? failure("a null move in check")
                                                           : success();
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
    return parser->walk.lines[parser->depth].has_move ? add_item(parser, (PgnItem){PGN_OPEN})
                                                      : failure("a variation follows no move");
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
        return parser->depth > 0 ? add_item(parser, (PgnItem){PGN_CLOSE}) : success();
    case TOKEN_CHECK:
    case TOKEN_RESULT:
        return success();
    default:
        return failure("'%.*s' is not a move; words belong in {braces}, and the pieces are KQRBN",
                       QUOTED(token->source));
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

static void read_token(Parser *parser) {
    const TokenKind kind = parser->token.kind;
    if (parser->entry->fault.ok)
        check(parser, use_token(parser), parser->token.source.start);
    parser->plies += parser->depth == 0 && (kind == TOKEN_MOVE || kind == TOKEN_NULL_MOVE);
    if (parser->depth == 0 && kind == TOKEN_NUMBER)
        parser->last_number = parser->token.number;
    parser->depth += (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE && parser->depth > 0);
    advance(parser);
}

static void read_movetext(Parser *parser) {
    PgnGame *game = &parser->entry->game;
    Text tagged = pgn_tag_value(game, "Result");
    const PgnToken result = pgn_scan(&tagged);
    game->result = result.kind == TOKEN_RESULT ? result.result : "*";
    const char *last_opened = NULL;
    while (!game_ends_unannounced(parser)) {
        if (parser->token.kind == TOKEN_RESULT && parser->depth == 0) {
            game->result = parser->token.result;
            do
                read_token(parser);
            while (parser->token.kind == TOKEN_COMMENT && parser->token.line_ends_before == 0);
            return;
        }
        if (parser->depth == 0)
            last_opened = parser->token.source.start;
        read_token(parser);
    }
    if (parser->depth > 0)
        check(parser, failure("a variation opens with ( and is never closed"), last_opened);
}

// Comments may stand among the tags.
static bool header_goes_on(const Parser *parser) {
    Text rest = parser->rest;
    const PgnToken token = parser->token.kind == TOKEN_COMMENT && parser->token.line_ends_before < 2
                               ? pgn_scan(&rest)
                               : parser->token;
    return is_tag(&token) && !tag_starts_another_game(&parser->entry->game, &token);
}

static void parse_game(Text text, bool follows_position, PgnEntry *entry) {
    Parser parser = {.entry = entry, .rest = text};
    entry->game.tag_count = entry->game.item_count = 0;
    for (advance(&parser); header_goes_on(&parser); advance(&parser))
        check(&parser,
              is_tag(&parser.token) ? add_tag(&entry->game, &parser.token) : use_token(&parser),
              parser.token.source.start);
    if (entry->game.tag_count == 0 && follows_position)
        check(&parser, failure("the position above these moves needs the form [FEN \"...\"]"),
              text.start);
    read_start(&parser);
    read_movetext(&parser);
    entry->kind = entry->fault.ok ? PGN_GAME : PGN_UNREADABLE;
    Text rest = parser.rest;
    entry->may_continue = parser.has_seen_all || pgn_scan(&rest).kind == TOKEN_END;
}

void pgn_parse(Text text, PgnEntry *entry) {
    const Text prose = text_between(text.start, pgn_find_game(text));
    Text rest = text_skip(text, prose.length);
    entry->fault = success();
    // A position above bare moves is no title: it belongs to them.
    const bool follows_position = rest.length > 0 && rest.start[0] != '[' && holds_position(prose);
    if (rest.length > 0 && (follows_position || is_blank_prose(prose))) {
        entry->source = (Text){follows_position ? text.start : rest.start, 0};
        parse_game(rest, follows_position, entry);
        return;
    }
    entry->kind = is_blank_prose(prose) ? PGN_NOTHING : PGN_PROSE;
    entry->source = prose;
    entry->may_continue = rest.length == 0;
}
