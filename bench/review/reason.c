#include "bench/review/reason.h"

#include "bench/review/motif.h"
#include "engine/notation/move_text.h"
#include "engine/pgn/write.h"
#include "eval/material.h"

#include <stdlib.h>

enum {
    MOST_PIECES_IN_AN_ENDING = 6,
    WON = 300,
    DEAD_LEVEL = 15,
    // Material explains a fall of the score by at most this many times its worth.
    MOST_LEVERAGE = 4,
    // The further along a line, the less it proves. These count from the winner's first move.
    LATEST_PLY_FOR_A_PAWN = 2,
    LATEST_PLY_FOR_A_PIECE = 4,
};

#define say(sentence, ...) string_append((sentence)->text, sizeof(sentence)->text, __VA_ARGS__)

// What did happen after the move, and what could have.
typedef struct {
    const Review *review;
    int ply;
    Score before, after; // for the mover
    Sequence played, best;
    MaterialGain lost, missed;
} Case;

bool is_ending(const Position *position) {
    return count_squares(occupied_squares(position) & ~position->by_type[PAWN] &
                         ~position->by_type[KING]) <= MOST_PIECES_IN_AN_ENDING;
}

static void quote_moves(Reason *reason, const Sequence *sequence, int first, int last) {
    for (int ply = first; ply <= last; ply++)
        say(reason, "%s%s", ply == first ? " (" : " ",
            numbered_move(&sequence->positions[ply], sequence->moves[ply], ply == first).text);
    say(reason, ")");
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

static bool tell_of_draw(const Case *error, Reason *reason) {
    const Game game = review_game_at(error->review, error->ply + 1);
    if (abs(error->after) > DEAD_LEVEL)
        return false;
    if (game_outcome(&game) == STALEMATE)
        say(reason, "Gives stalemate");
    else if (error->before >= WON && is_ending(&game.position))
        say(reason, "Lets a won ending slip to a draw");
    else if (error->after == DRAW && repetition_is_forced(error, game))
        say(reason, "Allows a draw by repetition");
    reason->kind = reason->text[0] ? SPOILED_RESULT : UNEXPLAINED;
    return reason->text[0];
}

static bool tell_of_lost_ending(const Case *error, Reason *reason) {
    return abs(error->before) <= DEAD_LEVEL && is_loss(error->after) &&
           say(reason, "Turns a drawn ending into a lost one");
}

static bool queens(const Sequence *sequence, const MaterialGain *gain, int first_ply) {
    for (int ply = first_ply; ply < gain->plies; ply += 2)
        if (move_kind(sequence->moves[ply]) == PROMOTE_QUEEN)
            return gain->value >= piece_value(ROOK);
    return false;
}

// Returns whether the material gain is won soon enough to be sure of it.
static bool find_motif(const Sequence *sequence, int first_ply, const MaterialGain *gain,
                       Motif *motif) {
    *motif = motif_of(sequence, first_ply, gain);
    return motif->ply - first_ply <=
           (greatest_prize(gain) == PAWN ? LATEST_PLY_FOR_A_PAWN : LATEST_PLY_FOR_A_PIECE);
}

static bool tell_of_loss(const Case *error, Reason *reason) {
    const MaterialGain *lost = &error->lost;
    if (lost->promotes)
        return queens(&error->played, lost, 1) && !error->missed.promotes &&
               say(reason, "Lets a pawn queen");
    Motif motif;
    if (!find_motif(&error->played, 1, lost, &motif))
        return false;
    // A piece that has just taken something was traded, however badly.
    const bool is_trade = is_capture(&error->played.positions[0], error->played.moves[0]) &&
                          motif.victim == move_to(error->played.moves[0]);
    if (motif.kind == HANGING && !is_trade && lost->value >= piece_value(greatest_prize(lost)))
        say(reason, "Leaves the %s on %s hanging", piece_name(greatest_prize(lost)),
            square_name(motif.victim).text);
    else
        say(reason, "Loses %s", gain_text(*lost).text);
    reason->kind = (ErrorKind[]){LOST_MATERIAL, HUNG_PIECE,        ALLOWED_FORK, ALLOWED_PIN,
                                 ALLOWED_PIN,   ALLOWED_DISCOVERY, TRAPPED_PIECE}[motif.kind];
    if (motif.kind > HANGING)
        say(reason, " to %s", motif_name(motif.kind));
    quote_moves(reason, &error->played, 1, motif.ply);
    return true;
}

static bool tell_of_miss(const Case *error, Reason *reason) {
    const MaterialGain *missed = &error->missed;
    if (missed->promotes)
        return queens(&error->best, missed, 0) && !error->lost.promotes &&
               say(reason, "Misses queening a pawn");
    Motif motif;
    const Move played = error->played.moves[0];
    // A move that takes as much, or is the very blow played too soon, has missed something else.
    if (!find_motif(&error->best, 0, missed, &motif) || played == error->best.moves[motif.ply] ||
        piece_value(captured_type(&error->played.positions[0], played)) >=
            piece_value(greatest_prize(missed)))
        return false;
    reason->kind = motif.kind == HANGING ? MISSED_CAPTURE : MISSED_TACTIC;
    if (motif.kind == HANGING)
        return say(reason, "Misses taking the %s on %s", piece_name(greatest_prize(missed)),
                   square_name(motif.victim).text);
    say(reason, "Misses winning %s", gain_text(*missed).text);
    if (motif.kind != NO_MOTIF)
        say(reason, " with %s", motif_name(motif.kind));
    return true;
}

// Material is the reason only if the two lines differ in it, and by enough to explain the scores.
static bool tell_of_material(const Case *error, Reason *reason) {
    const Score lost = error->lost.value, missed = error->missed.value;
    const Score fall =
        clamp_int(error->before, -DECIDED, DECIDED) - clamp_int(error->after, -DECIDED, DECIDED);
    if (error->lost.plies == 0 || error->missed.plies == 0 ||
        MOST_LEVERAGE * (lost + missed) < max_int(fall, 1) ||
        2 * (lost + missed) < max_int(lost, missed))
        return false;
    return lost >= missed ? tell_of_loss(error, reason) : tell_of_miss(error, reason);
}

static bool tell_of_mate(const Case *error, Reason *reason) {
    if (gives_mate(-error->after)) {
        reason->kind = ALLOWED_MATE;
        say(reason, "Allows mate in %d", moves_to_mate(-error->after));
        quote_moves(reason, &error->played, 1, 1);
    } else if (gives_mate(error->before)) {
        // What has become of the win matters more than how near it was.
        Reason harm = {""};
        const bool loses_piece = error->after < WON && error->lost.value >= piece_value(KNIGHT);
        if ((loses_piece && tell_of_loss(error, &harm)) || tell_of_draw(error, &harm))
            say(reason, "%s. ", harm.text);
        reason->kind = MISSED_MATE;
        say(reason, "Misses mate in %d", moves_to_mate(error->before));
    }
    return reason->text[0];
}

Reason reason_for(const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    Case error = {review,
                  ply,
                  turn->best.score,
                  score_after(turn),
                  sequence_of(&turn->position, turn->played, &turn[1].best.line),
                  sequence_of(&turn->position, NO_MOVE, &turn->best.line)};
    error.lost = material_gain_of(&error.played, opponent(turn->position.side));
    error.missed = material_gain_of(&error.best, turn->position.side);
    Reason reason = {""};
    if (tell_of_mate(&error, &reason) || tell_of_material(&error, &reason) ||
        tell_of_draw(&error, &reason) || tell_of_lost_ending(&error, &reason))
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
    return review->turns[ply].earns_credit ? (Sentence){"Excellent. The only good move."}
                                           : (Sentence){""};
}

const char *error_kind_name(ErrorKind kind) {
    static const char *const NAMES[ERROR_KIND_COUNT] = {
        [UNEXPLAINED] = "Other errors",
        [ALLOWED_MATE] = "Mates allowed",
        [HUNG_PIECE] = "Pieces left hanging",
        [ALLOWED_FORK] = "Forks allowed",
        [ALLOWED_PIN] = "Pins and skewers allowed",
        [ALLOWED_DISCOVERY] = "Discovered attacks allowed",
        [TRAPPED_PIECE] = "Pieces trapped",
        [LOST_MATERIAL] = "Other losses of material",
        [ALLOWED_PROMOTION] = "Promotions allowed",
        [IGNORED_THREAT] = "Threats overlooked",
        [ALLOWED_STRONG_REPLY] = "Strong replies overlooked",
        [MISSED_MATE] = "Mates missed",
        [MISSED_CAPTURE] = "Captures missed",
        [MISSED_TACTIC] = "Tactics missed",
        [MISSED_STRONG_MOVE] = "Strong moves missed",
        [SPOILED_RESULT] = "Wins and draws given away",
    };
    return NAMES[kind];
}

bool opens_verdict(Text word) {
    return text_is(word, "Inaccuracy.") || text_is(word, "Mistake.") || text_is(word, "Blunder.") ||
           text_is(word, "Excellent.") || text_is(word, "Unmarked.");
}
