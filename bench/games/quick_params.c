#include "bench/games/quick_params.h"

enum { MOST_QUICK_NODES = 1000 };

bool is_quick(Pace pace) {
    return nodes_per_move(pace) <= MOST_QUICK_NODES;
}

// Only those that differ much from the engine's.
Params quick_params(void) {
    Params params = DEFAULT_PARAMS;
    params.ASPIRATION_MIN_DEPTH = 2;
    params.ASPIRATION_WINDOW = 27;
    params.ASPIRATION_GROWTH = 105;
    params.RFP_BASE = 7;
    params.RFP_IMPROVING_BASE = 112;
    params.RFP_LEAST_BASE = 8;
    params.RAZOR_MARGIN = 80;
    params.NULL_DEPTH_REDUCTION = 316;
    params.ROOT_PRUNE_MAX_DEPTH = 4;
    params.QUIET_BASE = 130;
    params.QUIET_DEPTH = 62;
    params.QUIET_DEFICIT = 700;
    params.QUIET_WAS_PV = 0;
    params.QUIET_IMPROVING = 60;
    params.QUIET_LEAD = 50;
    params.QUIET_PRIORITY = 118;
    params.QUIET_LOSING = 32;
    params.QUIET_UNLISTED = 104;
    params.QUIET_HOPE_BASE = -6;
    params.CAPTURE_FUTILITY_BASE = 47;
    params.SEE_NOISY_MARGIN = 173;
    params.SEE_CHECK_MARGIN = 151;
    params.SINGULAR_SHALLOW_BASE = 0;
    params.LMR_BASE = 750;
    params.LMR_PV = 115;
    params.LMR_ROOT = 0;
    params.LMR_OFF_PV = 1762;
    params.LMR_NOT_IMPROVING = 1091;
    params.LMR_UNCERTAINTY = 11;
    params.LMR_RAISED_ALPHA = 832;
    params.LMR_FALLEN_PV = 1630;
    params.LMR_DEEPER_BASE = 25;
    params.LMR_SHALLOWER_BASE = 2;
    params.EVASION_MARGIN = 33;
    params.QUIESCE_MAX_MOVES = 8;
    params.HISTORY_BONUS_SLOPE = 160;
    params.HISTORY_EASY_DEPTH = 0;
    params.HISTORY_EXACT_WEIGHT = 149;
    params.HISTORY_SURPRISE_BASE = -33;
    params.EVAL_GAIN_WEIGHT = 10;
    params.EVAL_GAIN_MAX = 782;
    params.TEMPO_ALLOWANCE = 32;
    params.ORDER_VICTIM_WEIGHT = 19;
    params.ORDER_RULE_BONUS = 5700;
    params.ORDER_POLICY_WEIGHT = 7720;
    params.ORDER_POLICY_BONUS = 10069;
    params.ORDER_KILLER_PRIORITY = 9628;
    params.CORRECTION_WEIGHT = 33;
    params.CORRECTION_RATE = 299;
    params.HUNT_SCORE = 619;
    params.KEEP_CHECKS_SCORE = -399;
    params.STRETCH_BASE = 6;
    params.STRETCH_STABLE = 10;
    params.STRETCH_DROP = 270;
    params.STRETCH_LEAD = 53;
    return params;
}
