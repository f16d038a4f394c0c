#include "bench/games/quick_params.h"

enum { MOST_QUICK_NODES = 1000 };

bool is_quick(Pace pace) {
    return nodes_per_move(pace) <= MOST_QUICK_NODES;
}

// From `tura-train tune`: see docs/training.md.
Params quick_params(void) {
    Params params = DEFAULT_PARAMS;
    params.ASPIRATION_MIN_DEPTH = 5;
    params.ASPIRATION_WINDOW = 29;
    params.RFP_MARGIN = 31;
    params.RFP_IMPROVING_BASE = 108;
    params.RFP_DOUBT_WEIGHT = 59;
    params.RFP_WORSENING_BASE = 11;
    params.RFP_BLEND = 43;
    params.RAZOR_MARGIN = 145;
    params.NULL_EVAL_BASE = 49;
    params.UNKNOWN_NODE_MIN_DEPTH = 7;
    params.HINDSIGHT_SHALLOWER_BASE = 64;
    params.ROOT_PRUNE_MAX_DEPTH = 4;
    params.LATE_MOVE_BASE = 10;
    params.LATE_MOVE_IMPROVING = 232;
    params.LATE_MOVE_STAGNANT = 78;
    params.FUTILITY_BASE = -27;
    params.FUTILITY_MARGIN = 43;
    params.FUTILITY_PRIORITY = 50;
    params.PRUNE_EARNED_WEIGHT = 99;
    params.PRIORITY_PRUNE_BASE = 6074;
    params.PRIORITY_PRUNE_MARGIN = 3216;
    params.NOISY_FUTILITY_MARGIN = 62;
    params.HISTORY_PRUNE_MARGIN = 4720;
    params.SEE_QUIET_MARGIN = 30;
    params.SEE_NOISY_MARGIN = 144;
    params.SEE_CHECK_MARGIN = 160;
    params.SEE_HISTORY_WEIGHT = 41;
    params.SURPRISE_BASE = 1;
    params.REDUCE_BASE = 482;
    params.REDUCE_LOG_SCALE = 230;
    params.REDUCE_NOISY = 1350;
    params.REDUCE_OFF_PV = 1428;
    params.REDUCE_CUT_NODE = 1456;
    params.REDUCE_NOT_IMPROVING = 702;
    params.REDUCE_NOISY_TABLE_MOVE = 699;
    params.REDUCE_CHECK = 616;
    params.REDUCE_RAISED_ALPHA = 211;
    params.REDUCE_HISTORY = 284;
    params.REDUCE_PRIORITY = 342;
    params.QUIESCE_FUTILITY_BASE = 54;
    params.EVASION_MARGIN = 33;
    params.QUIESCE_MAX_MOVES = 6;
    params.HISTORY_BONUS_SLOPE = 345;
    params.HISTORY_BONUS_MAX = 1047;
    params.HISTORY_MALUS_SLOPE = 86;
    params.HISTORY_EXACT_WEIGHT = 137;
    params.HISTORY_FAIL_LOW_WEIGHT = 64;
    params.HISTORY_SURPRISE_WEIGHT = 64;
    params.HISTORY_TABLE_WEIGHT = 109;
    params.HISTORY_PAWN_WEIGHT = 77;
    params.EVAL_GAIN_WEIGHT = 9;
    params.EVAL_GAIN_MAX = 738;
    params.TEMPO_ALLOWANCE = 29;
    params.ORDER_VICTIM_WEIGHT = 16;
    params.ORDER_CHECK_BONUS = 5954;
    params.ORDER_THREAT_BONUS = 7182;
    params.ORDER_POLICY_WEIGHT = 5941;
    params.ORDER_POLICY_BONUS = 6301;
    params.ORDER_KILLER_PRIORITY = 3000;
    params.ORDER_EXCHANGE_WEIGHT = 29;
    params.CORRECTION_WEIGHT = 47;
    params.CORRECTION_RATE = 267;
    params.KEEP_CHECKS_SCORE = -358;
    return params;
}
