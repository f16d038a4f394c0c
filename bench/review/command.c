#include "bench/review/command.h"

#include "bench/cli/progress.h"
#include "bench/review/annotate.h"
#include "bench/review/ledger.h"
#include "bench/review/outlet.h"
#include "bench/review/page/page.h"
#include "bench/review/puzzles.h"
#include "bench/review/request.h"
#include "bench/review/summary.h"
#include "engine/os/interrupt.h"
#include "engine/os/process.h"
#include "engine/pgn/read.h"
#include "engine/pgn/write.h"

#include <stdlib.h>
#include <string.h>

enum { SECONDS_BETWEEN_LOGGED_BARS = 10 };

typedef struct {
    ReviewRequest request;
    const char *name; // of the input
    FILE *input;
    int64_t input_bytes; // 0 if unknown
    PgnReader reader;
    Outlet html, puzzles;
    Panel *panel;
    Review review;
    Totals totals;
    int64_t games, unreadable, last_faulty;
    char first_players[200]; // shows how the file spells names, if none matches
    int64_t bytes_done;
    ProgressBar bar;
    Microseconds bar_logged;
} Session;

// The size of a pipe is unknown, so there the bar is about one game.
static void show_progress(void *context, double share_of_game) {
    Session *session = context;
    const double done = (double)session->bytes_done +
                        share_of_game * (double)(session->reader.offset - session->bytes_done);
    const double share =
        session->input_bytes > 0 ? done / (double)session->input_bytes : share_of_game;
    progress_show(&session->bar, share);
    if (seconds_since(session->bar_logged) < (double)SECONDS_BETWEEN_LOGGED_BARS)
        return;
    session->bar_logged = clock_now();
    if (!is_terminal(stderr))
        fprintf(stderr, "%s\n", progress_text(share, seconds_since(session->bar.started)).text);
}

static Status open_input(Session *session) {
    const char *path = session->request.input;
    const bool is_piped = strcmp(path, "-") == 0;
    session->name = is_piped ? "standard input" : path;
    session->input = stdin;
    // A terminal or a socket may serve both ways, and has no position.
    if (paths_are_same_file(is_piped ? "/dev/stdin" : path, "/dev/stdout") && ftell(stdout) >= 0 &&
        !is_terminal(stdout))
        return failure("the output would go into the input, %.400s", session->name);
    if (is_piped)
        return success();
    if (path_is_folder(path))
        return failure("%.400s is a folder, not a PGN file", path);
    const Status status = file_open(path, "rb", &session->input);
    if (status.ok && fseek(session->input, 0, SEEK_END) == 0) {
        session->input_bytes = ftell(session->input);
        rewind(session->input);
    }
    return status;
}

static Status reserve_outlets(Session *session) {
    const ReviewRequest *request = &session->request;
    session->html = (Outlet){"--html", request->html, &PAGE_KIND};
    session->puzzles = (Outlet){"--puzzles", request->puzzles, &PUZZLES_KIND};
    const char *taken[] = {session->input == stdin ? "/dev/stdin" : request->input, "/dev/stdout",
                           NULL, NULL};
    const Status status = outlet_reserve(&session->html, taken);
    taken[2] = request->html;
    return status.ok ? outlet_reserve(&session->puzzles, taken) : status;
}

static void remark_on_table(void *context, const char *message) {
    (void)context;
    remark("%s", message);
}

static Status open_panel(Session *session) {
    const char *folders = session->request.syzygy;
    PanelSettings *settings = &session->request.panel;
    settings->on_progress = show_progress;
    settings->context = session;
    settings->endgame = (EndgameSettings){.max_pieces = SQUARE_COUNT, .fifty_move_rule = true};
    Status status = folders ? tablebases_open(folders, (FaultListener){remark_on_table},
                                              &settings->endgame.tablebases)
                            : success();
    if (status.ok && folders && tablebases_max_pieces(settings->endgame.tablebases) == 0)
        status = failure("there are no tablebases in %.400s", folders);
    return status.ok ? panel_open(settings, &session->panel) : status;
}

// The player or the side that the review is about, or NULL.
static const char *subject_of(const ReviewRequest *request) {
    return request->player || request->side == COLOR_COUNT ? request->player
                                                           : color_name(request->side);
}

static Status open_outlets(Session *session) {
    Status status = outlet_open(&session->html);
    if (session->html.stream)
        page_start(session->html.stream, subject_of(&session->request));
    return status.ok ? outlet_open(&session->puzzles) : status;
}

static void report_fault(Session *session, const char *consequence, Status fault) {
    session->unreadable += session->last_faulty != session->games;
    session->last_faulty = session->games;
    remark("%s, line %lld: game %lld %s: %s", session->name, (long long)session->reader.line,
           (long long)session->games, consequence, fault.cause);
}

