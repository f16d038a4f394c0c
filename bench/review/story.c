#include "bench/review/story.h"

#include "bench/review/asset.h"
#include "bench/review/motif.h"
#include "engine/pgn/write.h"
#include "eval/material.h"

#include <stdlib.h>

enum {
    // Material explains a fall of the score by at most this many times its worth.
    MOST_LEVERAGE = 4,
    // The further along a line, the less it proves. These count from the winner's first move.
    LATEST_PLY_FOR_A_PAWN = 2,
    LATEST_PLY_FOR_A_PIECE = 4,
    LONGEST_QUOTE = 10,
    LONGEST_SHORT_QUOTE = 5,
    LONGEST_QUOTED_MATE = 3,
    // What a second move in a row must add to the score, to count as a threat. Less will do if it
    // wins material, which the board shows.
    LEAST_THREAT = 60,
    LEAST_MATERIAL_THREAT = 25,
    FEWEST_CHECKS = 3,
};

static Score bounded(Score score) {
    return clamp_int(score, -DECIDED, DECIDED);
}

void stories_of(const Turn *turn, Story *allowed, Story *missed) {
    const Color mover = turn->position.side;
    const Score before = turn->best.score, after = score_after(turn);
    *allowed = (Story){false,  sequence_of(&turn->position, turn->played, &turn[1].best.line),
                       1,      opponent(mover),
                       -after, .threat = &turn->reply_threat,
                       missed, "Allows"};
    *missed = (Story){true,    sequence_of(&turn->position, NO_MOVE, &turn->best.line),
                      0,       mover,
                      before,  .threat = &turn->best_threat,
                      allowed, "Misses"};
    allowed->fall = missed->fall = bounded(before) - bounded(after);
    allowed->gain = material_gain_of(&allowed->line, allowed->winner);
    missed->gain = material_gain_of(&missed->line, missed->winner);
}

static void say_moves(Reason *reason, const Sequence *line, int first, int end) {
    for (int ply = first; ply < end; ply++)
        say(reason, "%s%s", ply == first ? "" : " ",
            numbered_move(&line->positions[ply], line->moves[ply], ply == first).text);
}

static void quote(Reason *reason, const Sequence *line, int first, int end) {
    say(reason, " (");
    say_moves(reason, line, first, end);
    say(reason, ")");
}

// As "Allows 12. h3 Nh6 13. Bxh6, which ".
static void introduce(const Story *story, int end, Reason *reason) {
    say(reason, "%s ", story->verb);
    say_moves(reason, &story->line, story->first, end);
    say(reason, ", which ");
    reason->kind = story->is_missed ? MISSED_STRONG_MOVE : ALLOWED_STRONG_REPLY;
}

static void say_mate(Reason *reason, const Sequence *line, int first, Score score) {
    const int moves = moves_to_mate(score);
    say(reason, "mate in %d", moves);
    quote(reason, line, first,
          min_int(first + (moves <= LONGEST_QUOTED_MATE ? 2 * moves - 1 : 1), line->length));
}

bool tell_of_mate(const Story *story, Reason *reason) {
    if (!gives_mate(story->score))
        return false;
    say(reason, "%s ", story->verb);
    say_mate(reason, &story->line, story->first, story->score);
    reason->kind = story->is_missed ? MISSED_MATE : ALLOWED_MATE;
    if (story->is_missed)
        say(&reason->goal, "There is a mate in %d.", moves_to_mate(story->score));
    return true;
}

// How much more the winner has in this line than in the other.
static Score edge_of(const Story *story) {
    return story->gain.value + story->other->gain.value;
}

// Whether the winner gets much the same in the other line.
static bool is_same_capture(const Story *story, const Motif *motif) {
    const Sequence *other = &story->other->line;
    const Position *start = &story->line.positions[motif->ply];
    const Move blow = story->line.moves[motif->ply];
    for (int ply = 0; ply < min_int(other->length, LONGEST_SHORT_QUOTE + 1); ply++)
        if (other->moves[ply] == blow && captured_type(start, blow) == PAWN &&
            captured_type(&other->positions[ply], blow) == PAWN &&
            story->gain.value == piece_value(PAWN))
            return true;
    const MaterialGain there = material_gain_of(other, story->winner);
    if (there.value <= 0 || greatest_prize(&there) != greatest_prize(&story->gain))
        return false;
    return 3 * there.value > 2 * story->gain.value ||
           motif_of(other, 1 - story->other->first, &there).victim == motif->victim;
}

