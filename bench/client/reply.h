// Reads one line of what a UCI engine prints. The texts point into that line.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"
#include "engine/notation/fen.h"
#include "search/report.h"

typedef enum {
    OTHER_REPLY,
    ID_NAME,
    OPTION_LINE,
    UCI_OK,
    READY_OK,
    INFO_LINE,
    BEST_MOVE
} ReplyKind;

typedef struct {
    ReplyKind kind;
    Text line;
    Text rest; // after the words that tell the kind
} Reply;

// A prompt may stand before `uciok` and `readyok`. An `info string` is an OTHER_REPLY.
Reply reply_of(Text line);

typedef struct {
    Score score;   // NO_SCORE if there is none; a mate is as the search writes it
    bool is_bound; // `lowerbound` or `upperbound`
    bool has_bad_number;
    Depth depth; // 0 if there is none, and so are the next two
    int64_t nodes;
    int64_t rank; // `multipv`
    Text pv;
} Info;

Info info_of(Text rest);

// Takes only the protocol's own spelling of a legal move. Returns NO_MOVE for all else.
Move move_from_uci(const Position *position, Text text, Variant variant);

// Reads the legal moves that `pv` starts with, and returns the word that ends them, if any.
Text line_from_uci(const Position *start, Text pv, Variant variant, Line *line);
