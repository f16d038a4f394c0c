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
    X(ASPIRATION_GROWTH,         72,    20,   120,    8) \
    X(ASPIRATION_MEMORY,         46,     0,    90,   12) \
    X(RFP_MAX_DEPTH,              9,     4,    14,    1) \
    X(RFP_BASE,                 -11,  -120,    80,    7) \
    X(RFP_MARGIN,                48,     5,   150,    6) \
    X(RFP_SQUARE_16THS,          40,     0,   200,   16) \
    X(RFP_IMPROVING_BASE,        57,     0,   150,    8) \
    X(RFP_LEAST_BASE,            22,     0,    60,    5) \
    X(RFP_DOUBT_WEIGHT,          64,     0,   200,   15) \
    X(RFP_WORSENING_BASE,        20,     0,    50,    4) \
    X(RFP_CORRECTION_WEIGHT,     30,  -100,   150,   12) \
    X(RFP_THREATENED,            14,   -20,    60,    5) \
    X(RFP_LATE_PARENT,            4,   -20,    40,    3) \
    X(RFP_REDUCED_PARENT,         4,   -20,    60,    4) \
    X(RFP_TABLE_MOVE,             4,   -50,   100,    7) \
    X(RFP_TABLE_CAPTURE,          6,   -50,   100,    9) \
    X(RFP_ALL_NODE,              25,   -50,   150,    8) \
    X(RFP_BLEND,                 36,     0,    90,   10) \
    X(RAZOR_MAX_DEPTH,            4,     1,     8,    1) \
    X(RAZOR_BASE,               -50,  -200,   200,   20) \
    X(RAZOR_MARGIN,             172,    80,   500,   20) \
    X(NULL_MIN_DEPTH,             3,     2,     5,    1) \
    X(NULL_BASE_REDUCTION,     4994,  2000,  6500,  250) \
    X(NULL_DEPTH_REDUCTION,     354,   150,   500,   25) \
    X(NULL_EVAL_PER_PLY,        137,    50,   400,   15) \
    X(NULL_EVAL_BASE,            68,     0,   200,   10) \
    X(NULL_EVAL_MARGIN,          12,     0,    30,    2) \
    X(NULL_VERIFY_DEPTH,         14,     4,    24,    1) \
    X(PROBCUT_MIN_DEPTH,          5,     4,     9,    1) \
    X(PROBCUT_BASE,             152,    60,   350,   12) \
    X(PROBCUT_IMPROVING_BASE,    19,     0,   100,    8) \
    X(PROBCUT_TABLE_BASE,       226,   100,  9000,   25) \
    X(IMPROVING_BASE,            52,   -30,   300,   18) \
    X(UNKNOWN_NODE_MIN_DEPTH,     4,     2,     8,    1) \
    X(HINDSIGHT_DEEPER_PLIES,     3,     1,    99,    1) \
    X(HINDSIGHT_SHALLOWER_BASE,  45,     0,  9000,   10) \
    X(ROOT_PRUNE_MAX_DEPTH,       0,     0,     4,    1) \
    X(WORTH_BASE,                58,  -600,   600,   20) \
    X(WORTH_DEPTH,               66,     0,   150,    6) \
    X(WORTH_LOG_DEPTH,           61,  -100,   200,   10) \
    X(WORTH_EVAL_DEFICIT,       245,     0,   900,   25) \
    X(WORTH_ESTIMATE_DEFICIT,   115,     0,   900,   25) \
    X(WORTH_IN_CHECK,            65,  -300,   600,   30) \
    X(WORTH_PV,                 158,  -100,   400,   25) \
    X(WORTH_CUT_NODE,            26,  -100,   300,   15) \
    X(WORTH_IMPROVING,           59,  -100,   300,   15) \
    X(WORTH_WAS_PV,              14,  -200,   300,   20) \
    X(WORTH_LATE_PARENT,         34,   -50,   100,    7) \
    X(WORTH_LEAD,               128,  -100,   400,   30) \
    X(WORTH_LATENESS,           117,     0,   300,    8) \
    X(WORTH_RAISED_ALPHA,        37,  -100,   300,   25) \
    X(WORTH_PRIORITY,            97,     0,   200,    6) \
    X(WORTH_CHECK,              160,     0,   600,   25) \
    X(WORTH_FLIGHT,              34,  -100,   200,   15) \
    X(WORTH_CONTACT,             63,  -100,   200,   15) \
    X(WORTH_LOSING,              62,     0,   600,   25) \
    X(WORTH_KILLER,              16,  -100,   400,   20) \
    X(WORTH_REPLY,               96,  -100,   300,   20) \
    X(WORTH_RETURN,              83,     0,   400,   25) \
    X(WORTH_REST,                 3,  -100,   400,   15) \
    X(WORTH_UNLISTED,           107,  -300,   600,   20) \
    X(QUIET_HOPE_BASE,           65,  -100,   300,   15) \
    X(NOISY_FUTILITY_MAX_DEPTH,   5,     0,    10,    1) \
    X(NOISY_FUTILITY_MARGIN,     55,    30,   200,   10) \
    X(CAPTURE_FUTILITY_BASE,    108,  -150,   600,   30) \
    X(CAPTURE_FUTILITY_MARGIN,   88,    20,   400,   15) \
    X(CAPTURE_FUTILITY_HISTORY,  13,     0,    80,    5) \
    X(SEE_NOISY_MARGIN,         114,    30,   200,    8) \
    X(SEE_CHECK_MARGIN,          80,    30,  2000,   12) \
    X(SEE_HISTORY_WEIGHT,        20,     0,    80,    6) \
    X(SINGULAR_MIN_DEPTH,         6,     4,    10,    1) \
    X(SINGULAR_MARGIN_16THS,     14,     4,    48,    2) \
    X(SINGULAR_DOUBLE_BASE,      12,     0,    60,    3) \
    X(SINGULAR_TRIPLE_BASE,      70,    20,   200,   10) \
    X(SURPRISE_BASE,             22,     0,  9000,    5) \
    X(REDUCE_BASE,             1249,     0,  2400,   80) \
    X(REDUCE_LOG_SCALE,         230,   100,   350,   12) \
    X(REDUCE_NOISY,            1099,     0,  2000,  120) \
    X(REDUCE_EARLY,             316,     0,  2000,  150) \
    X(REDUCE_DEFICIT,           184,     0,  1000,   80) \
    X(REDUCE_PV,                952,     0,  2000,  120) \
    X(REDUCE_OFF_PV,           1301,     0,  2000,  120) \
    X(REDUCE_CUT_NODE,         1371,     0,  2500,  120) \
    X(REDUCE_NOT_IMPROVING,     616,     0,  2000,  120) \
    X(REDUCE_NOISY_TABLE_MOVE,  425,     0,  2000,  120) \
    X(REDUCE_MANY_CUTOFFS,     1128,     0,  2000,  120) \
    X(REDUCE_CHECK,             986,     0,  2000,  120) \
    X(REDUCE_DOUBT,              14,     0,    40,    3) \
    X(REDUCE_RAISED_ALPHA,      963,     0,  1500,  120) \
    X(REDUCE_FALLEN_PV,         789,     0,  2000,  120) \
    X(REDUCE_HISTORY,           315,     0,  4000,  200) \
    X(REDUCE_NOISY_HISTORY,    2339,     0,  4000,  250) \
    X(REDUCE_PRIORITY,          117,     0,  4000,  200) \
    X(REDUCE_WORTH,              70,  -300,  1000,   50) \
    X(DEEPER_BASE,               41,    10,   100,    5) \
    X(SHALLOWER_BASE,            12,     0,    30,    2) \
    X(CUTOFF_BLEND,              75,     0,   300,   25) \
    X(QUIESCE_FUTILITY_BASE,    114,     0,   300,   12) \
    X(QUIESCE_GAP_WEIGHT,        21,     0,   120,   10) \
    X(QUIESCE_HISTORY,            4,     0,    60,    4) \
    X(QUIESCE_BLEND,             20,     0,    90,   10) \
    X(EVASION_MARGIN,           131,    30,   500,   20) \
    X(QUIESCE_MAX_MOVES,          3,     1,     8,    1) \
    X(HISTORY_BONUS_SLOPE,      158,    50,   400,   15) \
    X(HISTORY_BONUS_MAX,       1187,   500,  3000,  120) \
    X(HISTORY_MALUS_SLOPE,      158,    50,   400,   15) \
    X(HISTORY_MALUS_MAX,       1513,   500,  3000,  120) \
    X(HISTORY_MALUS_FADE,         7,     0,    40,    2) \
    X(HISTORY_LATE_WEIGHT,       19,     0,    80,    6) \
    X(HISTORY_CAPTURE_WEIGHT,    55,     0,   200,   18) \
    X(HISTORY_EXACT_WEIGHT,      62,     0,   150,   15) \
    X(HISTORY_FAIL_LOW_WEIGHT,   71,     0,   200,   12) \
    X(HISTORY_SURPRISE_WEIGHT,   84,     0,   200,   15) \
    X(HISTORY_SURPRISE_BASE,     60,  -150,   250,   15) \
    X(HISTORY_TABLE_WEIGHT,      93,     0,   200,   15) \
    X(HISTORY_RETRY_WEIGHT,      86,     0,   200,   15) \
    X(HISTORY_PLAIN_64THS,       44,     0,   128,    9) \
    X(HISTORY_REPLY_64THS,       37,     0,   128,    9) \
    X(HISTORY_SEQUEL_64THS,      56,     0,   128,    9) \
    X(HISTORY_PLAN_64THS,        14,     0,   128,    9) \
    X(HISTORY_PAWN_WEIGHT,       76,     0,   200,   15) \
    X(EVAL_GAIN_WEIGHT,           5,     0,    20,    1) \
    X(EVAL_GAIN_MAX,            428,   100,  1500,   60) \
    X(TEMPO_ALLOWANCE,           15,     0,    50,    4) \
    X(ORDER_VICTIM_WEIGHT,       15,     4,    24,    2) \
    X(ORDER_RULE_MALUS,       24000,     0, 40000, 2000) \
    X(ORDER_CHECK_BONUS,       3500,     0,  6000,  400) \
    X(ORDER_THREAT_BONUS,      4000,     0, 10000,  600) \
    X(ORDER_POLICY_WEIGHT,     5365,     0, 20000,  400) \
    X(ORDER_POLICY_BONUS,      3091,     0, 30000,  700) \
    X(ORDER_KILLER_PRIORITY,   4526,     0, 30000, 1000) \
    X(ORDER_EXCHANGE_WEIGHT,     10,     0,    80,    6) \
    X(CORRECTION_WEIGHT,         46,    10,   100,    4) \
    X(CORRECTION_PAWN_WEIGHT,    40,    10,   100,    5) \
    X(CORRECTION_MOVES_WEIGHT,   46,    10,   100,    5) \
    X(CORRECTION_KING_WEIGHT,    35,     0,   100,    5) \
    X(CORRECTION_RATE,          268,    50,   600,   30) \
    X(FIFTY_MOVE_FADE,          220,   120,   400,   20) \
    X(HUNT_SCORE,               400,   200,  1000,   40) \
    X(HUNT_MAX_FLIGHTS,           2,     0,     8,    1) \
    X(KEEP_CHECKS_SCORE,        128,  -400,   400,   40) \
    X(TIME_MOVES_EARLY,          33,    12,    40,    2) \
    X(TIME_MOVES_LATE,           11,     8,    40,    2) \
    X(TIME_INCREMENT_SHARE,      70,    30,   100,    5) \
    X(TIME_HARD_FACTOR,         550,   200,   900,   50) \
    X(STRETCH_BASE,             -40,  -200,   200,    8) \
    X(STRETCH_RIVALS,             50,     0,   200,    6) \
    X(STRETCH_CHOICES,            20,     0,   100,    5) \
    X(STRETCH_STABLE,            10,     0,    50,    3) \
    X(STRETCH_DROP,             150,     0,   500,   25) \
    X(STRETCH_SURPRISE,          35,     0,   300,   15) \
    X(STRETCH_LEAD,              12,     0,   100,    5) \
    X(STRETCH_EASE,               30,     0,   150,    7)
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
