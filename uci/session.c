// The calling thread only reads, so it is always free to hear `stop`. A second thread does the
// work.
#include "uci/session.h"

#include "engine/base/lines.h"
#include "engine/os/thread.h"
#include "engine/setup.h"
#include "uci/commands.h"
#include "uci/options.h"
#include "uci/output.h"

static void work(void *context) {
    State *state = context;
    Text line;
    for (bool too_long; inbox_take(state->inbox, &line, &too_long);)
        run_command(state, line, too_long);
}

static Status converse(State *state, LineReader *reader) {
    Thread *worker = thread_start(work, state);
    if (!worker)
        return failure("cannot start a thread");
    Text line;
    for (bool wants_more = true; wants_more && line_reader_next(reader, &line);) {
        transcript_record(FROM_GUI, line);
        wants_more = inbox_deliver(state->inbox, line, reader->too_long);
    }
    inbox_close(state->inbox);
    thread_join(worker);
    return success();
}

Status run_session(Tier tier) {
    State state = {.inbox = inbox_create(), .random = {fresh_seed()}, .position_status = success()};
    const Position start = start_position();
    game_start(&state.game, &start);
    LineReader reader;
    Status status = line_reader_start(&reader, stdin);
    if (status.ok)
        status = transcript_start();
    if (status.ok)
        status = state.inbox ? options_start(&state) : failure("no memory");
    if (status.ok) {
        state.settings.cpu = tier == tier_best() ? 0 : (int)tier + 1;
        state.defaults = state.settings;
        searcher_set_tier(state.searcher, tier);
        say("Tura " TURA_VERSION " (%s), a UCI chess engine. Type help for the commands.",
            tier_name(tier));
        status = converse(&state, &reader);
    }
    options_finish(&state);
    inbox_destroy(state.inbox);
    transcript_finish();
    line_reader_finish(&reader);
    return status;
}
