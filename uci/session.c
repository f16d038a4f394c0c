// The calling thread only reads, so it is always free to hear `stop` and `quit`. A second thread
// does the work, and a third answers `isready` meanwhile.
#include "uci/session.h"

#include "bench/cli/program.h"
#include "engine/base/lines.h"
#include "engine/notation/setup.h"
#include "engine/os/thread.h"
#include "uci/commands.h"
#include "uci/options.h"
#include "uci/output.h"

static void work(void *context) {
    State *state = context;
    Text line;
    for (bool too_long; inbox_take(state->inbox, &line, &too_long);)
        run_command(state, line, too_long);
    atomic_store(&state->is_done, true);
}

static void answer_pings(void *inbox) {
    inbox_answer_pings(inbox);
}

// Returns whether the input ended with `quit`.
static bool read_commands(Inbox *inbox, LineReader *reader) {
    for (Text line; line_reader_next(reader, &line);) {
        transcript_record(FROM_GUI, line);
        inbox_deliver(inbox, take_unknown_words(&line), false);
        if (!inbox_deliver(inbox, line, reader->too_long))
            return true;
    }
    return false;
}

static Status converse(State *state, LineReader *reader) {
    Thread worker, answerer;
    const bool has_worker = thread_start(&worker, work, state),
               has_both = has_worker && thread_start(&answerer, answer_pings, state->inbox);
    const bool quits = has_both && read_commands(state->inbox, reader);
    inbox_close(state->inbox);
    if (quits)
        exit_if_unheard_before(&state->is_done);
    if (has_worker)
        thread_join(&worker);
    if (!has_both)
        return failure("cannot start a thread");
    thread_join(&answerer);
    return success();
}

Status run_session(Tier tier) {
    State state = {.inbox = inbox_create(), .random = {fresh_seed()}, .position_status = success()};
    const Position start = start_position();
    game_start(&state.game, &start);
    LineReader reader;
    Status status = line_reader_start(&reader, stdin);
    if (status.ok)
        status = state.inbox ? options_start(&state) : failure("no memory");
    if (status.ok) {
        state.settings.cpu = tier == tier_best() ? 0 : (int)tier + 1;
        state.defaults = state.settings;
        searcher_set_tier(state.searcher, tier);
        say("Tura %s (%s), a UCI chess engine. Type help for the commands.", version_text(),
            tier_name(tier));
        status = converse(&state, &reader);
    }
    options_finish(&state);
    inbox_destroy(state.inbox);
    transcript_redirect("");
    line_reader_finish(&reader);
    return status;
}