// A pawn that steps up to be taken is a sacrifice of the other side's choosing.
static bool is_offered(const Story *story, const Motif *motif) {
    for (int ply = story->first + 1; ply < story->gain.plies; ply += 2)
        if (move_to(story->line.moves[ply]) == motif->victim &&
            !is_capture(&story->line.positions[ply], story->line.moves[ply]))
            return greatest_prize(&story->gain) == PAWN;
    return false;
}

// Whether the line wins something that the other line does not.
static bool find_gain(const Story *story, Motif *motif) {
    const MaterialGain *gain = &story->gain;
    if (gain->value <= 0 || gain->promotes || edge_of(story) <= 0 ||
        gain->plies - story->first >
            (gain->value <= piece_value(PAWN) ? LONGEST_SHORT_QUOTE : LONGEST_QUOTE))
        return false;
    *motif = motif_of(&story->line, story->first, gain);
    if (is_same_capture(story, motif) || is_offered(story, motif))
        return false;
    if (!story->is_missed)
        return true;
    // A move that takes as much, or is the very blow played too soon, has missed something else.
    const Move played = story->other->line.moves[0];
    return played != story->line.moves[motif->ply] &&
           piece_value(captured_type(&story->line.positions[0], played)) <
               piece_value(greatest_prize(gain));
}

static void say_gain(const Story *story, const Motif *motif, Reason *reason) {
    static const ErrorKind KINDS[] = {
        [NO_MOTIF] = LOST_MATERIAL, [HANGING] = LOST_MATERIAL, [FORK] = ALLOWED_FORK,
        [PIN] = ALLOWED_PIN,        [SKEWER] = ALLOWED_PIN,    [DISCOVERY] = ALLOWED_DISCOVERY,
        [TRAP] = TRAPPED_PIECE};
    const MaterialGain *gain = &story->gain;
    const PieceType prize = greatest_prize(gain);
    // A piece that has just taken something was traded, however badly.
    const bool is_trade = !story->is_missed &&
                          is_capture(&story->line.positions[0], story->line.moves[0]) &&
                          motif->victim == move_to(story->line.moves[0]);
    if (motif->kind == HANGING && !is_trade && gain->value >= piece_value(prize)) {
        say(reason, story->is_missed ? "Misses taking the %s on %s" : "Leaves the %s on %s hanging",
            piece_name(prize), square_name(motif->victim).text);
        reason->kind = story->is_missed ? MISSED_CAPTURE : HUNG_PIECE;
    } else {
        say(reason, story->is_missed ? "Misses winning %s" : "Loses %s", gain_text(*gain).text);
        reason->kind = !story->is_missed        ? KINDS[motif->kind]
                       : motif->kind == HANGING ? MISSED_CAPTURE
                                                : MISSED_TACTIC;
    }
    if (motif->kind > HANGING)
        say(reason, story->is_missed ? " with %s" : " to %s", motif_name(motif->kind));
    quote(reason, &story->line, story->first, gain->plies);
    if (story->is_missed)
        say(&reason->goal, "You can win %s.", gain_text(*gain).text);
}

static bool explains_fall(const Story *story) {
    return MOST_LEVERAGE * min_int(edge_of(story), 2 * story->gain.value) >= story->fall;
}

static bool tell_of_promotion(const Story *story, Reason *reason) {
    const MaterialGain *gain = &story->gain;
    if (!gain->promotes || gain->value < piece_value(ROOK) ||
        material_gain_of(&story->other->line, story->winner).promotes)
        return false;
    for (int ply = story->first; ply < gain->plies; ply += 2) {
        if (move_kind(story->line.moves[ply]) != PROMOTE_QUEEN)
            continue;
        say(reason, story->is_missed ? "Misses queening a pawn" : "Lets a pawn queen");
        quote(reason, &story->line, story->first, ply + 1);
        reason->kind = story->is_missed ? MISSED_TACTIC : ALLOWED_PROMOTION;
        return true;
    }
    return false;
}

