#include "bench/check/exam.h"

#include "bench/cli/output.h"
#include "engine/movegen.h"
#include "engine/notation/setup.h"
#include "engine/pgn/pgn.h"

// Each hang costs seconds. An engine that has many has enough to mend for now.
static const double SECONDS_FOR_A_FAULTY_ENGINE = 45;

// After the first of these, each of a slow engine's many small searches gets only the second.
static const double SECONDS_AT_LEISURE = 20, HURRIED_SECONDS = 0.2;

static Variant variant_in(const Exam *exam) {
    return exam->option && text_is(text_of(exam->option), "UCI_Chess960") ? CHESS960
                                                                          : ORDINARY_CHESS;
}

void exam_report(Exam *exam, Finding finding, const char *format, ...) {
    // Crashes in different probes are likely to have different causes.
    const bool is_new = finding == CRASHES ? !exam->probe.has_crashed : !exam->is_found[finding];
    exam->probe.has_failed |= is_fault(finding);
    exam->probe.has_crashed |= finding == CRASHES;
    exam->is_found[finding] = true;
    if (!is_new)
        return;
    ++*(is_fault(finding) ? &exam->faults : &exam->remarks);
    char detail[MAX_PRINTED_BYTES], opening[80] = "";
    va_list arguments;
    va_start(arguments, format);
    format_printable(detail, format, arguments);
    va_end(arguments);
    print_line("%s: %s.", is_fault(finding) ? "FAULT" : "Remark", finding_text(finding).title);
    print_line("    %s", detail);
    print_line("    Why it matters: %s", finding_text(finding).reason);
    const Dialogue *dialogue = &exam->client.dialogue;
    if (!text_starts_with((Text){dialogue->sent, dialogue->length}, "uci\n"))
        string_append(opening, sizeof opening, "uci\n");
    if (exam->option && opening[0])
        string_append(opening, sizeof opening, "setoption name %s value true", exam->option);
    dialogue_print(dialogue, opening);
}

void exam_judge_keyword(Exam *exam, Reply reply) {
    static const char *const KEYWORDS[] = {
        [UCI_OK] = "uciok", [READY_OK] = "readyok", [BEST_MOVE] = "bestmove"};
    const char *keyword = KEYWORDS[reply.kind];
    const Text first = text_take_word(&(Text){reply.line.start, reply.line.length});
    if (keyword &&
        (first.length != strlen(keyword) || memcmp(first.start, keyword, first.length) != 0))
        exam_report(exam, MISSPELLS_KEYWORD, "It wrote '%.*s'.", QUOTED(reply.line));
}

Hearing exam_hear(Exam *exam, Microseconds deadline, Reply *reply) {
    const bool was_running = exam->client.process;
    const Hearing hearing = uci_hear(&exam->client, deadline, reply);
    if (hearing == WENT_AWAY && was_running)
        exam_report(exam, CRASHES, "It %s.", exam->client.ending.text);
    if (hearing == ANSWERED)
        exam_judge_keyword(exam, *reply);
    return hearing;
}

bool exam_launch(Exam *exam) {
    uci_kill(&exam->client);
    exam->status = uci_launch(&exam->client, &exam->command);
    uci_send(&exam->client, "uci");
    return exam->status.ok;
}

bool exam_synchronise(Exam *exam) {
    // Without `readyok`, a moment's wait must do to hear of a crash.
    const bool answers = !exam->is_found[NO_READYOK];
    const Microseconds deadline = seconds_from_now(answers ? exam->timeout : 0.01);
    if (answers)
        uci_send(&exam->client, "isready");
    Hearing hearing;
    for (Reply reply;
         (hearing = exam_hear(exam, deadline, &reply)) == ANSWERED && reply.kind != READY_OK;)
        if (reply.kind == BEST_MOVE)
            exam_report(exam, SECOND_BEST_MOVE,
                        "Each go gets exactly one, and stop alone gets none.");
    exam->is_greeted |= hearing == ANSWERED;
    if (hearing != STAYED_SILENT || !answers)
        return hearing != WENT_AWAY;
    exam_report(exam, exam->is_greeted ? STOPS_ANSWERING : NO_READYOK,
                "No readyok came within %g s (--timeout).", exam->timeout);
    uci_kill(&exam->client);
    return false;
}