static Status publish(Session *session) {
    const Review *review = &session->review;
    Status status = session->totals.games == 0 ? open_outlets(session) : success();
    totals_add(&session->totals, review);
    const Status written = write_annotated(stdout, review);
    if (!written.ok) {
        report_fault(session, "is not annotated", written);
        pgn_write_source(stdout, &session->reader.entry);
    }
    if (session->html.stream)
        page_add_game(session->html.stream, review, &session->totals);
    if (session->puzzles.stream)
        write_puzzles(session->puzzles.stream, review);
    if (status.ok)
        status = outlet_flush(&session->html);
    return status.ok ? outlet_flush(&session->puzzles) : status;
}

static Status review_game(Session *session, PgnEntry *entry) {
    char *comments = NULL;
    session->review.number = session->games;
    Status status = remove_earlier_review(&entry->game, &comments);
    if (status.ok)
        status = review_start(&session->review, &entry->game);
    if (status.ok) {
        panel_review(session->panel, &session->review);
        progress_wipe(&session->bar);
        interrupts_hold();
        status = publish(session);
        fflush(stdout);
        interrupts_release();
        print_summary(&session->review, session->games);
    }
    free(comments);
    return status;
}

static Status take_entry(Session *session, PgnEntry *entry) {
    session->games += entry->kind == PGN_GAME || entry->kind == PGN_UNREADABLE;
    const bool has_game = entry->kind == PGN_GAME || entry->is_salvaged;
    if (has_game && !session->first_players[0])
        string_append(session->first_players, sizeof session->first_players,
                      "; the first is between '%.*s' and '%.*s'",
                      QUOTED(pgn_tag_value(&entry->game, "White")),
                      QUOTED(pgn_tag_value(&entry->game, "Black")));
    bool *is_marked = session->review.is_marked;
    for (Color side = WHITE; side < COLOR_COUNT; side++)
        is_marked[side] = has_game && is_asked_about(&session->request, &entry->game, side);
    const bool is_reviewed = is_marked[WHITE] || is_marked[BLACK];
    if (entry->kind == PGN_UNREADABLE)
        report_fault(session, is_reviewed ? "is reviewed only in part" : "is not reviewed",
                     entry->fault);
    if (is_reviewed)
        return review_game(session, entry);
    interrupts_hold();
    pgn_write_entry(stdout, entry);
    fflush(stdout);
    interrupts_release();
    return success();
}

static Status conclude(const Session *session) {
    const ReviewRequest *request = &session->request;
    if (!session->reader.status.ok)
        return failure("%.200s: %.200s", session->name, session->reader.status.cause);
    if (session->games == 0)
        return failure("%.400s holds no game", session->name);
    if (request->player && session->totals.games == 0)
        return failure("no %sgame in %.200s was played by '%.80s'%s%s%s",
                       session->unreadable > 0 ? "readable " : "", session->name, request->player,
                       request->side == COLOR_COUNT ? "" : " as ",
                       request->side == COLOR_COUNT ? "" : color_name(request->side),
                       session->first_players);
    if (session->totals.games > 0 && subject_of(request))
        print_totals(&session->totals, subject_of(request));
    return session->unreadable == 0
               ? success()
               : failure(
                     "%lld of %lld games have a fault; what could not be reviewed is kept as text",
                     (long long)session->unreadable, (long long)session->games);
}

static Status review_all(Session *session) {
    Status status = success();
    progress_reset(&session->bar);
    session->bar_logged = clock_now();
    pgn_reader_start(&session->reader, session->input);
    while (status.ok && output_status().ok && pgn_reader_next(&session->reader)) {
        status = take_entry(session, &session->reader.entry);
        session->bytes_done = session->reader.offset;
    }
    // Lost output is reported when any command ends.
    return status.ok && output_status().ok ? conclude(session) : status;
}

static void close_session(Session *session) {
    pgn_reader_finish(&session->reader);
    review_destroy(&session->review);
    panel_close(session->panel);
    tablebases_close(session->request.panel.endgame.tablebases);
    outlet_close(&session->html);
    outlet_close(&session->puzzles);
    if (session->input && session->input != stdin)
        fclose(session->input);
}

ExitStatus run_review(Arguments arguments) {
    Session session = {0};
    Status status = read_review_request(arguments, &session.request);
    if (status.ok && session.request.wants_help) {
        fputs(REVIEW_USAGE, stdout);
        return EXIT_FINE;
    }
    Status (*const steps[])(Session *) = {open_input, reserve_outlets, open_panel, review_all};
    for (int i = 0; i < COUNT_OF(steps) && status.ok; i++)
        status = steps[i](&session);
    close_session(&session);
    return exit_status(status);
}