static bool is_early(const Story *story, const Motif *motif) {
    return motif->ply - story->first <=
           (greatest_prize(&story->gain) == PAWN ? LATEST_PLY_FOR_A_PAWN : LATEST_PLY_FOR_A_PIECE);
}

// If both lines win something for their side, the greater gain is the reason.
bool tell_of_tactic(const Story *story, Reason *reason) {
    Motif motif;
    if (!find_gain(story, &motif) || !is_early(story, &motif) || !explains_fall(story) ||
        2 * story->gain.value < story->other->gain.value)
        return tell_of_promotion(story, reason);
    say_gain(story, &motif, reason);
    return true;
}

// A gain far along a line that the scores do not bear out was given freely, for something else.
bool tell_of_combination(const Story *story, Reason *reason) {
    Motif motif;
    if (!find_gain(story, &motif) || story->gain.value <= piece_value(PAWN) ||
        !explains_fall(story) || 3 * story->fall < 2 * story->gain.value)
        return false;
    say_gain(story, &motif, reason);
    return true;
}

// The line that the winner would play if the other side passed. Empty if that gains too little.
static Sequence threatened(const Story *story, Score least) {
    const Threat *threat = story->threat;
    const Score score = threat->variation.score;
    if (threat->plies == 0 || is_decisive(story->score) || score < story->score + least)
        return (Sequence){0};
    const Position passed =
        position_after(&story->line.positions[story->first + threat->plies], NO_MOVE);
    return sequence_of(&passed, NO_MOVE, &threat->variation.line);
}

// Whether the threat starts with a capture that the move before the pause has no part in.
static bool stood_already(const Story *story, Move threat) {
    const int ply = story->first + story->threat->plies - 1;
    const Position *before = &story->line.positions[ply], *after = before + 1;
    const Square victim = move_to(threat);
    return is_capture(before, threat) &&
           !(attackers_of(after, victim, occupied_squares(after)) & after->by_color[story->winner] &
             ~attackers_of(before, victim, occupied_squares(before)));
}

// A small search finds poor defences, so only a piece may be won by a quiet move, and only at once.
// And to take back what was given is not to win it.
static bool is_sure_threat(const Story *story, const Sequence *line, const MaterialGain *gain) {
    for (int ply = greatest_prize(gain) > PAWN ? 2 : 0; ply < gain->plies; ply += 2)
        if (!is_capture(&line->positions[ply], line->moves[ply]) &&
            !in_check(&line->positions[ply + 1]))
            return false;
    const MaterialGain so_far =
        gain_after(&story->line, story->first + story->threat->plies, story->winner);
    return gain->plies <= LONGEST_SHORT_QUOTE && so_far.value + gain->value > 0;
}

// As "threatens to win a rook (23... Bb4+ 24. Ke3 Bxa5)". Empty if it is neither mate nor material.
static Reason threat_words(const Story *story) {
    const Sequence line = threatened(story, LEAST_MATERIAL_THREAT);
    const MaterialGain gain = material_gain_of(&line, story->winner);
    const Score score = story->threat->variation.score;
    const PieceType prize = greatest_prize(&gain);
    Reason words = {""};
    if (line.length > 0 && gives_mate(score)) {
        say(&words, "threatens ");
        say_mate(&words, &line, 0, score);
    } else if (line.length > 0 && move_kind(line.moves[0]) == PROMOTE_QUEEN) {
        say(&words, "threatens to queen a pawn");
        quote(&words, &line, 0, 1);
    } else if (gain.value <= 0 || prize == NO_PIECE_TYPE || gain.promotes ||
               (story->is_missed && stood_already(story, line.moves[0]))) {
        return words;
    } else if (prize > PAWN && captured_type(&line.positions[0], line.moves[0]) == prize &&
               !stood_already(story, line.moves[0])) {
        say(&words, "attacks the %s on %s", piece_name(prize),
            square_name(move_to(line.moves[0])).text);
    } else if (is_sure_threat(story, &line, &gain)) {
        say(&words, "threatens to win %s", gain_text(gain).text);
        quote(&words, &line, 0, gain.plies);
    }
    return words;
}

