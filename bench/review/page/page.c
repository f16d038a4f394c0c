#include "bench/review/page/page.h"

#include "bench/review/page/advice.h"
#include "bench/review/page/json.h"
#include "engine/movegen.h"

extern const unsigned char viewer_html[];

static const char *comma_before(int index) {
    return index > 0 ? "," : "";
}

static void write_pair(FILE *stream, int index, const char *first, const char *second) {
    fprintf(stream, "%s[", comma_before(index));
    json_write_text(stream, text_of(first));
    fputc(',', stream);
    json_write_text(stream, text_of(second));
    fputc(']', stream);
}

void page_start(FILE *stream, const char *subject) {
    fprintf(stream, "%s<template id=\"legend\">{", (const char *)viewer_html);
    json_write_field(stream, "subject", text_of(subject ? subject : ""));
    fprintf(stream, "\"everyMove\":%d,\"kinds\":[", EVERY_MOVE);
    for (int kind = 0; kind < ERROR_KIND_COUNT; kind++)
        write_pair(stream, kind, error_kind_name((ErrorKind)kind), advice_on((ErrorKind)kind));
    fputs("],\"groups\":[", stream);
    for (int group = 0; group < MOVE_GROUP_COUNT; group++)
        write_pair(stream, group, GROUP_NAMES[group].heading, GROUP_NAMES[group].title);
    fputs("]}</template>\n", stream);
}

static void write_tallies(FILE *stream, const char *name, const Tally *tallies, int count) {
    fprintf(stream, "\"%s\":[", name);
    for (int i = 0; i < count; i++) {
        const Tally *tally = &tallies[i];
        fprintf(stream, "%s[%lld", comma_before(i), (long long)tally->moves);
        if (tally->moves > 0)
            fprintf(stream, ",%.0f,%.0f,%lld,%lld,%lld", tally_accuracy(tally),
                    tally_average_loss(tally), (long long)tally->marks[INACCURACY],
                    (long long)tally->marks[MISTAKE], (long long)tally->marks[BLUNDER]);
        fputc(']', stream);
    }
    fputs("],", stream);
}

// As in the file: a glyph is a number, a comment is a list of one string, and "(" and ")" enclose a
// variation.
static void write_movetext(FILE *stream, const PgnGame *game) {
    PgnWalk walk;
    pgn_walk_start(&walk, &game->start);
    fputs("\"movetext\":[", stream);
    for (int i = 0; i < game->item_count; i++) {
        const PgnItem *item = &game->items[i];
        fputs(comma_before(i), stream);
        if (item->kind == PGN_MOVE) {
            json_write_move(stream, pgn_walk_position(&walk), item->move);
        } else if (item->kind == PGN_GLYPH) {
            fprintf(stream, "%d", item->glyph);
        } else if (item->kind == PGN_COMMENT) {
            fputc('[', stream);
            json_write_text(stream, item->comment);
            fputc(']', stream);
        } else {
            fputs(item->kind == PGN_OPEN ? "\"(\"" : "\")\"", stream);
        }
        pgn_walk_step(&walk, item);
    }
    fputs("],", stream);
}

static void write_line(FILE *stream, const char *name, Position position, Line line) {
    fprintf(stream, "\"%s\":[", name);
    for (int i = 0; i < line.length; i++) {
        fputs(comma_before(i), stream);
        json_write_move(stream, &position, line.moves[i]);
        position = position_after(&position, line.moves[i]);
    }
    fputs("],", stream);
}

// The legal moves that are good answers, or those that are not.
static void write_answers(FILE *stream, const Turn *turn, bool are_good) {
    MoveList legal;
    list_legal_moves(&turn->position, &legal);
    fprintf(stream, "\"%s\":[", are_good ? "good" : "bad");
    for (int i = 0, written = 0; i < legal.count; i++) {
        if (move_list_contains(&turn->good_moves, legal.moves[i]) != are_good)
            continue;
        fputs(comma_before(written++), stream);
        json_write_move(stream, &turn->position, legal.moves[i]);
    }
    fputs("],", stream);
}

static void write_error(FILE *stream, const Review *review, int ply) {
    const Turn *turn = &review->turns[ply];
    const Reason reason = reason_for(review, ply);
    fprintf(stream, "\"mark\":%d,\"kind\":%d,", turn_mark(turn), reason.kind);
    json_write_field(stream, "reason", text_of(reason.text));
    write_line(stream, "better", turn->position, better_line(turn));
    write_line(stream, "refutation", turn[1].position, refutation(turn));
    if (turn->good_moves.count > 0) {
        json_write_field(stream, "goal", text_of(reason.goal.text));
        write_answers(stream, turn, true);
        write_answers(stream, turn, false);
    }
}

static void write_verdict(FILE *stream, const Review *review, int ply, int clock) {
    const Turn *turn = &review->turns[ply];
    const bool is_error = shown_mark(review, turn) != UNMARKED;
    const Sentence note = is_error ? (Sentence){""} : note_on(review, ply);
    if (is_error)
        write_error(stream, review, ply);
    if (note.text[0])
        json_write_field(stream, "reason", text_of(note.text));
    if (turn->earns_credit)
        fputs("\"credit\":1,", stream);
    if (is_error || turn->earns_credit)
        fprintf(stream, "\"groups\":%u,", groups_of_move(&turn->position, clock));
    if (clock != NO_CLOCK)
        fprintf(stream, "\"clock\":%d,", clock);
}

static void write_score(FILE *stream, const Turn *turn) {
    const Score score = score_for_white(turn);
    fprintf(stream, "\"score\":\"%s\",\"chance\":%.1f", score_text(score).text,
            winning_chance(score));
}

// One for each position of the main line, with the verdict on the move that led to it.
static void write_findings(FILE *stream, const Review *review) {
    const PgnGame *game = review->game;
    fputs("\"findings\":[{", stream);
    write_score(stream, &review->turns[0]);
    for (int i = 0, ply = 0; i < game->item_count; i = pgn_skip_item(game, i)) {
        if (game->items[i].kind != PGN_MOVE)
            continue;
        fputs("},\n{", stream);
        write_verdict(stream, review, ply++, clock_of_move(game, i));
        write_score(stream, &review->turns[ply]);
    }
    fputs("}]", stream);
}

void page_add_game(FILE *stream, const Review *review, const Totals *totals) {
    static const char *const TAGS[] = {"White", "Black", "WhiteElo", "BlackElo",
                                       "Event", "Date",  "Round",    "TimeControl"};
    const PgnGame *game = review->game;
    const Tally tallies[] = {tally_of(review, WHITE), tally_of(review, BLACK)};
    fprintf(stream, "<script type=\"application/json\">{\"number\":%lld,",
            (long long)review->number);
    for (int i = 0; i < COUNT_OF(TAGS); i++)
        json_write_field(stream, TAGS[i], pgn_tag_value(game, TAGS[i]));
    fprintf(stream,
            "\"result\":\"%s\",\"isMarked\":[%d,%d],\"firstPly\":%d,\"board\":", game->result,
            review->is_marked[WHITE], review->is_marked[BLACK],
            2 * ((int)game->start.move_number - 1) + game->start.side);
    json_write_board(stream, &game->start);
    fputc(',', stream);
    write_tallies(stream, "tallies", tallies, COLOR_COUNT);
    // Any game may turn out to be the last.
    write_tallies(stream, "totals", totals->groups, MOVE_GROUP_COUNT);
    write_movetext(stream, game);
    write_findings(stream, review);
    fputs("}</script>\n", stream);
}
