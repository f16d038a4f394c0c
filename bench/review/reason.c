#include "bench/review/reason.h"

#include "bench/review/story.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/write.h"
#include "eval/material.h"

#include <stdlib.h>

enum { MOST_PIECES_IN_AN_ENDING = 6, WON = 300, DEAD_LEVEL = 15 };

// What did happen after the move, and what could have.
typedef struct {
    const Review *review;
    int ply;
    Score before, after; // for the mover
    Story allowed, missed;
} Case;

bool is_ending(const Position *position) {
    return count_squares(occupied_squares(position) & ~position->by_type[PAWN] &
                         ~position->by_type[KING]) <= MOST_PIECES_IN_AN_ENDING;
}

static bool has_recurred(const Game *game) {
    return game_occurrences(game, game->position.key) > 1;
}

// The line of any level position may end in idle moves back and forth, which explain nothing. So
// the repetition must come at once, or the opponent must get there by checks alone.
static bool repetition_is_forced(const Case *error, Game game) {
    const Line *line = &error->review->turns[error->ply + 1].best.line;
    for (int i = 0; i < line->length && !has_recurred(&game); i++) {
        game_play(&game, line->moves[i]);
        const bool is_opponents = i % 2 == 0;
        if (is_opponents && !in_check(&game.position))
            return i == 0 && has_recurred(&game);
    }
    return has_recurred(&game);
}

static bool tell_of_result(const Case *error, Reason *reason) {
    const Game game = review_game_at(error->review, error->ply + 1);
    const Outcome outcome = game_outcome(&game);
    const bool is_level = abs(error->after) <= DEAD_LEVEL;
    const char *words = outcome == STALEMATE ? "Gives stalemate"
                        : error->after == DRAW && repetition_is_forced(error, game)
                            ? "Allows a draw by repetition"
                        : is_level && error->before >= WON && is_ending(&game.position)
                            ? "Lets a won ending slip to a draw"
                        : abs(error->before) <= DEAD_LEVEL && is_loss(error->after)
                            ? "Turns a drawn ending into a lost one"
                            : NULL;
    reason->kind = words ? SPOILED_RESULT : reason->kind;
    return words && say(reason, "%s", words);
}

// What has become of the win matters more than how near it was.
static bool tell_of_missed_mate(const Case *error, Reason *reason) {
    if (!gives_mate(error->before))
        return false;
    const bool loses_piece = error->after < WON && error->allowed.gain.value >= piece_value(KNIGHT);
    Story harm = error->allowed, no_gain = error->missed;
    no_gain.gain = (MaterialGain){0};
    harm.other = &no_gain;
    if ((loses_piece && tell_of_tactic(&harm, reason)) || tell_of_result(error, reason))
        say(reason, ". ");
    return tell_of_mate(&error->missed, reason);
}

// Some of what a move costs may be a chance that the opponent had only just given.
static bool is_mostly_missed(const Case *error) {
    const Turn *turn = &error->review->turns[error->ply];
    const Chance usual = winning_chance(error->ply > 0 ? -turn[-1].best.score : error->before);
    return winning_chance(error->before) - usual > usual - winning_chance(error->after) &&
           error->before > 0;
}

// The first of the tellers that has something to say.
static bool tell(const Story *story, Teller *const *tellers, Reason *reason) {
    while (*tellers && !(*tellers)(story, reason))
        tellers++;
    return *tellers;
}

static Teller *const SIGNS[] = {tell_of_small_gain, tell_of_double_attack, tell_of_threat,
                                tell_of_checks, NULL};

// The refutation is what the opponent would have played anyway, and the best move stops it.
static bool tell_of_ignored_threat(const Case *error, Reason *reason) {
    const Turn *turn = &error->review->turns[error->ply];
    const Move threat = first_move(&turn->standing_threat);
    const Line *best = &turn->best.line;
    if (threat == NO_MOVE || threat != first_move(&turn[1].best) || best->length < 2 ||
        best->moves[1] == threat || is_mostly_missed(error) ||
        mark_of(error->before, -turn->standing_threat.score) < MISTAKE)
        return false;
    Story ignored = error->allowed;
    ignored.verb = "Does not stop";
    Reason loss = {""};
    if (tell_of_small_gain(&ignored, &loss) ||
        !(tell(&ignored, SIGNS, reason) || tell_of_asset(&ignored, reason)))
        say(reason, "Does not stop the threat of %s%s%s",
            numbered_move(&turn[1].position, threat, true).text, loss.text[0] ? ". " : "",
            loss.text);
    reason->kind = IGNORED_THREAT;
    return true;
}

// From what proves the most to what proves the least. An inaccuracy gets only the former.
static bool explain(const Case *error, Reason *reason) {
    static Teller *const DEEPER[] = {tell_of_mate_threat, tell_of_combination, NULL};
    const Story *likelier = is_mostly_missed(error) ? &error->missed : &error->allowed;
    const Story *other = likelier->other;
    if (tell_of_mate(&error->allowed, reason) || tell_of_missed_mate(error, reason) ||
        tell_of_tactic(likelier, reason) || tell_of_tactic(other, reason) ||
        tell_of_result(error, reason))
        return true;
    return turn_mark(&error->review->turns[error->ply]) >= MISTAKE &&
           (tell(likelier, DEEPER, reason) || tell(other, DEEPER, reason) ||
            tell_of_ignored_threat(error, reason) || tell(likelier, SIGNS, reason) ||
            tell_of_asset(likelier, reason) || tell(other, SIGNS, reason) ||
            tell_of_plan(likelier, reason) || tell_of_outcome(likelier, reason) ||
            tell_of_outcome(other, reason));
}

Reason reason_for(const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    Case error = {review, ply, turn->best.score, score_after(turn)};
    stories_of(turn, &error.allowed, &error.missed);
    Reason reason = {""};
    if (explain(&error, &reason))
        say(&reason, ".");
    return reason;
}

Sentence verdict_on(const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    const Reason reason = reason_for(review, ply);
    Sentence verdict = {""};
    say(&verdict, "%s. %s%s%s was best.", mark_name(turn_mark(turn)), reason.text,
        reason.text[0] ? " " : "", move_to_san(&turn->position, first_move(&turn->best)).text);
    return verdict;
}

Sentence note_on(const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    if (turn->is_signal)
        return (Sentence){"Unmarked. An electronic board may have recorded this when the kings "
                          "were set in the centre to show the result."};
    return turn->earns_credit ? (Sentence){"Excellent. The only good move."} : (Sentence){""};
}

bool opens_verdict(Text word) {
    return text_is(word, "Inaccuracy.") || text_is(word, "Mistake.") || text_is(word, "Blunder.") ||
           text_is(word, "Excellent.") || text_is(word, "Unmarked.");
}
