// What another engine prints, as the UCI client reads it.
#include "tests/fuzz/target.h"

#include "bench/client/offer.h"
#include "bench/client/reply.h"
#include "engine/pgn/pgn.h"

#include <stdlib.h>

static const char *const SEEDS[] = {
    "id name X\noption name A B type spin default 1 min 0 max 9\nuciok\n",
    "option name C type combo default a var a var b c\r\noption name D type check default true",
    "info depth 2 multipv 1 score cp -5 lowerbound nodes 40 pv e1c1 g2h1q\nbestmove e5f6",
    "info pv b7a8n score mate -3 string depth 4\nreadyok",
};

static Position root;

static void start(void) {
    root = position_of(BUSY_FEN);
    add_text_seeds(SEEDS, COUNT_OF(SEEDS));
}

static void check_within(Text part, Text line) {
    assert_true(part.start >= line.start && text_end(part) <= text_end(line));
}

static void check_info(Reply reply) {
    const Info info = info_of(reply.rest);
    check_within(info.pv, reply.line);
    assert_true(info.score == NO_SCORE || abs(info.score) <= MAX_EVAL ||
                (is_mate(info.score) && abs(info.score) <= MATE));
    assert_true(info.nodes >= 0);
    Line line;
    check_within(line_from_uci(&root, info.pv, ORDINARY_CHESS, &line), reply.line);
    Position position = root;
    for (int i = 0; i < line.length; i++) {
        check_moves(&position, &(MoveList){1, {line.moves[i]}});
        position = position_after(&position, line.moves[i]);
    }
}

static void check_offer(Reply reply) {
    Offer offer;
    const bool is_sound = is_accepted(offer_parse(reply.rest, &offer));
    check_within(offer.name, reply.line);
    if (is_sound) {
        check_within(offer.preset, reply.line);
        assert_ok(offer_admits(&offer, offer.preset));
    }
}

static void check_best_move(Reply reply) {
    const Text word = text_take_word(&reply.rest);
    const Move move = move_from_uci(&root, word, CHESS960);
    if (move != NO_MOVE)
        assert_true(text_is(word, move_to_uci(move, CHESS960).text));
}

static bool run(Bytes input) {
    bool is_understood = false;
    while (input.size > 0) {
        const Text line = take_line(&input);
        uint8_t *copy = copy_of(bytes_in(line));
        const Reply reply = reply_of(text_in((Bytes){copy, line.length}));
        check_within(reply.rest, reply.line);
        if (reply.kind == INFO_LINE)
            check_info(reply);
        else if (reply.kind == OPTION_LINE)
            check_offer(reply);
        else if (reply.kind == BEST_MOVE)
            check_best_move(reply);
        is_understood |= reply.kind != OTHER_REPLY;
        free(copy);
    }
    return is_understood;
}

const FuzzTarget FUZZ_TARGET = {"replies", start, run};
