#include "bench/review/totals.h"

#include "bench/review/reason.h"

enum { OPENING_MOVES = 12, MOST_IN_CLOCK_FIELD = 99999 };

const GroupName GROUP_NAMES[MOVE_GROUP_COUNT] = {
    [IN_OPENING] = {"Phase", "Opening"},
    [IN_MIDDLEGAME] = {"Phase", "Middlegame"},
    [IN_ENDING] = {"Phase", "Ending"},
    [EVERY_MOVE] = {"Phase", "All"},
    [AS_WHITE] = {"Colour", "As White"},
    [AS_BLACK] = {"Colour", "As Black"},
    [WITH_AMPLE_TIME] = {"Time left", "Over 10 min left"},
    [WITH_SOME_TIME] = {"Time left", "2 to 10 min left"},
    [WITH_LITTLE_TIME] = {"Time left", "30 s to 2 min left"},
    [IN_TIME_TROUBLE] = {"Time left", "Under 30 s left"},
};

// "1:05:09", "5:09" or "0:00:09.7".
static int seconds_in(Text time) {
    Text fields = text_take_before(&time, '.');
    int seconds = NO_CLOCK;
    for (int count = 1; fields.length > 0; count++) {
        int64_t field;
        if (count > 3 || !text_to_integer(text_take_before(&fields, ':'), &field) || field < 0 ||
            field > MOST_IN_CLOCK_FIELD)
            return NO_CLOCK;
        seconds = 60 * max_int(seconds, 0) + (int)field;
    }
    return seconds;
}

static int clock_in(Text comment) {
    while (comment.length > 0) {
        text_take_before(&comment, '[');
        if (text_starts_with(comment, "%clk")) {
            Text operand = text_skip(comment, strlen("%clk"));
            return seconds_in(text_trim(text_take_before(&operand, ']')));
        }
    }
    return NO_CLOCK;
}

int clock_of_move(const PgnGame *game, int index) {
    int clock = NO_CLOCK;
    for (int i = index + 1;
         clock == NO_CLOCK && i < game->item_count && game->items[i].kind != PGN_MOVE;
         i = pgn_skip_item(game, i))
        if (game->items[i].kind == PGN_COMMENT)
            clock = clock_in(game->items[i].comment);
    return clock;
}

static MoveGroup phase_group(const Position *position) {
    return is_ending(position)                      ? IN_ENDING
           : position->move_number <= OPENING_MOVES ? IN_OPENING
                                                    : IN_MIDDLEGAME;
}

static MoveGroup time_group(int clock) {
    return clock >= 600   ? WITH_AMPLE_TIME
           : clock >= 120 ? WITH_SOME_TIME
           : clock >= 30  ? WITH_LITTLE_TIME
                          : IN_TIME_TROUBLE;
}

MoveGroups groups_of_move(const Position *before, int clock) {
    return 1U << EVERY_MOVE | 1U << phase_group(before) |
           1U << (before->side == WHITE ? AS_WHITE : AS_BLACK) |
           (clock == NO_CLOCK ? 0 : 1U << time_group(clock));
}

static void add_ply(Totals *totals, const Review *review, int ply, int clock) {
    const Position *position = &review->turns[ply].position;
    const MoveGroups groups =
        review->is_marked[position->side] ? groups_of_move(position, clock) : 0;
    for (int group = 0; group < MOVE_GROUP_COUNT; group++)
        if (groups >> group & 1)
            tally_ply(&totals->groups[group], review, ply);
}

void totals_add(Totals *totals, const Review *review) {
    const PgnGame *game = review->game;
    totals->games++;
    for (int i = 0, ply = 0; i < game->item_count; i = pgn_skip_item(game, i))
        if (game->items[i].kind == PGN_MOVE)
            add_ply(totals, review, ply++, clock_of_move(game, i));
}
