#include "bench/client/reply.h"

#include "engine/base/arithmetic.h"
#include "engine/movegen.h"
#include "engine/notation/move_text.h"
#include "engine/play.h"

static bool takes_word(Text *rest, const char *word) {
    Text after = *rest;
    const bool is_next = text_is(text_take_word(&after), word);
    *rest = is_next ? after : *rest;
    return is_next;
}

static ReplyKind take_kind(Text *rest) {
    if (takes_word(rest, "info"))
        return takes_word(rest, "string") ? OTHER_REPLY : INFO_LINE;
    if (takes_word(rest, "bestmove"))
        return BEST_MOVE;
    if (takes_word(rest, "option"))
        return OPTION_LINE;
    if (takes_word(rest, "id"))
        return takes_word(rest, "name") ? ID_NAME : OTHER_REPLY;
    Text last = *rest;
    for (Text word; (word = text_take_word(rest)).length > 0;)
        last = word;
    return text_is(last, "uciok") ? UCI_OK : text_is(last, "readyok") ? READY_OK : OTHER_REPLY;
}

Reply reply_of(Text line) {
    Reply reply = {.line = line, .rest = line};
    reply.kind = take_kind(&reply.rest);
    return reply;
}

static int64_t take_number(Text *rest, int64_t limit, Info *info) {
    int64_t number = 0;
    info->has_bad_number |= !text_to_integer(text_take_word(rest), &number);
    return clamp_int64(number, -limit, limit);
}

static Score take_score(Text *rest, Info *info) {
    const bool is_in_moves = takes_word(rest, "mate");
    Info own = {.has_bad_number = !is_in_moves && !takes_word(rest, "cp")};
    const int number = (int)take_number(rest, is_in_moves ? MAX_PLY / 2 : MAX_EVAL, &own);
    info->has_bad_number |= own.has_bad_number;
    return own.has_bad_number ? NO_SCORE
           : !is_in_moves     ? number
           : number > 0       ? mate_in(2 * number - 1)
                              : mated_in(-2 * number);
}

static bool is_info_keyword(Text word) {
    for (Text keywords = text_of("depth seldepth time nodes multipv score currmove currmovenumber "
                                 "hashfull nps tbhits sbhits cpuload string refutation currline "
                                 "wdl");
         keywords.length > 0;)
        if (text_equals(word, text_take_word(&keywords)))
            return true;
    return false;
}

static Text take_moves(Text *rest) {
    const char *start = rest->start;
    for (Text after = *rest, word; (word = text_take_word(&after)).length > 0; *rest = after)
        if (!(word.length > 1 && is_digit(word.start[1])) && is_info_keyword(word))
            break;
    return text_between(start, rest->start);
}

Info info_of(Text rest) {
    Info info = {.score = NO_SCORE, .pv = {rest.start, 0}};
    for (Text word; (word = text_take_word(&rest)).length > 0 && !text_is(word, "string");) {
        if (text_is(word, "depth"))
            info.depth = (Depth)take_number(&rest, INT16_MAX, &info);
        else if (text_is(word, "nodes"))
            info.nodes = max_int64(take_number(&rest, INT64_C(1) << 50, &info), 0);
        else if (text_is(word, "multipv"))
            info.rank = take_number(&rest, INT16_MAX, &info);
        else if (text_is(word, "score"))
            info.score = take_score(&rest, &info);
        else if (text_is(word, "pv"))
            info.pv = take_moves(&rest);
        else
            info.is_bound |= text_is(word, "lowerbound") || text_is(word, "upperbound");
    }
    return info;
}

Move move_from_uci(const Position *position, Text text, Variant variant) {
    if (text.length != 4 && text.length != 5)
        return NO_MOVE;
    const Square from = square_from_name(text.start[0], text.start[1]);
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++) {
        if (move_from(legal.moves[i]) != from)
            continue;
        const MoveText spelling = move_to_uci(legal.moves[i], variant);
        if (strlen(spelling.text) == text.length && text_starts_with(text, spelling.text))
            return legal.moves[i];
    }
    return NO_MOVE;
}

Text line_from_uci(const Position *start, Text pv, Variant variant, Line *line) {
    Position position = *start;
    for (line->length = 0; line->length < MAX_PLY;) {
        const Text word = text_take_word(&pv);
        const Move move = move_from_uci(&position, word, variant);
        if (move == NO_MOVE)
            return word;
        line->moves[line->length++] = move;
        const Position before = position;
        position_play(&before, move, &position);
    }
    return (Text){pv.start, 0};
}
