#include "bench/review/material_gain.h"

#include "engine/movegen.h"
#include "engine/pgn/pgn.h"
#include "search/see.h"

Sequence sequence_of(const Position *start, Move first, const Line *line) {
    Sequence sequence = {.length = first != NO_MOVE, .moves = {first}, .positions = {*start}};
    for (int i = 0; i < line->length && sequence.length < COUNT_OF(sequence.moves); i++)
        sequence.moves[sequence.length++] = line->moves[i];
    for (int i = 0; i < sequence.length; i++)
        sequence.positions[i + 1] = position_after(&sequence.positions[i], sequence.moves[i]);
    return sequence;
}

static bool has_winning_capture(const Position *position) {
    MoveList legal;
    list_legal_moves(position, &legal);
    for (int i = 0; i < legal.count; i++)
        if (is_noisy(position, legal.moves[i]) && see_at_least(position, legal.moves[i], 1))
            return true;
    return false;
}

// The line says what comes next. Where it ends, the board must. What the winner has after a check
// that was answered without a capture is safe too, whatever more it goes on to take.
static bool is_at_rest(const Sequence *sequence, int ply, Color winner) {
    const Position *position = &sequence->positions[ply];
    if (in_check(position))
        return false;
    if (position->side == winner && ply > 1 && !is_noisy(position - 1, sequence->moves[ply - 1]) &&
        in_check(position - 1))
        return true;
    return ply == sequence->length ? !has_winning_capture(position)
                                   : !is_noisy(position, sequence->moves[ply]) &&
                                         !in_check(&sequence->positions[ply + 1]);
}

static bool is_taken_at_once(const Sequence *sequence, int ply) {
    return ply + 1 < sequence->length &&
           is_capture(&sequence->positions[ply + 1], sequence->moves[ply + 1]) &&
           move_to(sequence->moves[ply + 1]) == move_to(sequence->moves[ply]);
}

int plies_to_first_pause(const Sequence *sequence) {
    enum { LATEST_PAUSE = 7 };
    for (int plies = 1; plies <= min_int(sequence->length, LATEST_PAUSE); plies += 2)
        if (!is_taken_at_once(sequence, plies - 1) && !in_check(&sequence->positions[plies]))
            return plies;
    return 0;
}

// An even trade on one square must not rename a piece that was lost elsewhere.
static bool starts_trade_of_minors(const Sequence *sequence, int ply) {
    for (int i = ply; i <= ply + 1; i++) {
        const PieceType victim = captured_type(&sequence->positions[i], sequence->moves[i]);
        if (victim != KNIGHT && victim != BISHOP)
            return false;
    }
    return move_to(sequence->moves[ply]) == move_to(sequence->moves[ply + 1]);
}

// From the end, so that of three minor pieces taken on one square, the first is the one that is
// lost.
static void count_gains(MaterialGain *gain, const Sequence *sequence, Color winner) {
    for (int ply = gain->plies - 1; ply >= 0; ply--) {
        const Position *position = &sequence->positions[ply];
        const Move move = sequence->moves[ply];
        if (ply > 0 && starts_trade_of_minors(sequence, ply - 1))
            ply--;
        else if (is_capture(position, move))
            gain->gained[captured_type(position, move)] += position->side == winner ? 1 : -1;
    }
}

MaterialGain gain_after(const Sequence *sequence, int plies, Color winner) {
    MaterialGain gain = {.plies = plies};
    for (int ply = 0; ply < plies; ply++) {
        const Position *position = &sequence->positions[ply];
        const Move move = sequence->moves[ply];
        const int sign = position->side == winner ? 1 : -1;
        gain.value += sign * piece_value(captured_type(position, move));
        if (!is_promotion(move))
            continue;
        gain.value += sign * (piece_value(promoted_type(move)) - piece_value(PAWN));
        gain.gained[promoted_type(move)] += sign;
        gain.gained[PAWN] -= sign;
        gain.promotes |= !is_taken_at_once(sequence, ply);
    }
    count_gains(&gain, sequence, winner);
    while (gain.gained[KNIGHT] * gain.gained[BISHOP] < 0) {
        const int sign = gain.gained[KNIGHT] > 0 ? 1 : -1;
        gain.gained[KNIGHT] -= sign;
        gain.gained[BISHOP] += sign;
    }
    return gain;
}

// The same gain in the fewest plies, but not in the middle of an exchange.
static MaterialGain shortest(const Sequence *sequence, const MaterialGain *gain, Color winner) {
    for (int plies = 1; plies < gain->plies; plies++) {
        const MaterialGain sooner = gain_after(sequence, plies, winner);
        if (memcmp(sooner.gained, gain->gained, sizeof sooner.gained) == 0 &&
            !is_taken_at_once(sequence, plies - 1))
            return sooner;
    }
    return *gain;
}

MaterialGain material_gain_of(const Sequence *sequence, Color winner) {
    enum { PLIES_TO_GIVE_BACK = 5, SURE_PLIES = 8 };
    MaterialGain kept = {0}, sure = {0};
    for (int ply = 1; ply <= min_int(sequence->length, LONGEST_COMBINATION); ply++) {
        if (!is_at_rest(sequence, ply, winner))
            continue;
        const MaterialGain now = gain_after(sequence, ply, winner);
        // A pawn on the way to a piece is not the point.
        const bool is_much_more =
            kept.value <= piece_value(PAWN) && now.value >= kept.value + 2 * piece_value(PAWN);
        // A side that is far ahead gives a little back at will, which is no part of the price.
        const bool is_much_less =
            3 * now.value <= 2 * kept.value && ply <= kept.plies + PLIES_TO_GIVE_BACK;
        if (kept.value > 0 && !is_much_less && !is_much_more)
            continue;
        // The end of a line is the least sure part of it, and a loss there counts for nothing.
        if (now.value <= 0 && (ply <= SURE_PLIES || !kept.plies))
            sure = now;
        kept = now.value > 0 ? now : sure;
    }
    return shortest(sequence, &kept, winner);
}

PieceType greatest_prize(const MaterialGain *gain) {
    for (PieceType type = QUEEN; type >= PAWN; type--)
        if (gain->gained[type] > 0)
            return type;
    return NO_PIECE_TYPE;
}

// `sign` says whose losses are meant. `joint` goes before the first.
static void list_pieces(GainText *words, const MaterialGain *gain, int sign, const char *joint) {
    static const char *const NUMBERS[] = {"", "a", "two", "three", "four", "five", "six", "seven"};
    for (PieceType type = QUEEN; type >= PAWN; type--) {
        const int count = sign * gain->gained[type];
        if (count <= 0)
            continue;
        string_append(words->text, sizeof words->text, "%s%s %s%s", joint,
                      type == QUEEN && count == 1 ? "the" : NUMBERS[count], piece_name(type),
                      count > 1 ? "s" : "");
        joint = " and ";
    }
}

GainText gain_text(MaterialGain gain) {
    GainText words = {""};
    if (gain.gained[ROOK] == 1 && gain.gained[KNIGHT] + gain.gained[BISHOP] == -1 &&
        gain.gained[QUEEN] == 0) {
        words = (GainText){"the exchange"};
        gain.gained[ROOK] = gain.gained[KNIGHT] = gain.gained[BISHOP] = 0;
    }
    list_pieces(&words, &gain, 1, words.text[0] ? " and " : "");
    list_pieces(&words, &gain, -1, " for ");
    return words;
}
