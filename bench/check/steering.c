#include "bench/check/probes.h"

// A search is under way after the first, and one that ends by itself is likely over after the
// second.
static const double MOMENT = 0.1, WHILE = 0.4;

enum { RACES = 5 };

#define PONDERING "ponder wtime 300 btime 300 winc 0 binc 0"

// Returns whether the search is still going on after that time. If not, it is judged.
static bool lasts(Exam *exam, const char *limits, double seconds, Finding if_not) {
    exam_go(exam, limits);
    if (exam_listen(exam, seconds) == STAYED_SILENT)
        return true;
    if (exam->answer.is_over) {
        exam_report(exam, if_not, "It gave its move after %lld ms.",
                    (long long)(exam->answer.elapsed / 1000));
        exam_judge(exam, ILLEGAL_BEST_MOVE);
    }
    return false;
}

static bool obeys(Exam *exam, const char *command, Finding if_not) {
    uci_send(&exam->client, "%s", command);
    if (exam_listen(exam, AMPLE_SECONDS) == STAYED_SILENT) {
        exam_report(exam, if_not, "No move came within %g s of %s.", AMPLE_SECONDS, command);
        uci_kill(&exam->client);
    }
    return exam->answer.is_over &&
           exam_judge(exam, if_not == LOSES_EARLY_STOP ? NO_MOVE_IN_A_HURRY : ILLEGAL_BEST_MOVE);
}

static bool begin_opening(Exam *exam) {
    if (exam->is_found[IGNORES_STOP] || !exam_begin(exam))
        return false;
    set_opening(exam, WHITE);
    return true;
}

// The command races the start of the search, and a race is not lost every time.
static bool obeys_at_once(Exam *exam, const char *limits, const char *command, Finding if_not) {
    for (int i = 0; i < RACES; i++) {
        if (!begin_opening(exam))
            return false;
        exam_go(exam, limits);
        if (!obeys(exam, command, if_not))
            return false;
    }
    return true;
}

void probe_stop(Exam *exam) {
    if (!begin_opening(exam) || !lasts(exam, "infinite", MOMENT, ENDS_INFINITE) ||
        !obeys(exam, "stop", IGNORES_STOP) ||
        !obeys_at_once(exam, "infinite", "stop", LOSES_EARLY_STOP))
        return;
    // With no limit at all it may end when it likes.
    exam_go(exam, "");
    if (exam_listen(exam, MOMENT) != WENT_AWAY)
        obeys(exam, "stop", NO_BEST_MOVE);
}

void probe_ready_in_search(Exam *exam) {
    if (exam->is_found[NO_READYOK] || !begin_opening(exam) ||
        !lasts(exam, "infinite", WHILE, ENDS_INFINITE))
        return;
    uci_send(&exam->client, "isready");
    if (exam_listen(exam, AMPLE_SECONDS) == STAYED_SILENT)
        exam_report(exam, DEAF_WHILE_SEARCHING, "No readyok came within %g s.", AMPLE_SECONDS);
    else if (exam_listen(exam, MOMENT) == ANSWERED && exam->answer.is_over)
        exam_report(exam, STOPS_AT_ISREADY, "It gave its move, though no stop was sent.");
    // A readyok may still be on its way, and would be taken for a later one.
    if (exam->answer.is_ready)
        obeys(exam, "stop", IGNORES_STOP);
    else
        uci_kill(&exam->client);
}

void probe_infinite(Exam *exam) {
    if (!begin_opening(exam))
        return;
    exam_go(exam, "wtime 200 btime 200 winc 0 binc 0 depth 2");
    exam_listen(exam, 1);
    if (obeys(exam, "stop", NO_BEST_MOVE) && lasts(exam, "infinite", WHILE, ENDS_INFINITE))
        obeys(exam, "stop", IGNORES_STOP);
    if (exam->is_found[ENDS_INFINITE] || exam->is_found[MISREADS_FEN] || !exam_begin(exam))
        return;
    exam_set_position(exam, BACK_RANK_FEN, "");
    if (lasts(exam, "infinite", WHILE, ENDS_INFINITE_AT_MATE))
        obeys(exam, "stop", IGNORES_STOP);
}

void probe_ponder(Exam *exam) {
    if (!begin_opening(exam) || !lasts(exam, PONDERING, WHILE, ENDS_PONDER) ||
        !obeys(exam, "ponderhit", IGNORES_PONDER_HIT))
        return;
    if (begin_opening(exam) && lasts(exam, PONDERING, MOMENT, ENDS_PONDER))
        obeys(exam, "stop", IGNORES_STOP);
    obeys_at_once(exam, PONDERING, "ponderhit", LOSES_EARLY_PONDER_HIT);
    // An engine that is about to be mated foresees just that.
    if (exam->is_found[ENDS_PONDER] || exam->is_found[INVENTS_MOVE] ||
        exam->is_found[NO_BEST_MOVE] || exam->is_found[MISREADS_MOVES] ||
        exam->is_found[IGNORES_STOP] || !exam_begin(exam))
        return;
    exam_set_position(exam, NULL, "f2f3 e7e5 g2g4 d8h4");
    if (lasts(exam, PONDERING, WHILE, ENDS_PONDER))
        obeys(exam, "stop", NO_BEST_MOVE);
}
