// The numbers of the search that are worth tuning: name, value, lowest, highest and a sensible step
// for tuning.
//
// Margins are in centipawns, and per ply of depth unless named BASE. Reductions are in
// 1/PLY_FRACTIONS of a ply. Time factors are in per cent.
#pragma once

enum { PLY_FRACTIONS = 1024 };

// clang-format off
#define SEARCH_PARAMETERS(X) \
    X(ASPIRATION_MIN_DEPTH,        4,     2,     8,    1) \
    X(ASPIRATION_WINDOW,          12,     4,    40,    2) \
    X(RFP_MAX_DEPTH,               9,     4,    14,    1) \
    X(RFP_MARGIN,                 52,    20,   150,    6) \
    X(RAZOR_MAX_DEPTH,             4,     1,     8,    1) \
    X(RAZOR_MARGIN,              190,    80,   500,   20) \
    X(NULL_MIN_DEPTH,              3,     2,     5,    1) \
    X(NULL_BASE_REDUCTION,      4400,  2000,  6500,  250) \
    X(NULL_DEPTH_REDUCTION,      330,   150,   500,   25) \
    X(NULL_EVAL_PER_PLY,         130,    50,   400,   15) \
    X(NULL_EVAL_BASE,             60,     0,   200,   10) \
    X(NULL_EVAL_MARGIN,           10,     0,    30,    2) \
    X(NULL_VERIFY_DEPTH,          14,     8,    24,    1) \
    X(PROBCUT_MIN_DEPTH,           5,     4,     9,    1) \
    X(PROBCUT_BASE,              140,    60,   350,   12) \
    X(UNKNOWN_NODE_MIN_DEPTH,      4,     2,     8,    1) \
    X(LATE_MOVE_BASE,              3,     1,     8,    1) \
    X(FUTILITY_MAX_DEPTH,          8,     3,    12,    1) \
    X(FUTILITY_BASE,              75,    20,   250,   10) \
    X(FUTILITY_MARGIN,            70,    30,   200,    8) \
    X(HISTORY_PRUNE_MAX_DEPTH,     4,     2,     8,    1) \
    X(HISTORY_PRUNE_MARGIN,     2000,   500,  5000,  200) \
    X(SEE_QUIET_MARGIN,           18,     5,    60,    3) \
    X(SEE_NOISY_MARGIN,           90,    30,   200,    8) \
    X(SINGULAR_MIN_DEPTH,          6,     4,    10,    1) \
    X(SINGULAR_MARGIN_16THS,      14,     4,    48,    2) \
    X(SINGULAR_DOUBLE_BASE,       12,     0,    60,    3) \
    X(SINGULAR_TRIPLE_BASE,       70,    20,   200,   10) \
    X(REDUCE_BASE,               850,     0,  1600,   80) \
    X(REDUCE_LOG_SCALE,          205,   100,   350,   12) \
    X(REDUCE_NOISY,             1000,     0,  2000,  120) \
    X(REDUCE_OFF_PV,             900,     0,  2000,  120) \
    X(REDUCE_CUT_NODE,          1400,     0,  2500,  120) \
    X(REDUCE_NOT_IMPROVING,      600,     0,  2000,  120) \
    X(REDUCE_NOISY_TABLE_MOVE,   700,     0,  2000,  120) \
    X(REDUCE_MANY_CUTOFFS,       700,     0,  2000,  120) \
    X(REDUCE_CHECK,              900,     0,  2000,  120) \
    X(REDUCE_HISTORY_PER_PLY,   5000,  2000, 12000,  400) \
    X(DEEPER_BASE,                35,    10,   100,    5) \
    X(SHALLOWER_BASE,              6,     0,    30,    2) \
    X(QUIESCE_FUTILITY_BASE,     110,    30,   300,   12) \
    X(EVASION_MARGIN,            150,    30,   500,   20) \
    X(QUIESCE_MAX_MOVES,           3,     1,     8,    1) \
    X(HISTORY_BONUS_SLOPE,       150,    50,   400,   15) \
    X(HISTORY_BONUS_MAX,        1300,   500,  3000,  120) \
    X(EVAL_GAIN_WEIGHT,            6,     0,    20,    1) \
    X(EVAL_GAIN_MAX,             600,   100,  1500,   60) \
    X(TEMPO_ALLOWANCE,            15,     0,    50,    4) \
    X(ORDER_CHECK_BONUS,        3500,     0,  6000,  400) \
    X(CORRECTION_WEIGHT,          42,    10,   100,    4) \
    X(FIFTY_MOVE_FADE,           220,   120,   400,   20) \
    X(HUNT_SCORE,                400,   200,  1000,   40) \
    X(HUNT_MAX_FLIGHTS,            2,     0,     8,    1) \
    X(KEEP_CHECKS_SCORE,          50,  -400,   400,   40) \
    X(TIME_MOVES_AHEAD,           22,    12,    40,    2) \
    X(TIME_INCREMENT_SHARE,       65,    30,   100,    5) \
    X(TIME_HARD_FACTOR,          450,   200,   800,   40) \
    X(TIME_EFFORT_BASE,          210,   150,   280,    8) \
    X(TIME_EFFORT_SLOPE,         150,    80,   200,    8)
// clang-format on

// They are constants, except in a tuning build, where they may be changed between searches.
#if defined(TUNING)
#define DECLARE_PARAMETER(name, value, lowest, highest, step) extern int name;
SEARCH_PARAMETERS(DECLARE_PARAMETER)
#else
#define DECLARE_PARAMETER(name, value, lowest, highest, step) name = (value),
enum { SEARCH_PARAMETERS(DECLARE_PARAMETER) };
#endif
#undef DECLARE_PARAMETER

typedef struct {
    const char *name;
    int *variable; // NULL unless this is a tuning build
    int initial, lowest, highest, step;
} Parameter;

// Ends with one that has no name.
extern const Parameter PARAMETERS[];
