#include "bench/review/inquiry.h"

#include "bench/review/material_gain.h"
#include "engine/movegen.h"
#include "search/see.h"

// The size of a search, as the power of two by which it is larger than the first look.
typedef int Effort;
enum { GLANCE = -3, FIRST_LOOK = 0, DEEP_LOOK = 2 };

enum {
    // In a puzzle, every other move must be at least a mistake; for credit, a blunder.
    PUZZLE_GAP = 2 * MARK_STEP,
    CREDIT_GAP = 3 * MARK_STEP,
    // A move that is chosen at this depth is obvious.
    OBVIOUS_DEPTH = 2,
    // There is no credit for losing more slowly.
    LEAST_CREDITED_CHANCE = 35,
};

static int64_t scaled(int64_t value, Effort effort) {
    return effort < 0 ? max_int64(value >> -effort, 1) : value << effort;
}

static Limits limits_at(const Inquiry *inquiry, Effort effort) {
    Limits limits = *inquiry->limits;
    limits.nodes.value = scaled(limits.nodes.value, effort);
    limits.move_time.value = scaled(limits.move_time.value, effort);
    limits.depth.value = clamp_int64(limits.depth.value + 3 * effort / 2, 1, MAX_DEPTH);
    return limits;
}

static Variation search(Inquiry *inquiry, const Game *game, const Limits *limits) {
    Variation best = searcher_run(inquiry->searcher, game, limits, NULL, NULL).best;
    best.score = shown_score(searcher_wdl_model(inquiry->searcher), &game->position, best.score);
    return best;
}

// A move that took the lead at the last moment has no line yet, and a reason needs one.
static Variation search_for_line(Inquiry *inquiry, const Game *game, Effort effort) {
    Limits limits = limits_at(inquiry, effort);
    const Variation best = search(inquiry, game, &limits);
    if (!best.is_lower_bound)
        return best;
    limits.root_moves = (MoveList){1, {first_move(&best)}};
    return search(inquiry, game, &limits);
}

static Turn *turn_of(const Inquiry *inquiry) {
    return &inquiry->review->turns[inquiry->ply];
}

static void appraise(Inquiry *inquiry, Scrutiny scrutiny) {
    Turn *turn = turn_of(inquiry);
    const Game game = review_game_at(inquiry->review, inquiry->ply);
    turn->best = scrutiny == SURVEYED ? search(inquiry, &game, inquiry->limits)
                                      : search_for_line(inquiry, &game, DEEP_LOOK);
    turn->scrutiny = scrutiny;
    // Where play went on, nobody claimed the draw.
    const Outcome outcome = game_outcome(&game);
    if (inquiry->ply == inquiry->review->plies && outcome != IN_PROGRESS && outcome != CHECKMATE)
        turn->best = (Variation){DRAW};
}

void first_look(Inquiry *inquiry) {
    appraise(inquiry, SURVEYED);
}

void confirm(Inquiry *inquiry) {
    appraise(inquiry, CONFIRMED);
}

// What the side that has just moved would play if it could move again.
static Variation threat_in(Inquiry *inquiry, const Position *position) {
    if (in_check(position))
        return (Variation){DRAW};
    const Position passed = position_after(position, NO_MOVE);
    Game game;
    game_start(&game, &passed);
    return search_for_line(inquiry, &game, GLANCE);
}

static Threat threat_in_line(Inquiry *inquiry, const Turn *turn) {
    const Sequence sequence = sequence_of(&turn->position, NO_MOVE, &turn->best.line);
    Threat threat = {plies_to_first_pause(&sequence)};
    if (threat.plies > 0)
        threat.variation = threat_in(inquiry, &sequence.positions[threat.plies]);
    return threat;
}

void find_threats(Inquiry *inquiry) {
    Turn *turn = turn_of(inquiry);
    turn->standing_threat = threat_in(inquiry, &turn->position);
    turn->best_threat = threat_in_line(inquiry, turn);
    turn->reply_threat = threat_in_line(inquiry, turn + 1);
}

// Its line is empty if no move is left.
static Variation best_of_the_rest(Inquiry *inquiry, const MoveList *left_out, Effort effort) {
    const Game game = review_game_at(inquiry->review, inquiry->ply);
    Limits limits = limits_at(inquiry, effort);
    MoveList legal;
    list_legal_moves(&game.position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (!move_list_contains(left_out, legal.moves[i]))
            limits.root_moves.moves[limits.root_moves.count++] = legal.moves[i];
    return limits.root_moves.count > 0 ? search(inquiry, &game, &limits) : (Variation){DRAW};
}

// Each search finds the next best move. The later ones have a full table, and so need less.
void find_good_moves(Inquiry *inquiry) {
    Turn *turn = turn_of(inquiry);
    MoveList judged = {1, {turn->played}};
    for (Variation next = turn->best;
         next.line.length > 0 && mark_of(turn->best.score, next.score) == UNMARKED;
         next = best_of_the_rest(inquiry, &judged, max_int(2 - judged.count, GLANCE))) {
        turn->good_moves.moves[turn->good_moves.count++] = first_move(&next);
        judged.moves[judged.count++] = first_move(&next);
    }
}

static bool is_ahead_by(Inquiry *inquiry, int gap, Effort effort) {
    const Variation *best = &turn_of(inquiry)->best;
    const Variation second = best_of_the_rest(inquiry, &(MoveList){1, {first_move(best)}}, effort);
    return second.line.length > 0 &&
           winning_chance(best->score) - winning_chance(second.score) >= (Chance)gap;
}

void find_whether_one_answer(Inquiry *inquiry) {
    turn_of(inquiry)->has_one_answer = is_ahead_by(inquiry, PUZZLE_GAP, DEEP_LOOK);
}

// Everybody looks at the ways out of a check, at mates in one, and at captures that lose nothing.
bool may_earn_credit(const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    const Position *position = &turn->position;
    return turn->played != NO_MOVE && turn->played == first_move(&turn->best) &&
           review->is_marked[position->side] && !in_check(position) &&
           turn->best.score != mate_in(1) &&
           !(is_noisy(position, turn->played) && see_at_least(position, turn->played, 0)) &&
           winning_chance(min_int(turn->best.score, -turn[1].best.score)) >=
               (Chance)LEAST_CREDITED_CHANCE;
}

// The cheap tests come first, since few moves pass them.
void find_credit(Inquiry *inquiry) {
    Turn *turn = turn_of(inquiry);
    const Game game = review_game_at(inquiry->review, inquiry->ply);
    searcher_forget(inquiry->searcher);
    const Variation obvious = search(inquiry, &game, &(Limits){.depth = limit_of(OBVIOUS_DEPTH)});
    turn->earns_credit = first_move(&obvious) != turn->played &&
                         is_ahead_by(inquiry, PUZZLE_GAP, GLANCE) &&
                         is_ahead_by(inquiry, CREDIT_GAP, FIRST_LOOK + 1);
}
