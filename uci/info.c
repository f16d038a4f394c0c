#include "uci/info.h"

#include "engine/dead.h"
#include "engine/notation/move_text.h"
#include "eval/wdl.h"
#include "uci/output.h"

static int shown_centipawns(const State *state, Score score) {
    if (!is_decisive(score))
        return shown_score(searcher_wdl_model(state->searcher), &state->game.position, score);
    return score > 0 ? score - KNOWN_WIN + SHOWN_KNOWN_WIN : score + KNOWN_WIN - SHOWN_KNOWN_WIN;
}

typedef struct {
    char text[48];
} WdlText;

// In thousandths, with a space in front. Empty unless the GUI has asked for them.
static WdlText wdl_text(const State *state, const Variation *variation, const Progress *progress) {
    WdlText shown = {""};
    if (!state->settings.shows_wdl)
        return shown;
    const Position *position = &state->game.position;
    const bool is_certain =
        progress->is_known_draw || variation->line.length == 0 || position_is_dead(position);
    const WdlChances wdl =
        is_certain && variation->score == DRAW
            ? (WdlChances){.draw = 1}
            : wdl_in(searcher_wdl_model(state->searcher), position, variation->score);
    const int win = (int)(1000 * wdl.win + 0.5),
              loss = min_int((int)(1000 * wdl.loss + 0.5), 1000 - win);
    snprintf(shown.text, sizeof shown.text, " wdl %d %d %d", win, 1000 - win - loss, loss);
    return shown;
}

static void say_variation(void *context, int rank, const Variation *variation,
                          const Progress *progress) {
    const Score score = variation->score;
    const char *unit = is_mate(score) ? "mate" : "cp";
    const int amount = is_mate(score) ? moves_to_mate(score) : shown_centipawns(context, score);
    const WdlText wdl = wdl_text(context, variation, progress);
    if (variation->line.length == 0) {
        say("info depth 0 score %s %d%s", unit, amount, wdl.text);
        return;
    }
    const Variant variant = notation_variant(context);
    char moves[MAX_PLY * sizeof " a7a8q"] = "";
    for (int i = 0; i < variation->line.length; i++)
        string_append(moves, sizeof moves, " %s",
                      move_to_uci(variation->line.moves[i], variant).text);
    say("info depth %d seldepth %d multipv %d score %s %d%s%s nodes %llu nps %llu hashfull %d "
        "tbhits %llu time %lld pv%s",
        variation->depth, variation->selective_depth, rank, unit, amount,
        variation->is_lower_bound ? " lowerbound" : "", wdl.text,
        (unsigned long long)progress->nodes,
        (unsigned long long)per_second(progress->nodes, progress->elapsed), progress->tt_permille,
        (unsigned long long)progress->tablebase_hits, (long long)(progress->elapsed / 1000), moves);
}

static void say_root_move(void *context, Depth depth, Move move, int number) {
    say("info depth %d currmove %s currmovenumber %d", depth,
        move_to_uci(move, notation_variant(context)).text, number);
}

Observer info_observer(State *state) {
    return (Observer){state, say_variation, say_root_move};
}

void say_best_move(const State *state, const Variation *best) {
    const Variant variant = notation_variant(state);
    const MoveText move = move_to_uci(first_move(best), variant);
    if (best->line.length >= 2)
        say("bestmove %s ponder %s", move.text, move_to_uci(best->line.moves[1], variant).text);
    else
        say("bestmove %s", move.text);
}
