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
    X(ASPIRATION_WINDOW,          8,     4,    40,    2) \
    X(ASPIRATION_GROWTH,         68,    20,   120,    8) \
    X(ASPIRATION_MEMORY,         36,     0,    90,   12) \
    X(RFP_MAX_DEPTH,              9,     4,    14,    1) \
    X(RFP_BASE,                 -25,  -120,    80,    7) \
    X(RFP_MARGIN,                39,     5,   150,    6) \
    X(RFP_SQUARE_16THS,          94,     0,   200,   16) \
    X(RFP_IMPROVING_BASE,        62,     0,   150,    8) \
    X(RFP_LEAST_BASE,            19,     0,    60,    5) \
    X(RFP_DOUBT_WEIGHT,          70,     0,   200,   15) \
    X(RFP_WORSENING_BASE,        23,     0,    50,    4) \
    X(RFP_CORRECTION_WEIGHT,     10,  -100,   150,   12) \
    X(RFP_THREATENED,            18,   -20,    60,    5) \
    X(RFP_LATE_PARENT,            3,   -20,    40,    3) \
    X(RFP_REDUCED_PARENT,        -5,   -20,    60,    4) \
    X(RFP_TABLE_MOVE,            -7,   -50,   100,    7) \
    X(RFP_TABLE_CAPTURE,          5,   -50,   100,    9) \
    X(RFP_ALL_NODE,              12,   -50,   150,    8) \
    X(RFP_BLEND,                 29,     0,    90,   10) \
    X(RAZOR_MAX_DEPTH,            4,     1,     8,    1) \
    X(RAZOR_BASE,               -36,  -200,   200,   20) \
    X(RAZOR_MARGIN,             166,    80,   500,   20) \
    X(NULL_MIN_DEPTH,             3,     2,     5,    1) \
    X(NULL_BASE_REDUCTION,     4967,  2000,  6500,  250) \
    X(NULL_DEPTH_REDUCTION,     388,   150,   500,   25) \
    X(NULL_EVAL_PER_PLY,        170,    50,   400,   15) \
    X(NULL_EVAL_BASE,            70,     0,   200,   10) \
    X(NULL_EVAL_MARGIN,          11,     0,    30,    2) \
    X(NULL_IMPROVING_BASE,       21,   -50,   120,   12) \
    X(NULL_VERIFY_DEPTH,         14,     4,    24,    1) \
    X(PROBCUT_MIN_DEPTH,          5,     4,     9,    1) \
    X(PROBCUT_BASE,             136,    60,   350,   12) \
    X(PROBCUT_IMPROVING_BASE,    28,     0,   100,    8) \
    X(PROBCUT_TABLE_BASE,       211,   100,  9000,   25) \
    X(IMPROVING_BASE,            33,   -30,   300,   18) \
    X(UNKNOWN_NODE_MIN_DEPTH,     4,     2,     8,    1) \
    X(HINDSIGHT_DEEPER_PLIES,     3,     1,    99,    1) \
    X(HINDSIGHT_SHALLOWER_BASE,  45,     0,  9000,   10) \
    X(ROOT_PRUNE_MAX_DEPTH,       0,     0,     4,    1) \
    X(WORTH_BASE,                40,  -600,   600,   20) \
    X(WORTH_DEPTH,               63,     0,   150,    6) \
    X(WORTH_LOG_DEPTH,           70,  -100,   200,   10) \
    X(WORTH_EVAL_DEFICIT,       284,     0,   900,   25) \
    X(WORTH_ESTIMATE_DEFICIT,    94,     0,   900,   25) \
    X(WORTH_IN_CHECK,            33,  -300,   600,   30) \
    X(WORTH_PV,                 157,  -100,   400,   25) \
    X(WORTH_CUT_NODE,            -3,  -100,   300,   15) \
    X(WORTH_IMPROVING,           59,  -100,   300,   15) \
    X(WORTH_WAS_PV,               9,  -200,   300,   20) \
    X(WORTH_FAILED_BEFORE,       27,  -100,   400,   25) \
    X(WORTH_LATE_PARENT,         23,   -50,   100,    7) \
    X(WORTH_DOUBT,              137,     0,   800,   60) \
    X(WORTH_LEAD,               150,  -100,   400,   30) \
    X(WORTH_LATENESS,           120,     0,   300,    8) \
    X(WORTH_RAISED_ALPHA,        27,  -100,   300,   25) \
    X(WORTH_PRIORITY,           101,     0,   200,    6) \
    X(WORTH_CHECK,              183,     0,   600,   25) \
    X(WORTH_FLIGHT,              35,  -100,   200,   15) \
    X(WORTH_CONTACT,             63,  -100,   200,   15) \
    X(WORTH_LOSING,             104,     0,   600,   25) \
    X(WORTH_KILLER,              39,  -600,   400,   20) \
    X(WORTH_REPLY,               73,  -100,   300,   20) \
    X(WORTH_RETURN,              54,     0,   400,   25) \
    X(WORTH_REST,               -37,  -100,   400,   15) \
    X(WORTH_UNLISTED,            94,  -300,   600,   20) \
    X(QUIET_HOPE_BASE,           65,  -100,   300,   15) \
    X(NOISY_FUTILITY_MAX_DEPTH,   5,     0,    10,    1) \
    X(NOISY_FUTILITY_MARGIN,     51,    30,   200,   10) \
    X(CAPTURE_FUTILITY_BASE,     95,  -150,   600,   30) \
    X(CAPTURE_FUTILITY_MARGIN,  114,    20,   400,   15) \
    X(CAPTURE_FUTILITY_HISTORY,  13,     0,    80,    5) \
    X(SEE_NOISY_MARGIN,         104,    30,   200,    8) \
    X(SEE_CHECK_MARGIN,          70,    30,  2000,   12) \
    X(SEE_HISTORY_WEIGHT,        12,     0,    80,    6) \
    X(SINGULAR_MIN_DEPTH,         6,     4,    10,    1) \
    X(SINGULAR_BASE,              8,     0,    30,    2) \
    X(SINGULAR_MARGIN_16THS,     16,     4,    48,    2) \
    X(SINGULAR_WAS_PV,            3,   -20,    40,    3) \
    X(SINGULAR_DOUBLE_BASE,      11,     0,    60,    3) \
    X(SINGULAR_DOUBLE_PV,        99,     0,   400,   20) \
    X(SINGULAR_TRIPLE_BASE,      70,    20,   200,   10) \
    X(SURPRISE_BASE,             17,     0,  9000,    5) \
    X(REDUCE_BASE,              562, -1000,  2400,   80) \
    X(REDUCE_LOG_SCALE,         250,   100,   350,   12) \
    X(REDUCE_NOISY,            1016,     0,  2000,  120) \
    X(REDUCE_SACRIFICE,         616, -1000,  3000,  250) \
    X(REDUCE_EARLY,             558,     0,  2000,  150) \
    X(REDUCE_DEFICIT,           203,     0,  1000,   80) \
    X(REDUCE_PV,               1001,     0,  2000,  120) \
    X(REDUCE_OFF_PV,           1387,     0,  3000,  120) \
    X(REDUCE_CUT_NODE,         1192,     0,  2500,  120) \
    X(REDUCE_NOT_IMPROVING,     768,     0,  2000,  120) \
    X(REDUCE_NOISY_TABLE_MOVE,  481,     0,  2000,  120) \
    X(REDUCE_MANY_CUTOFFS,     1292,     0,  3000,  120) \
    X(REDUCE_CHECK,            1079,     0,  2000,  120) \
    X(REDUCE_DOUBT,              25,     0,    40,    3) \
    X(REDUCE_RAISED_ALPHA,      906,     0,  1500,  120) \
    X(REDUCE_FALLEN_PV,        1012,     0,  2000,  120) \
    X(REDUCE_FAILED_BEFORE,     300, -1500,  3000,  250) \
    X(REDUCE_SINGULAR,          319, -1000,  2000,  200) \
    X(REDUCE_AFTER_NOISY,       268, -1000,  2000,  180) \
    X(REDUCE_CONTACT,            83, -1000,  2000,  180) \
    X(REDUCE_LATE_PARENT,       124,  -500,  1000,  100) \
    X(REDUCE_HISTORY,           723,     0,  4000,  200) \
    X(REDUCE_NOISY_HISTORY,    2308,     0,  4000,  250) \
    X(REDUCE_PRIORITY,          345,     0,  4000,  200) \
    X(REDUCE_NO_POLICY,         720,     0,  3000,  200) \
    X(REDUCE_WORTH,              58,  -300,  1000,   50) \
    X(REDUCE_PLY,                40,  -100,   300,   30) \
    X(REDUCE_MEN,                28,  -100,   150,   20) \
    X(DEEPER_BASE,               49,    10,   100,    5) \
    X(SHALLOWER_BASE,            18,     0,    30,    2) \
    X(CUTOFF_BLEND,              70,     0,   300,   25) \
    X(QUIESCE_FUTILITY_BASE,     93,     0,   300,   12) \
    X(QUIESCE_GAP_WEIGHT,        31,     0,   120,   10) \
    X(QUIESCE_HISTORY,            7,     0,    60,    4) \
    X(QUIESCE_BLEND,              0,     0,    90,   10) \
    X(EVASION_MARGIN,           120,    30,   500,   20) \
    X(QUIESCE_MAX_MOVES,          3,     1,     8,    1) \
    X(HISTORY_BONUS_SLOPE,      138,    50,   400,   15) \
    X(HISTORY_BONUS_MAX,       1386,   500,  3000,  120) \
    X(HISTORY_MALUS_SLOPE,      184,    50,   400,   15) \
    X(HISTORY_MALUS_MAX,       1767,   500,  3000,  120) \
    X(HISTORY_MALUS_FADE,         6,     0,    40,    2) \
    X(HISTORY_LATE_WEIGHT,       23,     0,    80,    6) \
    X(HISTORY_CAPTURE_WEIGHT,    23,     0,   200,   18) \
    X(HISTORY_EXACT_WEIGHT,      31,     0,   150,   15) \
    X(HISTORY_FAIL_LOW_WEIGHT,   63,     0,   200,   12) \
    X(HISTORY_SURPRISE_WEIGHT,   64,     0,   200,   15) \
    X(HISTORY_SURPRISE_BASE,     41,  -150,   250,   15) \
    X(HISTORY_TABLE_WEIGHT,      88,     0,   200,   15) \
    X(HISTORY_RETRY_WEIGHT,      93,     0,   200,   15) \
    X(HISTORY_PLAIN_64THS,       62,     0,   128,    9) \
    X(HISTORY_REPLY_64THS,       41,     0,   128,    9) \
    X(HISTORY_SEQUEL_64THS,      58,     0,   128,    9) \
    X(HISTORY_PLAN_64THS,        12,     0,   128,    9) \
    X(HISTORY_PAWN_WEIGHT,       84,     0,   200,   15) \
    X(EVAL_GAIN_WEIGHT,           7,     0,    20,    1) \
    X(EVAL_GAIN_MAX,            398,   100,  1500,   60) \
    X(TEMPO_ALLOWANCE,           11,     0,    50,    4) \
    X(ORDER_VICTIM_WEIGHT,       14,     4,    24,    2) \
    X(ORDER_RULE_MALUS,       24000,     0, 40000, 2000) \
    X(ORDER_CHECK_BONUS,       3500,     0,  6000,  400) \
    X(ORDER_THREAT_BONUS,      4000,     0, 10000,  600) \
    X(ORDER_POLICY_WEIGHT,     5015,     0, 20000,  400) \
    X(ORDER_POLICY_BONUS,      1871,     0, 30000,  700) \
    X(ORDER_KILLER_PRIORITY,   3673,     0, 30000, 1000) \
    X(ORDER_EXCHANGE_WEIGHT,      3,     0,    80,    6) \
    X(CORRECTION_WEIGHT,         48,    10,   100,    4) \
    X(CORRECTION_PAWN_WEIGHT,    41,    10,   100,    5) \
    X(CORRECTION_MOVES_WEIGHT,   45,    10,   100,    5) \
    X(CORRECTION_KING_WEIGHT,    33,     0,   100,    5) \
    X(CORRECTION_RATE,          323,    50,   600,   30) \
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
    X(STRETCH_RIVALS,            54,     0,   200,    6) \
    X(STRETCH_CHOICES,            8,     0,   100,    5) \
    X(STRETCH_STABLE,             8,     0,    50,    3) \
    X(STRETCH_DROP,             161,     0,   500,   25) \
    X(STRETCH_SURPRISE,          51,     0,   300,   15) \
    X(STRETCH_LEAD,               4,     0,   100,    5) \
    X(STRETCH_EASE,              14,     0,   150,    7)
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
