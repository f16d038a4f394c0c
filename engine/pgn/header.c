#include "engine/pgn/header.h"

#include "engine/notation/setup.h"
#include "engine/pgn/scan.h"

static bool is_among(Text name, const char *const *names) {
    while (*names && !text_is(text_trim(name), *names))
        names++;
    return *names;
}

Status pgn_read_start(PgnGame *game, const char **culprit) {
    static const char *const ORDINARY[] = {"",      "?",      "Standard",  "From Position",
                                           "Chess", "Normal", "Classical", NULL};
    static const char *const SHUFFLED[] = {"Chess960",      "Chess 960",      "fischerandom",
                                           "Fischerrandom", "Fischer Random", "FRC",
                                           "Freestyle",     "wild/fr",        NULL};
    const Text variant = pgn_tag_value(game, "Variant"), fen = pgn_tag_value(game, "FEN");
    game->start = start_position();
    *culprit = variant.start;
    if (!is_among(variant, ORDINARY) && !is_among(variant, SHUFFLED))
        return failure("the variant %.*s is neither chess nor Chess960", QUOTED(variant));
    if (text_trim(fen).length == 0)
        return success();
    *culprit = fen.start;
    ParsedFen parsed = {.position = game->start};
    Status status = fen_parse(fen, CHESS960, &parsed);
    // Chess960 often comes without its tag. In other positions, odd rights are a slip.
    const bool is_start = parsed.position.by_type[PAWN] == game->start.by_type[PAWN];
    if (!is_among(variant, SHUFFLED) && !is_start && !parsed.is_shredder)
        status = fen_parse(fen, ORDINARY_CHESS, &parsed);
    game->start = parsed.position;
    return status;
}

// `is_plain` tells whether the result says all that the words do.
static const char *result_of(Text words, bool *is_plain) {
    static const char *const WHITE_WINS[] = {"+/-", "+-", "+:-", "+--", NULL};
    static const char *const BLACK_WINS[] = {"-/+", "-+", "-:+", "--+", NULL};
    Text rest = words;
    const PgnToken token = pgn_scan(&rest);
    *is_plain = words.length == 0 || text_is(words, "?") ||
                (token.kind == TOKEN_RESULT && rest.length == 0);
    return token.kind == TOKEN_RESULT    ? token.result
           : is_among(words, WHITE_WINS) ? "1-0"
           : is_among(words, BLACK_WINS) ? "0-1"
                                         : "*";
}

Status pgn_read_result(PgnGame *game, Text marker) {
    const Text tag = text_trim(pgn_tag_value(game, "Result"));
    bool marker_is_plain, tag_is_plain;
    const char *marked = result_of(marker, &marker_is_plain),
               *tagged = result_of(tag, &tag_is_plain);
    game->result = tagged[0] == '*' ? marked : tagged;
    const bool is_overruled = marked[0] != '*' && strcmp(marked, game->result) != 0;
    if (tag_is_plain && !is_overruled)
        return success();
    return pgn_add_quotation(game, "Result given as", is_overruled ? marker : tag);
}