static bool restart(Exam *exam) {
    if (!exam_launch(exam))
        return false;
    if (uci_await(&exam->client, UCI_OK, seconds_from_now(exam->timeout)) != ANSWERED)
        exam->status = failure("the engine did not answer uci when it was started again");
    else if (exam->option)
        uci_send(&exam->client, "setoption name %s value true", exam->option);
    return exam->status.ok;
}

bool exam_begin(Exam *exam) {
    exam->is_out_of_time =
        exam->faults > 0 && seconds_since(exam->started) > SECONDS_FOR_A_FAULTY_ENGINE;
    if (exam->is_out_of_time || !exam->status.ok || (!exam->client.process && !restart(exam)))
        return false;
    exam->probe.has_begun = true;
    dialogue_clear(&exam->client);
    uci_send(&exam->client, "ucinewgame");
    return exam_synchronise(exam);
}

void exam_set_position(Exam *exam, const char *fen, const char *moves) {
    ParsedFen parsed = {start_position()};
    if (fen)
        exam->status = fen_parse(text_of(fen), variant_in(exam), &parsed);
    game_start(&exam->game, &parsed.position);
    if (exam->status.ok)
        exam->status = game_play_text(&exam->game, text_of(moves));
    uci_send(&exam->client, "position %s%s%s%s", fen ? "fen " : "startpos", fen ? fen : "",
             moves[0] ? " moves " : "", moves);
}

void exam_go(Exam *exam, const char *limits) {
    exam->client.dialogue.heard_count = 0;
    uci_send(&exam->client, "go%s%s", limits[0] ? " " : "", limits);
    exam->answer = (Answer){clock_now(), .score = NO_SCORE};
}

static void keep(char *place, size_t size, Text text) {
    if (!place[0])
        snprintf(place, size, "%.*s", (int)text.length, text.start);
}

static void take_info(Exam *exam, Reply reply) {
    Answer *answer = &exam->answer;
    const Info info = info_of(reply.rest);
    answer->depth = max_int(answer->depth, info.depth);
    answer->nodes = max_int64(answer->nodes, info.nodes);
    answer->has_score |= info.score != NO_SCORE || info.has_bad_number;
    if (info.has_bad_number)
        keep(answer->unreadable, sizeof answer->unreadable, reply.line);
    Line line;
    const Text culprit = line_from_uci(&exam->game.position, info.pv, variant_in(exam), &line);
    if (culprit.length > 0) {
        keep(answer->illegal, sizeof answer->illegal, reply.line);
        keep(answer->culprit, sizeof answer->culprit, culprit);
    }
    if (info.rank <= 1 && line.length > 0)
        answer->line = line;
    if (info.rank <= 1 && info.score != NO_SCORE && !info.is_bound)
        answer->score = info.score;
}

Hearing exam_listen(Exam *exam, double seconds) {
    Answer *answer = &exam->answer;
    const Microseconds deadline = seconds_from_now(seconds);
    for (Reply reply = {0}; !answer->is_over && reply.kind != READY_OK;) {
        const Hearing hearing = exam_hear(exam, deadline, &reply);
        answer->elapsed = clock_now() - answer->started;
        if (hearing != ANSWERED)
            return hearing;
        if (reply.kind == INFO_LINE)
            take_info(exam, reply);
        answer->is_ready |= reply.kind == READY_OK;
        answer->is_over = reply.kind == BEST_MOVE;
        if (answer->is_over) {
            keep(answer->best, sizeof answer->best, text_take_word(&reply.rest));
            text_take_until(&reply.rest, "ponder");
            keep(answer->ponder, sizeof answer->ponder, text_take_word(&reply.rest));
        }
    }
    return ANSWERED;
}

