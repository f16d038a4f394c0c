// The numbers of the search that are worth tuning: name, value, lowest, highest and a sensible step
// for tuning. Each searcher has its own copy, so two sets can play each other in one process.
//
// Margins are in centipawns, and per ply of depth unless named BASE. Reductions are in
// 1/PLY_FRACTIONS of a ply. Weights and time factors are in per cent. Priorities are on the scale
// of the histories, and what a history or a priority is worth is given for HISTORY_LIMIT of it.
// Worths are in hundredths of a natural logarithm, and for each doubling where moves are counted.
// Stretches are in hundredths of a doubling of the time, and for each pawn where a score counts.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

enum { PLY_FRACTIONS = 1024 };

// clang-format off
#define SEARCH_PARAMETERS(X) \
    X(ASPIRATION_MIN_DEPTH,       4,     2,     8,    1) \
    X(ASPIRATION_WINDOW,         10,     4,    40,    2) \
    X(ASPIRATION_GROWTH,         74,    20,   120,    8) \
    X(ASPIRATION_MEMORY,         45,     0,    90,   12) \
    X(RFP_MAX_DEPTH,              9,     4,    14,    1) \
    X(RFP_BASE,                 -16,  -120,    80,    7) \
    X(RFP_MARGIN,                36,     5,   150,    6) \
    X(RFP_SQUARE_16THS,          85,     0,   200,   16) \
    X(RFP_IMPROVING_BASE,        61,     0,   150,    8) \
    X(RFP_LEAST_BASE,            21,     0,    60,    5) \
    X(RFP_DOUBT_WEIGHT,          84,     0,   200,   15) \
    X(RFP_WORSENING_BASE,        19,     0,    50,    4) \
    X(RFP_CORRECTION_WEIGHT,     19,  -100,   150,   12) \
    X(RFP_THREATENED,            14,   -20,    60,    5) \
    X(RFP_LATE_PARENT,            9,   -20,    40,    3) \
    X(RFP_REDUCED_PARENT,        -8,   -20,    60,    4) \
    X(RFP_TABLE_MOVE,            -7,   -50,   100,    7) \
    X(RFP_TABLE_CAPTURE,          5,   -50,   100,    9) \
    X(RFP_ALL_NODE,              18,   -50,   150,    8) \
    X(RFP_BLEND,                 25,     0,    90,   10) \
    X(RAZOR_MAX_DEPTH,            4,     1,     8,    1) \
    X(RAZOR_BASE,               -34,  -200,   200,   20) \
    X(RAZOR_MARGIN,             185,    80,   500,   20) \
    X(NULL_MIN_DEPTH,             3,     2,     5,    1) \
    X(NULL_BASE_REDUCTION,     5120,  2000,  6500,  250) \
    X(NULL_DEPTH_REDUCTION,     385,   150,   500,   25) \
    X(NULL_EVAL_PER_PLY,        162,    50,   400,   15) \
    X(NULL_EVAL_BASE,            72,     0,   200,   10) \
    X(NULL_EVAL_MARGIN,          11,     0,    30,    2) \
    X(NULL_IMPROVING_BASE,       24,   -50,   120,   12) \
    X(NULL_VERIFY_DEPTH,         14,     4,    24,    1) \
    X(PROBCUT_MIN_DEPTH,          5,     4,     9,    1) \
    X(PROBCUT_BASE,             138,    60,   350,   12) \
    X(PROBCUT_IMPROVING_BASE,    27,     0,   100,    8) \
    X(PROBCUT_TABLE_BASE,       217,   100,  9000,   25) \
    X(IMPROVING_BASE,            36,   -30,   300,   18) \
    X(UNKNOWN_NODE_MIN_DEPTH,     4,     2,     8,    1) \
    X(HINDSIGHT_DEEPER_PLIES,     3,     1,    99,    1) \
    X(HINDSIGHT_SHALLOWER_BASE,  47,     0,  9000,   10) \
    X(ROOT_PRUNE_MAX_DEPTH,       0,     0,     4,    1) \
    X(WORTH_BASE,                57,  -600,   600,   20) \
    X(WORTH_DEPTH,               62,     0,   150,    6) \
    X(WORTH_LOG_DEPTH,           75,  -100,   200,   10) \
    X(WORTH_EVAL_DEFICIT,       310,     0,   900,   25) \
    X(WORTH_ESTIMATE_DEFICIT,    69,     0,   900,   25) \
    X(WORTH_IN_CHECK,            33,  -300,   600,   30) \
    X(WORTH_PV,                 144,  -100,   400,   25) \
    X(WORTH_CUT_NODE,            -4,  -100,   300,   15) \
    X(WORTH_IMPROVING,           60,  -100,   300,   15) \
    X(WORTH_WAS_PV,             -10,  -200,   300,   20) \
    X(WORTH_FAILED_BEFORE,       22,  -100,   400,   25) \
    X(WORTH_LATE_PARENT,         24,   -50,   100,    7) \
    X(WORTH_DOUBT,              141,     0,   800,   60) \
    X(WORTH_LEAD,               150,  -100,   400,   30) \
    X(WORTH_LATENESS,           127,     0,   300,    8) \
    X(WORTH_RAISED_ALPHA,        -5,  -100,   300,   25) \
    X(WORTH_PRIORITY,           102,     0,   200,    6) \
    X(WORTH_CHECK,              167,     0,   600,   25) \
    X(WORTH_FLIGHT,              47,  -100,   200,   15) \
    X(WORTH_CONTACT,             78,  -100,   200,   15) \
    X(WORTH_LOSING,             106,     0,   600,   25) \
    X(WORTH_KILLER,              40,  -600,   400,   20) \
    X(WORTH_REPLY,               97,  -100,   300,   20) \
    X(WORTH_RETURN,              88,     0,   400,   25) \
    X(WORTH_REST,               -39,  -100,   400,   15) \
    X(WORTH_UNLISTED,           104,  -300,   600,   20) \
    X(QUIET_HOPE_BASE,           68,  -100,   300,   15) \
    X(NOISY_FUTILITY_MAX_DEPTH,   5,     0,    10,    1) \
    X(NOISY_FUTILITY_MARGIN,     52,    30,   200,   10) \
    X(CAPTURE_FUTILITY_BASE,    123,  -150,   600,   30) \
    X(CAPTURE_FUTILITY_MARGIN,   92,    20,   400,   15) \
    X(CAPTURE_FUTILITY_HISTORY,  18,     0,    80,    5) \
    X(SEE_NOISY_MARGIN,         110,    30,   200,    8) \
    X(SEE_CHECK_MARGIN,          65,    30,  2000,   12) \
    X(SEE_HISTORY_WEIGHT,        14,     0,    80,    6) \
    X(SINGULAR_MIN_DEPTH,         6,     4,    10,    1) \
    X(SINGULAR_BASE,              6,     0,    30,    2) \
    X(SINGULAR_MARGIN_16THS,     19,     4,    48,    2) \
    X(SINGULAR_WAS_PV,            3,   -20,    40,    3) \
    X(SINGULAR_DOUBLE_BASE,       8,     0,    60,    3) \
    X(SINGULAR_DOUBLE_PV,        91,     0,   400,   20) \
    X(SINGULAR_TRIPLE_BASE,      73,    20,   200,   10) \
    X(SURPRISE_BASE,             19,     0,  9000,    5) \
    X(REDUCE_BASE,              650, -1000,  2400,   80) \
    X(REDUCE_LOG_SCALE,         258,   100,   350,   12) \
    X(REDUCE_NOISY,            1092,     0,  2000,  120) \
    X(REDUCE_SACRIFICE,         725, -1000,  3000,  250) \
    X(REDUCE_EARLY,             473,     0,  2000,  150) \
    X(REDUCE_DEFICIT,           228,     0,  1000,   80) \
    X(REDUCE_PV,               1098,     0,  2000,  120) \
    X(REDUCE_OFF_PV,           1379,     0,  3000,  120) \
    X(REDUCE_CUT_NODE,         1309,     0,  2500,  120) \
    X(REDUCE_NOT_IMPROVING,     690,     0,  2000,  120) \
    X(REDUCE_NOISY_TABLE_MOVE,  455,     0,  2000,  120) \
    X(REDUCE_MANY_CUTOFFS,     1332,     0,  3000,  120) \
    X(REDUCE_CHECK,             840,     0,  2000,  120) \
    X(REDUCE_DOUBT,              25,     0,    40,    3) \
    X(REDUCE_RAISED_ALPHA,      832,     0,  1500,  120) \
    X(REDUCE_FALLEN_PV,         990,     0,  2000,  120) \
    X(REDUCE_FAILED_BEFORE,     263, -1500,  3000,  250) \
    X(REDUCE_SINGULAR,          349, -1000,  2000,  200) \
    X(REDUCE_AFTER_NOISY,       471, -1000,  2000,  180) \
    X(REDUCE_CONTACT,           217, -1000,  2000,  180) \
    X(REDUCE_LATE_PARENT,       179,  -500,  1000,  100) \
    X(REDUCE_HISTORY,           803,     0,  4000,  200) \
    X(REDUCE_NOISY_HISTORY,    2350,     0,  4000,  250) \
    X(REDUCE_PRIORITY,          263,     0,  4000,  200) \
    X(REDUCE_NO_POLICY,         720,     0,  3000,  200) \
    X(REDUCE_WORTH,             139,  -300,  1000,   50) \
    X(REDUCE_PLY,                96,  -100,   300,   30) \
    X(REDUCE_MEN,                26,  -100,   150,   20) \
    X(DEEPER_BASE,               51,    10,   100,    5) \
    X(SHALLOWER_BASE,            15,     0,    30,    2) \
    X(CUTOFF_BLEND,              55,     0,   300,   25) \
    X(QUIESCE_FUTILITY_BASE,    103,     0,   300,   12) \
    X(QUIESCE_GAP_WEIGHT,        26,     0,   120,   10) \
    X(QUIESCE_HISTORY,            3,     0,    60,    4) \
    X(QUIESCE_BLEND,              1,     0,    90,   10) \
    X(EVASION_MARGIN,           110,    30,   500,   20) \
    X(QUIESCE_MAX_MOVES,          3,     1,     8,    1) \
    X(HISTORY_BONUS_SLOPE,      125,    50,   400,   15) \
    X(HISTORY_BONUS_MAX,       1410,   500,  3000,  120) \
    X(HISTORY_MALUS_SLOPE,      200,    50,   400,   15) \
    X(HISTORY_MALUS_MAX,       1794,   500,  3000,  120) \
    X(HISTORY_MALUS_FADE,         4,     0,    40,    2) \
    X(HISTORY_LATE_WEIGHT,       30,     0,    80,    6) \
    X(HISTORY_CAPTURE_WEIGHT,    33,     0,   200,   18) \
    X(HISTORY_EXACT_WEIGHT,      24,     0,   150,   15) \
    X(HISTORY_FAIL_LOW_WEIGHT,   52,     0,   200,   12) \
    X(HISTORY_SURPRISE_WEIGHT,   59,     0,   200,   15) \
    X(HISTORY_SURPRISE_BASE,     45,  -150,   250,   15) \
    X(HISTORY_TABLE_WEIGHT,      75,     0,   200,   15) \
    X(HISTORY_RETRY_WEIGHT,     125,     0,   200,   15) \
    X(HISTORY_PLAIN_64THS,       65,     0,   128,    9) \
    X(HISTORY_REPLY_64THS,       49,     0,   128,    9) \
    X(HISTORY_SEQUEL_64THS,      48,     0,   128,    9) \
    X(HISTORY_PLAN_64THS,         7,     0,   128,    9) \
    X(HISTORY_PAWN_WEIGHT,       79,     0,   200,   15) \
    X(EVAL_GAIN_WEIGHT,           7,     0,    20,    1) \
    X(EVAL_GAIN_MAX,            443,   100,  1500,   60) \
    X(TEMPO_ALLOWANCE,           10,     0,    50,    4) \
    X(ORDER_VICTIM_WEIGHT,       13,     4,    24,    2) \
    X(ORDER_RULE_MALUS,       24000,     0, 40000, 2000) \
    X(ORDER_CHECK_BONUS,       3500,     0,  6000,  400) \
    X(ORDER_THREAT_BONUS,      4000,     0, 10000,  600) \
    X(ORDER_POLICY_WEIGHT,     4828,     0, 20000,  400) \
    X(ORDER_POLICY_BONUS,      1473,     0, 30000,  700) \
    X(ORDER_KILLER_PRIORITY,   5713,     0, 30000, 1000) \
    X(ORDER_EXCHANGE_WEIGHT,      3,     0,    80,    6) \
    X(CORRECTION_WEIGHT,         47,    10,   100,    4) \
    X(CORRECTION_PAWN_WEIGHT,    41,    10,   100,    5) \
    X(CORRECTION_MOVES_WEIGHT,   49,    10,   100,    5) \
    X(CORRECTION_KING_WEIGHT,    31,     0,   100,    5) \
    X(CORRECTION_RATE,          299,    50,   600,   30) \
    X(FIFTY_MOVE_FADE,          220,   120,   400,   20) \
    X(HUNT_SCORE,               400,   200,  1000,   40) \
    X(HUNT_MAX_FLIGHTS,           2,     0,     8,    1) \
    X(KEEP_CHECKS_SCORE,        128,  -400,   400,   40) \
    X(TIME_MOVES_EARLY,          33,    12,    40,    2) \
    X(TIME_MOVES_LATE,           11,     8,    40,    2) \
    X(TIME_INCREMENT_SHARE,      70,    30,   100,    5) \
    X(TIME_HARD_FACTOR,         550,   200,   900,   50) \
    X(TIME_PERIOD_FACTOR,       125,    50,   250,   10) \
    X(TIME_PERIOD_SPARE,        100,     0,   600,   40) \
    X(TIME_PONDER_FACTOR,       110,    70,   300,   15) \
    X(STRETCH_BASE,             -40,  -200,   200,    8) \
    X(STRETCH_RIVALS,            60,     0,   200,    6) \
    X(STRETCH_CHOICES,            6,     0,   100,    5) \
    X(STRETCH_STABLE,            10,     0,    50,    3) \
    X(STRETCH_DROP,             185,     0,   500,   25) \
    X(STRETCH_SURPRISE,          52,     0,   300,   15) \
    X(STRETCH_LEAD,               5,     0,   100,    5) \
    X(STRETCH_EASE,               6,     0,   150,    7)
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
