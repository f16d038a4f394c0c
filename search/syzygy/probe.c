// The files leave out what a short search can find, and fill those places with whatever compresses
// best. Where a capture is the best move, a WDL file may hold any value up to the true one. Where a
// capture or pawn move wins, a DTZ file holds anything at all. Neither knows of en passant.
#include "search/syzygy/probe.h"

#include "engine/dead.h"
#include "engine/movegen.h"
#include "engine/play.h"
#include "search/syzygy/stored.h"

// The greater of the stored value and the best capture. It may stop at any value that is `enough`.
static Wdl resolve_captures(Tablebases *tablebases, const Position *position, Wdl enough) {
    if (position_is_dead(position))
        return WDL_DRAW;
    const Layout *file = tablebases_file(tablebases, material_of(position), WDL_FILE);
    if (!file)
        return WDL_UNKNOWN;
    Move moves[MAX_MOVES];
    const int count = generate_moves(position, NOISY_MOVES, threatened_squares(position), moves);
    Wdl best = WDL_LOSS;
    int captures = 0;
    bool all_known = true;
    for (int i = 0; i < count; i++) {
        if (!is_capture(position, moves[i]))
            continue;
        Position after;
        position_play(position, moves[i], &after);
        const Wdl wdl = wdl_for_opponent(resolve_captures(tablebases, &after, -best));
        if (wdl >= enough)
            return wdl;
        best = max_int(best, wdl);
        all_known &= wdl != WDL_UNKNOWN;
        captures++;
    }
    // If en passant is the only move, the file describes a stalemate or a mate that is not there.
    const bool must_capture =
        position->en_passant != NO_SQUARE && captures == count_legal_moves(position);
    const Wdl stored = must_capture ? WDL_LOSS : stored_wdl(file, position);
    if (stored >= enough)
        return stored;
    return all_known && stored != WDL_UNKNOWN ? max_int(best, stored) : WDL_UNKNOWN;
}

Wdl probe_wdl(Tablebases *tablebases, const Position *position) {
    if (position->castling_rooks ||
        count_squares(occupied_squares(position)) > tablebases_max_pieces(tablebases))
        return WDL_UNKNOWN;
    return resolve_captures(tablebases, position, WDL_WIN);
}

// The distance when the next move zeroes the clock and has this result.
static Dtz dtz_of_zeroing(Wdl wdl) {
    static const Dtz DISTANCES[] = {DTZ_UNKNOWN, -1, -FIFTY_MOVES - 1, 0, FIFTY_MOVES + 1, 1};
    return DISTANCES[wdl - WDL_UNKNOWN];
}

Dtz probe_dtz_of_move(Tablebases *tablebases, const Position *after) {
    if (in_check(after) && count_legal_moves(after) == 0)
        return 1;
    if (after->halfmove_clock == 0)
        return dtz_of_zeroing(wdl_for_opponent(probe_wdl(tablebases, after)));
    const Dtz reply = probe_dtz(tablebases, after);
    if (reply == DTZ_UNKNOWN || reply == 0)
        return reply;
    return reply < 0 ? 1 - reply : -1 - reply;
}

// The best result among the captures and pawn moves. Unknown if a missing table may hide a better
// one than that, unless it is `enough`.
static Wdl best_zeroing_result(Tablebases *tablebases, const Position *position, Wdl enough) {
    MoveList legal;
    list_legal_moves(position, &legal);
    Wdl best = WDL_LOSS;
    bool all_known = true;
    for (int i = 0; i < legal.count && best < enough; i++) {
        Position after;
        position_play(position, legal.moves[i], &after);
        if (after.halfmove_clock > 0)
            continue;
        const Wdl wdl = wdl_for_opponent(probe_wdl(tablebases, &after));
        best = max_int(best, wdl);
        all_known &= wdl != WDL_UNKNOWN;
    }
    return all_known || best >= enough ? best : WDL_UNKNOWN;
}

// Whether the result, which is a loss of some kind, depends on the right to capture en passant.
static bool needs_en_passant(Tablebases *tablebases, const Position *position, Wdl wdl) {
    if (position->en_passant == NO_SQUARE)
        return false;
    Position without = *position;
    without.en_passant = NO_SQUARE;
    return count_legal_moves(&without) == 0 || probe_wdl(tablebases, &without) < wdl;
}

// For the side to move that the file lacks. The winner wants the least positive distance and the
// loser the most negative, so both want the lowest of the right sign.
static Dtz dtz_of_best_move(Tablebases *tablebases, const Position *position, Wdl wdl) {
    MoveList legal;
    list_legal_moves(position, &legal);
    Dtz best = wdl > WDL_DRAW ? INT_MAX : -1;
    for (int i = 0; i < legal.count; i++) {
        Position after;
        position_play(position, legal.moves[i], &after);
        const Dtz dtz = probe_dtz_of_move(tablebases, &after);
        if (dtz == DTZ_UNKNOWN)
            return DTZ_UNKNOWN;
        if (wdl > WDL_DRAW ? dtz > 0 : dtz < 0)
            best = min_int(best, dtz);
    }
    return best == INT_MAX ? DTZ_UNKNOWN : best;
}

Dtz probe_dtz(Tablebases *tablebases, const Position *position) {
    const Wdl wdl = probe_wdl(tablebases, position);
    if (wdl == WDL_UNKNOWN || wdl == WDL_DRAW)
        return dtz_of_zeroing(wdl);
    if (wdl > WDL_DRAW) {
        const Wdl zeroing = best_zeroing_result(tablebases, position, wdl);
        if (zeroing == WDL_UNKNOWN || zeroing >= wdl)
            return dtz_of_zeroing(zeroing);
    } else if (needs_en_passant(tablebases, position, wdl)) {
        return dtz_of_zeroing(wdl);
    }
    const Layout *file = tablebases_file(tablebases, material_of(position), DTZ_FILE);
    if (!file)
        return DTZ_UNKNOWN;
    return stores_side_to_move(file, position) ? stored_dtz(file, position, wdl)
                                               : dtz_of_best_move(tablebases, position, wdl);
}