bool tell_of_threat(const Story *story, Reason *reason) {
    const Reason words = threat_words(story);
    if (!words.text[0])
        return false;
    introduce(story, story->first + story->threat->plies, reason);
    return say(reason, "%s", words.text);
}

bool tell_of_mate_threat(const Story *story, Reason *reason) {
    return gives_mate(story->threat->variation.score) && tell_of_threat(story, reason);
}

bool tell_of_small_gain(const Story *story, Reason *reason) {
    Motif motif;
    if (!find_gain(story, &motif) || !is_early(story, &motif))
        return false;
    say_gain(story, &motif, reason);
    const Reason words = threat_words(story);
    if (words.text[0] && story->first + story->threat->plies == story->gain.plies)
        say(reason, ", and then %s %s", color_name(story->winner), words.text);
    return true;
}

bool tell_of_double_attack(const Story *story, Reason *reason) {
    const Sequence *line = &story->line;
    if (story->first + 1 >= line->length ||
        move_to(line->moves[story->first]) == move_to(line->moves[story->first + 1]))
        return false;
    const Position *after = &line->positions[story->first + 1];
    Bitboard targets = targets_of(after, line->moves[story->first]);
    if (!has_several(targets))
        return false;
    introduce(story, story->first + 1, reason);
    for (const char *joint = "attacks"; targets; joint = " and") {
        const Square square = pop_square(&targets);
        say(reason, "%s the %s on %s", joint, piece_name(type_of(piece_on(after, square))),
            square_name(square).text);
    }
    return true;
}

bool tell_of_checks(const Story *story, Reason *reason) {
    int end = story->first + 1;
    while (end <= story->line.length && in_check(&story->line.positions[end]))
        end += 2;
    if (end - story->first > 2 * FEWEST_CHECKS) {
        introduce(story, story->first + 2 * FEWEST_CHECKS - 1, reason);
        return say(reason, "chases the king with checks");
    }
    const Position *checked = &story->line.positions[story->first + 1];
    const Bitboard rooks = checked->by_color[opponent(story->winner)];
    if (end == story->first + 1 || story->line.length < story->first + 2 ||
        !(checked->castling_rooks & rooks) || (checked[1].castling_rooks & rooks))
        return false;
    introduce(story, story->first + 2, reason);
    return say(reason, "keeps the king from castling");
}

bool tell_of_asset(const Story *story, Reason *reason) {
    const Asset asset = asset_of(&story->line, &story->other->line, story->winner);
    if (asset.plies == 0)
        return false;
    introduce(story, max_int(asset.plies, story->first + 1), reason);
    return say(reason, "%s", asset.words);
}

bool tell_of_plan(const Story *story, Reason *reason) {
    const Sequence line = threatened(story, LEAST_THREAT);
    if (line.length == 0 || stood_already(story, line.moves[0]))
        return false;
    introduce(story, story->first + story->threat->plies, reason);
    say(reason, "prepares ");
    say_moves(reason, &line, 0, 1);
    return true;
}

bool tell_of_outcome(const Story *story, Reason *reason) {
    enum { SLIGHT = 40, CLEAR = 100, WINNING = 250 };
    const Score lead = abs(story->score);
    if (story->line.length <= story->first)
        return false;
    introduce(story, story->first + 1, reason);
    reason->kind = UNEXPLAINED;
    if (lead < SLIGHT)
        return say(reason, "leaves the game level");
    return say(reason, "leaves %s %s",
               color_name(story->score > 0 ? story->winner : opponent(story->winner)),
               lead < CLEAR     ? "slightly better"
               : lead < WINNING ? "better"
                                : "winning");
}
