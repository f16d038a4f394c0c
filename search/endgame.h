// How the search uses endgame tablebases.
#pragma once

#include "engine/game.h"
#include "engine/movegen.h"
#include "eval/score.h"
#include "search/limits.h"
#include "search/syzygy/probe.h"

typedef struct {
    Tablebases *tablebases; // NULL for none
    int max_pieces;         // positions with more are not looked up
    bool fifty_move_rule;   // if false, a win counts even if it takes too long
    Depth probe_depth; // with `max_pieces` pieces, nodes with less depth left are not looked up
} EndgameSettings;

typedef struct {
    Move move;
    int rank;          // 0 is best. The search chooses only among moves of one rank.
    Score known_score; // NO_SCORE if the tablebases do not say
    bool may_be_drawn; // by the fifty-move rule, so the known score tells only who cannot lose
} JudgedMove;

// Best first, and no more ranks than the wanted lines need. Empty if the tablebases do not say.
typedef struct {
    int count;
    bool is_sure; // the ranks alone get the result, so the search need not probe
    int probes;
    JudgedMove moves[MAX_MOVES];
} RootRanking;

RootRanking rank_root_moves(const EndgameSettings *settings, const Game *game,
                            const Limits *limits);

// A win that is sooner known counts for more, so the search heads for it.
static inline Score score_of_result(Wdl result, bool fifty_move_rule, int ply) {
    if (result == WDL_WIN || (result == WDL_CURSED_WIN && !fifty_move_rule))
        return KNOWN_WIN - ply;
    return result == WDL_LOSS || (result == WDL_BLESSED_LOSS && !fifty_move_rule) ? ply - KNOWN_WIN
                                                                                  : DRAW;
}

// The tablebases assume a fresh fifty-move clock, and every way into them passes through one. The
// largest are the likeliest to be on the disk, which a shallow node is not worth waiting for.
static inline bool is_worth_probing(const EndgameSettings *settings, const Position *position,
                                    Depth depth) {
    const int piece_count = count_squares(occupied_squares(position));
    return piece_count <= settings->max_pieces && position->halfmove_clock == 0 &&
           (piece_count < settings->max_pieces || depth >= settings->probe_depth);
}

// NO_SCORE if the tablebases do not say. Mate is left to the search, which scores it higher.
static RARELY_CALLED Score probe_score(const EndgameSettings *settings, const Position *position,
                                       int ply) {
    if (in_check(position) && count_legal_moves(position) == 0)
        return NO_SCORE;
    const Wdl result = probe_wdl(settings->tablebases, position);
    return result == WDL_UNKNOWN ? NO_SCORE
                                 : score_of_result(result, settings->fifty_move_rule, ply);
}
