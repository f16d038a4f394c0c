// The numbers of the search that are worth tuning: name, value, lowest, highest and a sensible step
// for tuning. Each searcher has its own copy, so two sets can play each other in one process.
//
// Margins are in centipawns, and per ply of depth unless named BASE. Reductions are in
// 1/PLY_FRACTIONS of a ply. Weights and time factors are in per cent. Priorities are on the scale
// of the histories, and what a history or a priority is worth is given for HISTORY_LIMIT of it.
// The QUIET terms are in hundredths of a natural logarithm: see tree/prune_quiets.h.
// Stretches are in hundredths of a doubling of the time, and for each pawn where a score counts.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

enum { PLY_FRACTIONS = 1024 };

// clang-format off
#define SEARCH_PARAMETERS(X) \
    X(ASPIRATION_MIN_DEPTH,         4,     2,   128,    1) \
    X(ASPIRATION_WINDOW,            7,     4,    40,    2) \
    X(ASPIRATION_GROWTH,           74,    20,   120,    8) \
    X(ASPIRATION_MEMORY,           45,     0,    90,   12) \
    X(RFP_MAX_DEPTH,                9,     0,    14,    1) \
    X(RFP_BASE,                   -29,  -120,    80,    7) \
    X(RFP_MARGIN,                  36,     5,   150,    6) \
    X(RFP_SQUARE_16THS,            85,     0,   200,   16) \
    X(RFP_IMPROVING_BASE,          68,     0,   150,    8) \
    X(RFP_LEAST_BASE,              21,     0,    60,    5) \
    X(RFP_UNCERTAINTY_WEIGHT,      75,     0,   200,   15) \
    X(RFP_BLEND,                   25,     0,    90,   10) \
    X(RAZOR_MAX_DEPTH,              4,     0,     8,    1) \
    X(RAZOR_MARGIN,               200,    80,   500,   20) \
    X(NULL_MIN_DEPTH,               3,     2,   128,    1) \
    X(NULL_BASE_REDUCTION,       5120,  2000,  6500,  250) \
    X(NULL_DEPTH_REDUCTION,       385,   150,   500,   25) \
    X(NULL_EVAL_PER_PLY,          162,    50,   400,   15) \
    X(NULL_EVAL_BASE,              72,     0,   200,   10) \
    X(NULL_EVAL_MARGIN,            11,     0,    30,    2) \
    X(NULL_VERIFY_DEPTH,           14,     4,    24,    1) \
    X(PROBCUT_MIN_DEPTH,            5,     4,   128,    1) \
    X(PROBCUT_BASE,               145,    60,   350,   12) \
    X(PROBCUT_TT_BASE,            250,   100,  9000,   25) \
    X(IIR_MIN_DEPTH,                6,     2,   128,    1) \
    X(LMR_REGAIN_PLIES,             3,     1,    99,    1) \
    X(LMR_LOSS_BASE,               47,     0,  9000,   10) \
    X(ROOT_PRUNE_MAX_DEPTH,         0,     0,     4,    1) \
    X(QUIET_BASE,                  70,  -600,  9000,   20) \
    X(QUIET_DEPTH,                 54,     0,   150,    6) \
    X(QUIET_LOG_DEPTH,             75,  -100,   200,   10) \
    X(QUIET_DEFICIT,              375,     0,   900,   25) \
    X(QUIET_PV,                   144,  -100,   400,   25) \
    X(QUIET_WAS_PV,               110,  -200,   300,   20) \
    X(QUIET_IMPROVING,             50,  -100,   300,   15) \
    X(QUIET_LEAD,                 125,  -100,   400,   30) \
    X(QUIET_LATENESS,             135,     0,   300,    8) \
    X(QUIET_PRIORITY,             102,     0,   200,    6) \
    X(QUIET_CHECK,                167,     0,   600,   25) \
    X(QUIET_CONTACT,               78,  -100,   200,   15) \
    X(QUIET_LOSING,               106,     0,   600,   25) \
    X(QUIET_UNLISTED,             135,  -300,   600,   20) \
    X(QUIET_NO_POLICY,            300,     0,   600,   30) \
    X(QUIET_HOPE_BASE,             68,  -100,   300,   15) \
    X(NOISY_FUTILITY_MAX_DEPTH,     5,     0,    10,    1) \
    X(NOISY_FUTILITY_MARGIN,       52,    30,   200,   10) \
    X(CAPTURE_FUTILITY_BASE,      123,  -150,   600,   30) \
    X(CAPTURE_FUTILITY_MARGIN,     92,    20,   400,   15) \
    X(SEE_NOISY_MARGIN,           115,    30,   200,    8) \
    X(SEE_CHECK_MARGIN,            65,    30,  2000,   12) \
    X(SINGULAR_MIN_DEPTH,           6,     4,   128,    1) \
    X(SINGULAR_MARGIN_16THS,        8,     4,    48,    2) \
    X(SINGULAR_DOUBLE_BASE,         4,     0,    60,    3) \
    X(SINGULAR_DOUBLE_PV,          80,     0,   400,   20) \
    X(SINGULAR_TRIPLE_BASE,        35,    20,   200,   10) \
    X(SINGULAR_SHALLOW_BASE,       19,     0,  9000,    5) \
    X(LMR_BASE,                   220,-20000,  2400,   80) \
    X(LMR_LOG_SCALE,              240,   100,   350,   12) \
    X(LMR_NOISY,                 1550,     0,  2000,  120) \
    X(LMR_DEFICIT,                228,     0,  1000,   80) \
    X(LMR_PV,                    1300,     0,  2000,  120) \
    X(LMR_ROOT,                  1000,     0,  2500,  150) \
    X(LMR_OFF_PV,                1379,     0,  3000,  120) \
    X(LMR_CUT_NODE,              1309,     0,  2500,  120) \
    X(LMR_NOT_IMPROVING,          690,     0,  2000,  120) \
    X(LMR_NOISY_TT_MOVE,          455,     0,  2000,  120) \
    X(LMR_MANY_CUTOFFS,          1332,     0,  3000,  120) \
    X(LMR_CHECK,                  840,     0,  2000,  120) \
    X(LMR_UNCERTAINTY,             31,     0,    40,    3) \
    X(LMR_RAISED_ALPHA,           700,     0,  1500,  120) \
    X(LMR_FALLEN_PV,              990,     0,  2000,  120) \
    X(LMR_NOISY_HISTORY,         2350,     0,  4000,  250) \
    X(LMR_PRIORITY,               450,     0,  4000,  200) \
    X(LMR_DEEPER_BASE,             51,    10,   100,    5) \
    X(LMR_SHALLOWER_BASE,          15,     0,    30,    2) \
    X(CUTOFF_BLEND,                55,     0,   300,   25) \
    X(QUIESCE_FUTILITY_BASE,      103,     0,   300,   12) \
    X(QUIESCE_GAP_WEIGHT,          26,     0,   120,   10) \
    X(EVASION_MARGIN,             110,    30,   500,   20) \
    X(QUIESCE_MAX_MOVES,            3,     1,     8,    1) \
    X(HISTORY_BONUS_SLOPE,        220,     0,   400,   15) \
    X(HISTORY_BONUS_MAX,         1550,   500,  3000,  120) \
    X(HISTORY_EASY_DEPTH,           3,     0,    10,    1) \
    X(HISTORY_EXACT_WEIGHT,         0,     0,   150,   15) \
    X(HISTORY_FAIL_LOW_WEIGHT,     45,     0,   200,   12) \
    X(HISTORY_SURPRISE_WEIGHT,     59,     0,   200,   15) \
    X(HISTORY_SURPRISE_BASE,       45,  -150,   250,   15) \
    X(EVAL_GAIN_WEIGHT,             7,     0,    20,    1) \
    X(EVAL_GAIN_MAX,              443,   100,  1500,   60) \
    X(TEMPO_ALLOWANCE,             10,     0,    50,    4) \
    X(ORDER_VICTIM_WEIGHT,         13,     4,    24,    2) \
    X(ORDER_RULE_BONUS,          3500,     0,  6000,  400) \
    X(ORDER_POLICY_WEIGHT,       4250,     0, 20000,  400) \
    X(ORDER_POLICY_BONUS,        2400,     0, 30000,  700) \
    X(ORDER_KILLER_PRIORITY,     5713,     0, 30000, 1000) \
    X(CORRECTION_WEIGHT,           43,     0,   100,    4) \
    X(CORRECTION_RATE,            440,    50,   600,   30) \
    X(FIFTY_MOVE_FADE,            220,   120,   400,   20) \
    X(HUNT_SCORE,                 400,   200,  1000,   40) \
    X(HUNT_MAX_FLIGHTS,             2,     0,     8,    1) \
    X(KEEP_CHECKS_SCORE,          128,  -400,   400,   40) \
    X(TIME_MOVES_EARLY,            33,    12,    40,    2) \
    X(TIME_MOVES_LATE,             11,     8,    40,    2) \
    X(TIME_INCREMENT_SHARE,        70,    30,   100,    5) \
    X(TIME_HARD_FACTOR,           550,   200,   900,   50) \
    X(STRETCH_BASE,               -40,  -200,   200,    8) \
    X(STRETCH_RIVALS,              57,     0,   200,    6) \
    X(STRETCH_STABLE,              13,     0,    50,    3) \
    X(STRETCH_DROP,               260,     0,   500,   25) \
    X(STRETCH_LEAD,                 5,     0,   100,    5)
// clang-format on

#define PARAMETER_FIELD(name, value, lowest, highest, step) int name;
typedef struct {
    SEARCH_PARAMETERS(PARAMETER_FIELD)
} Params;
#undef PARAMETER_FIELD

enum { PARAMETER_COUNT = sizeof(Params) / sizeof(int) };

typedef struct {
    const char *name;
    size_t offset; // in Params
    int lowest, highest, step;
} Parameter;

extern const Params DEFAULT_PARAMS;
extern const Parameter PARAMETERS[PARAMETER_COUNT];

// In any letter case. NULL if there is none.
const Parameter *parameter_named(Text name);

int parameter_get(const Params *params, const Parameter *parameter);
// The value must be in range.
void parameter_set(Params *params, const Parameter *parameter, int value);
// Refuses all but a number in range.
Status parameter_parse(Params *params, const Parameter *parameter, Text value);
