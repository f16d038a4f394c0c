// The columns of the statistics.
#pragma once

// As in the published tables: en passant is also a capture, and a mate is also a check. A check is
// discovered if its only checker is not a piece that just moved, and a mate is counted neither as
// discovered nor as double.
typedef enum {
    STAT_NODES,
    STAT_CAPTURES,
    STAT_EN_PASSANT,
    STAT_CASTLES,
    STAT_PROMOTIONS,
    STAT_CHECKS,
    STAT_DISCOVERED_CHECKS,
    STAT_DOUBLE_CHECKS,
    STAT_MATES,
    STAT_COUNT
} Stat;
