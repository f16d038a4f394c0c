#include "search/syzygy/ranking.h"

#include "engine/movegen.h"
#include "engine/play.h"
#include "search/syzygy/probe.h"

#include <stdlib.h>

typedef struct {
    Wdl result;
    Dtz dtz;
    bool repeats; // leads to a position that the game has had
} Prospect;

static bool has_repeated(const Game *game) {
    for (int i = 0; i < game->earlier_count; i++)
        if (game_occurrences(game, game->earlier[i]) > 1)
            return true;
    return false;
}

static bool reply_can_repeat_thrice(const Game *game, const Position *after) {
    MoveList replies;
    list_legal_moves(after, &replies);
    for (int i = 0; i < replies.count; i++) {
        Position next;
        position_play(after, replies.moves[i], &next);
        if (game_occurrences(game, next.key) >= 2)
            return true;
    }
    return false;
}

// What the halfmove clock will have reached when it is next reset, or the game ends in mate.
static int clock_at_zeroing(const Game *game, Dtz dtz) {
    return abs(dtz) == 1 ? 0 : game->position.halfmove_clock + abs(dtz);
}

static Prospect prospect_of(Tablebases *tablebases, const Game *game, Move move) {
    Position after;
    position_play(&game->position, move, &after);
    const int seen = game_occurrences(game, after.key);
    const Wdl wdl = wdl_for_opponent(probe_wdl(tablebases, &after));
    if (seen >= 2 || (wdl > WDL_DRAW && reply_can_repeat_thrice(game, &after)))
        return (Prospect){WDL_DRAW, 0, seen > 0};

    Prospect prospect = {wdl, probe_dtz_of_move(tablebases, &after), seen > 0};
    // Without a distance, all that is known is that it takes this move and the reply.
    const Dtz at_least = prospect.dtz == DTZ_UNKNOWN ? 2 : prospect.dtz;
    if (abs(wdl) == WDL_WIN && clock_at_zeroing(game, at_least) > FIFTY_MOVES)
        prospect.result = wdl == WDL_WIN ? WDL_CURSED_WIN : WDL_BLESSED_LOSS;
    return prospect;
}

// How the winner likes a move; higher is better. While the clock leaves room, even for a distance
// that was rounded down, all winning moves are alike. Otherwise, and for good once a position has
// come round again, only the nearest will do: the distance then falls with every move.
static int urge_to_win(const Game *game, Prospect prospect, bool may_wander) {
    if (prospect.dtz == DTZ_UNKNOWN)
        return may_wander && !prospect.repeats ? 0 : INT_MIN + !prospect.repeats;
    const bool has_room = clock_at_zeroing(game, prospect.dtz) < FIFTY_MOVES;
    return may_wander && has_room && !prospect.repeats ? 0 : -prospect.dtz;
}

// A loss that ends on the very last ply may have been rounded down, and be a draw.
static int urge_to_resist(const Game *game, Prospect prospect) {
    return prospect.dtz != DTZ_UNKNOWN && clock_at_zeroing(game, prospect.dtz) >= FIFTY_MOVES;
}

// A move into a missing table stays too: the way to win may be a promotion that leads there.
static void keep_most_urgent(const Game *game, const Prospect *prospects, Wdl result,
                             MoveList *moves) {
    const bool may_wander = !has_repeated(game);
    int urges[MAX_MOVES], highest = INT_MIN, kept = 0;
    for (int i = 0; i < moves->count; i++) {
        urges[i] = result > WDL_DRAW   ? urge_to_win(game, prospects[i], may_wander)
                   : result < WDL_DRAW ? urge_to_resist(game, prospects[i])
                                       : 0;
        if (prospects[i].result == result)
            highest = max_int(highest, urges[i]);
    }
    for (int i = 0; i < moves->count; i++)
        if (prospects[i].result == WDL_UNKNOWN ||
            (prospects[i].result == result && urges[i] == highest))
            moves->moves[kept++] = moves->moves[i];
    moves->count = kept;
}

// A WDL file speaks only of a fresh clock. Otherwise the winner needs one move that is known to be
// in time, and the loser must have none that might hold out.
static bool is_in_time(Tablebases *tablebases, const Position *position, const Prospect *prospects,
                       int count, Wdl result) {
    bool any_known = false, all_known = true;
    for (int i = 0; i < count; i++) {
        any_known |= prospects[i].result == result && prospects[i].dtz != DTZ_UNKNOWN;
        all_known &= prospects[i].dtz != DTZ_UNKNOWN;
    }
    return (result == WDL_WIN ? any_known : all_known) ||
           (position->halfmove_clock == 0 && probe_wdl(tablebases, position) == result);
}

RootVerdict keep_best_root_moves(Tablebases *tablebases, const Game *game, bool fifty_move_rule,
                                 MoveList *moves) {
    const Position *position = &game->position;
    const RootVerdict unknown = {WDL_UNKNOWN};
    if (position->castling_rooks ||
        count_squares(occupied_squares(position)) > tablebases_max_pieces(tablebases))
        return unknown;
    MoveList choice = *moves;
    if (choice.count == 0)
        list_legal_moves(position, &choice);

    Prospect prospects[MAX_MOVES];
    RootVerdict verdict = {WDL_UNKNOWN, .is_sure = true, .probes = choice.count};
    bool all_known = true;
    for (int i = 0; i < choice.count; i++) {
        prospects[i] = prospect_of(tablebases, game, choice.moves[i]);
        verdict.result = max_int(verdict.result, prospects[i].result);
        verdict.is_sure &= prospects[i].dtz != DTZ_UNKNOWN;
        all_known &= prospects[i].result != WDL_UNKNOWN;
    }
    // A move into a missing table might be better than any but a win.
    if (verdict.result == WDL_UNKNOWN || (!all_known && verdict.result != WDL_WIN))
        return unknown;
    verdict.may_be_drawn =
        fifty_move_rule && abs(verdict.result) == WDL_WIN &&
        !is_in_time(tablebases, position, prospects, choice.count, verdict.result);
    keep_most_urgent(game, prospects, verdict.result, &choice);
    *moves = choice;
    if (!fifty_move_rule && verdict.result != WDL_DRAW)
        verdict.result = verdict.result > WDL_DRAW ? WDL_WIN : WDL_LOSS;
    return verdict;
}
