#include "engine/pgn/header.h"

#include "engine/notation/setup.h"
#include "engine/pgn/scan.h"

Status pgn_read_start(PgnGame *game, const char **culprit) {
    const Text variant = pgn_tag_value(game, "Variant"), fen = pgn_tag_value(game, "FEN");
    const bool is_ordinary =
        text_is_among(text_trim(variant), "|?|Standard|From Position|Chess|Normal|Classical");
    const bool is_shuffled = text_is_among(
        text_trim(variant),
        "Chess960|Chess 960|fischerandom|Fischerrandom|Fischer Random|FRC|Freestyle|wild/fr");
    game->start = start_position();
    *culprit = variant.start;
    if (!is_ordinary && !is_shuffled)
        return failure("the variant %.*s is neither chess nor Chess960", QUOTED(variant));
    if (text_trim(fen).length == 0)
        return success();
    *culprit = fen.start;
    ParsedFen parsed = {.position = game->start};
    Status status = fen_parse(fen, CHESS960, &parsed);
    // Chess960 often comes without its tag. In other positions, odd rights are a slip.
    const bool is_start = parsed.position.by_type[PAWN] == game->start.by_type[PAWN];
    if (!is_shuffled && !is_start && !parsed.is_shredder)
        status = fen_parse(fen, ORDINARY_CHESS, &parsed);
    game->start = parsed.position;
    return status;
}

// `is_plain` tells whether the result says all that the words do.
static const char *result_of(Text words, bool *is_plain) {
    Text rest = words;
    const PgnToken token = pgn_scan(&rest);
    *is_plain = words.length == 0 || text_is(words, "?") ||
                (token.kind == TOKEN_RESULT && rest.length == 0);
    return token.kind == TOKEN_RESULT               ? token.result
           : text_is_among(words, "+/-|+-|+:-|+--") ? "1-0"
           : text_is_among(words, "-/+|-+|-:+|--+") ? "0-1"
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