bool exam_stop(Exam *exam) {
    if (!exam->answer.is_over && !exam->is_found[IGNORES_STOP]) {
        uci_send(&exam->client, "stop");
        exam->answer.is_cut_short = true;
        // The first wait may end at a `readyok` that was held back.
        if (exam_listen(exam, AMPLE_SECONDS) == ANSWERED)
            exam_listen(exam, AMPLE_SECONDS);
    }
    if (!exam->answer.is_over)
        uci_kill(&exam->client);
    return exam->answer.is_over;
}

// The ways to say so that python-chess takes.
static bool is_no_move(const char *word) {
    return !word[0] || !strcmp(word, "0000") || !strcmp(word, "(none)") || !strcmp(word, "NULL");
}

// A legal move that is written as no client reads it.
static bool report_spelling(Exam *exam, const Position *position, const char *word) {
    char promoted[20];
    snprintf(promoted, sizeof promoted, "%sq", word);
    Move move = NO_MOVE;
    if (!move_parse(position, text_of(word), &move).ok &&
        !move_parse(position, text_of(promoted), &move).ok)
        return false;
    exam_report(exam, MISSPELLS_MOVE, "It wrote %s for %s.", word,
                move_to_uci(move, variant_in(exam)).text);
    return true;
}

static void judge_lines(Exam *exam) {
    const Answer *answer = &exam->answer;
    const Position after = position_after(&exam->game.position, answer->move);
    if (!is_no_move(answer->ponder) &&
        move_from_uci(&after, text_of(answer->ponder), variant_in(exam)) == NO_MOVE &&
        !report_spelling(exam, &after, answer->ponder))
        exam_report(exam, ILLEGAL_PONDER_MOVE, "%s cannot follow %s.", answer->ponder,
                    answer->best);
    if (answer->illegal[0])
        exam_report(exam, ILLEGAL_LINE, "'%s' is no legal move in: %s", answer->culprit,
                    answer->illegal);
    else if (answer->line.length > 0 && answer->line.moves[0] != answer->move)
        exam_report(exam, LINE_OF_ANOTHER_MOVE, "The pv begins with %s, and the move is %s.",
                    move_to_uci(answer->line.moves[0], variant_in(exam)).text, answer->best);
    if (answer->unreadable[0])
        exam_report(exam, UNREADABLE_INFO, "It is: %s", answer->unreadable);
}

bool exam_judge(Exam *exam, Finding suspect) {
    Answer *answer = &exam->answer;
    const Position *position = &exam->game.position;
    const FenText fen = fen_write(position, variant_in(exam));
    answer->move = move_from_uci(position, text_of(answer->best), variant_in(exam));
    bool is_legal = answer->move != NO_MOVE;
    if (count_legal_moves(position) == 0 && !(is_legal = is_no_move(answer->best)))
        exam_report(exam, INVENTS_MOVE, "It named %s. %s.", answer->best,
                    game_outcome_text(&exam->game));
    else if (answer->move != NO_MOVE)
        judge_lines(exam);
    else if (!is_legal && !report_spelling(exam, position, answer->best))
        exam_report(exam, suspect, "'%s' is no legal move in %s", answer->best, fen.text);
    const Microseconds asked = clock_now();
    const bool works = exam_synchronise(exam);
    exam->lag = works ? clock_now() - asked : 0;
    return works && is_legal;
}

bool exam_search(Exam *exam, Depth depth, Finding suspect) {
    char limits[80];
    snprintf(limits, sizeof limits, "depth %d", depth);
    exam_go(exam, !exam->is_found[IGNORES_DEPTH]       ? limits
                  : !exam->is_found[IGNORES_MOVE_TIME] ? "movetime 100"
                                                       : "wtime 2000 btime 2000 winc 0 binc 0");
    // A slow search is no fault.
    const double patience = exam->is_found[IGNORES_STOP]                        ? exam->timeout
                            : seconds_since(exam->started) > SECONDS_AT_LEISURE ? HURRIED_SECONDS
                                                                                : AMPLE_SECONDS;
    if (exam_listen(exam, patience) == WENT_AWAY)
        return false;
    if (exam_stop(exam))
        return exam_judge(exam, suspect);
    if (!exam->probe.has_crashed)
        exam_report(exam, NO_BEST_MOVE, "None came within %.0f s.",
                    seconds_since(exam->answer.started));
    return false;
}
