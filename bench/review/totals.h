// How one player did over many games: by phase, by colour and by the time left.
#pragma once

#include "bench/review/tally.h"

// The moves that are added up together. A move is in several groups.
typedef enum {
    IN_OPENING,
    IN_MIDDLEGAME,
    IN_ENDING,
    EVERY_MOVE,
    AS_WHITE,
    AS_BLACK,
    WITH_AMPLE_TIME,
    WITH_SOME_TIME,
    WITH_LITTLE_TIME,
    IN_TIME_TROUBLE,
    MOVE_GROUP_COUNT
} MoveGroup;

// One bit for each MoveGroup.
typedef unsigned MoveGroups;

// The heading is shared by the groups that are compared with each other.
typedef struct {
    const char *heading, *title;
} GroupName;
extern const GroupName GROUP_NAMES[MOVE_GROUP_COUNT];

// The whole seconds that [%clk] gives for the move at this index of the game's items.
enum { NO_CLOCK = -1 };
int clock_of_move(const PgnGame *game, int index);

MoveGroups groups_of_move(const Position *before, int clock);

// Of the sides that are marked.
typedef struct {
    int64_t games;
    Tally groups[MOVE_GROUP_COUNT];
} Totals;

void totals_add(Totals *totals, const Review *review);
