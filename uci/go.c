#include "uci/go.h"

#include "engine/notation/book.h"
#include "engine/notation/move_text.h"
#include "search/mate/exact.h"
#include "search/skill/skill.h"
#include "search/time_manager.h"
#include "uci/info.h"
#include "uci/output.h"
#include "uci/prompt.h"

enum { BOOK_MOVE_NODES = 2000 };

typedef struct {
    Limits limits;
    Limit clocks[COLOR_COUNT], increments[COLOR_COUNT];
    bool infinite, ponder;
} Request;

static Limit *limit_named(Request *request, Text name) {
    Limits *limits = &request->limits;
    const struct {
        const char *name;
        Limit *limit;
    } known[] = {
        {"wtime", &request->clocks[WHITE]},
        {"btime", &request->clocks[BLACK]},
        {"winc", &request->increments[WHITE]},
        {"binc", &request->increments[BLACK]},
        {"movestogo", &limits->moves_to_go},
        {"movetime", &limits->move_time},
        {"depth", &limits->depth},
        {"nodes", &limits->nodes},
        {"mate", &limits->mate},
    };
    for (int i = 0; i < COUNT_OF(known); i++)
        if (text_is(name, known[i].name))
            return known[i].limit;
    return NULL;
}

static bool is_keyword(Request *request, Text word) {
    return limit_named(request, word) || text_is_among(word, "infinite|ponder|searchmoves");
}

// A fraction is dropped: a script that computes its clocks should not get an endless search.
static void read_limit(Request *request, Text name, Text *rest) {
    Text after = *rest;
    const Text word = text_take_word(&after);
    Text digits = word;
    int64_t value;
    if (text_to_integer(text_take_before(&digits, '.'), &value))
        *limit_named(request, name) = limit_of(value);
    else
        say("info string go %.*s takes a number, not '%.*s'", QUOTED(name), QUOTED(word));
    if (!is_keyword(request, word))
        *rest = after;
}

static void read_root_move(const Position *position, Text word, MoveList *moves) {
    Move move;
    const Status status = move_parse(position, word, &move);
    if (!status.ok)
        say("info string searchmoves: %s", status.cause);
    else if (!move_list_contains(moves, move))
        moves->moves[moves->count++] = move;
}

static void read_request(const Position *position, Text rest, Request *request) {
    bool in_moves = false;
    for (Text word = text_take_word(&rest); word.length > 0; word = text_take_word(&rest)) {
        if (is_keyword(request, word)) {
            in_moves = text_is(word, "searchmoves");
            request->infinite |= text_is(word, "infinite");
            request->ponder |= text_is(word, "ponder");
            if (limit_named(request, word))
                read_limit(request, word, &rest);
        } else if (in_moves) {
            read_root_move(position, word, &request->limits.root_moves);
        } else {
            say("info string unknown go parameter '%.*s'", QUOTED(word));
        }
    }
}

static bool has_limit(const Limits *limits) {
    return limits->clock.given || limits->move_time.given || limits->depth.given ||
           limits->nodes.given || limits->mate.given;
}

// If only the opponent's clock was sent, and nothing else would end the search, it stands in for
// ours.
static void choose_clock(Request *request, Color us) {
    const Color owner =
        request->clocks[us].given || has_limit(&request->limits) ? us : opponent(us);
    request->limits.clock = request->clocks[owner];
    request->limits.increment = request->increments[owner];
}

// The GUI's clock ran while `go` waited for the commands before it, such as clearing a large TT.
static void charge_delay(Limit *clock, Milliseconds delay) {
    if (clock->given && clock->value > 0)
        clock->value -= delay;
}

static bool is_analysis(const State *state, const Request *request) {
    const Limits *limits = &request->limits;
    return state->settings.analyses || request->infinite || !has_limit(limits) ||
           limits->lines > 1 || limits->mate.given || limits->root_moves.count > 0;
}

// A book move gets a moment's search, so that the GUI has a score to show and a reply to ponder on.
static void consult_book(State *state, Request *request) {
    const Settings *settings = &state->settings;
    if (!settings->own_book || !settings->book_file.text[0] || !state->position_status.ok ||
        is_analysis(state, request))
        return;
    Move move = NO_MOVE;
    const BookChoice choice = settings->best_book_move ? BOOK_BEST : BOOK_WEIGHTED_RANDOM;
    if (say_any_error(book_choose(settings->book_file.text, &state->game.position, choice,
                                  &state->random, &move)) ||
        move == NO_MOVE)
        return;
    say("info string book move %s", move_to_uci(move, notation_variant(state)).text);
    request->limits.root_moves = (MoveList){1, {move}};
    request->limits.soft_nodes = limit_of(BOOK_MOVE_NODES);
}

// Whoever analyses wants the truth, whatever level they last played against.
static void weaken(State *state, Request *request) {
    const Settings *settings = &state->settings;
    Limits *limits = &request->limits;
    if (settings->analyses || request->infinite || limits->mate.given)
        return;
    if (settings->limits_strength || settings->skill_level < FULL_SKILL_LEVEL)
        limit_strength(
            limits, settings->limits_strength ? settings->elo : elo_of_level(settings->skill_level),
            &state->game.position, random_next(&state->random));
}

static void say_budget(TimeBudget budget, Lag lag) {
    if (budget.hard == NO_DEADLINE)
        say("info string no time limit");
    else
        say("info string planning %lld ms, at most %lld ms, with a lag of %lld ms",
            (long long)(min_int64(budget.soft, budget.hard) / 1000),
            (long long)(budget.hard / 1000), (long long)(lag.usual / 1000));
}

static void search_and_answer(State *state, const Request *request) {
    const Position *position = &state->game.position;
    LagMeter *meter = &state->lag_meters[position->side];
    lag_meter_read_clock(meter, position, request->limits.clock);
    Limits limits = request->limits;
    limits.lag = lag_meter_estimate(meter);
    const Microseconds delay = inbox_time_on_clock(state->inbox);
    charge_delay(&limits.clock, delay / 1000);
    const TimeBudget budget =
        time_budget(searcher_params(state->searcher), &limits, (Situation){position->move_number});
    if (state->debug)
        say_budget(budget, limits.lag);

    const Task task = {.is_search = true,
                       .ponders = request->ponder,
                       .is_endless = request->infinite || !has_limit(&limits)};
    const Control *control = inbox_begin(state->inbox, task);
    const Observer observer = info_observer(state);
    SearchResult result = {0};
    if (!say_any_error(state->position_status))
        result = searcher_run(state->searcher, &state->game, &limits, control, &observer);
    if (result.has_no_mate)
        say("info string there is no mate in %lld",
            (long long)min_int64(limits.mate.value, MAX_MATE_MOVES));
    inbox_hold(state->inbox, request->infinite);
    // Time past the deadline, as when the search had to wait for a core or a disk, counts as lag.
    const Microseconds thought =
        delay + min_int64(inbox_time_on_clock(state->inbox) - delay, budget.hard);
    if (!request->infinite && !atomic_load(&control->pondering))
        lag_meter_note_move(meter, position, &request->limits, thought);
    say_best_move(state, &result.best);
}

void go_command(State *state, Text arguments) {
    Text after_first = arguments;
    if (text_is(text_take_word(&after_first), "perft")) {
        perft_command(state, after_first);
        return;
    }
    Request request = {.limits = {.overhead = state->settings.overhead,
                                  .may_ponder = state->settings.ponder,
                                  .lines = state->settings.lines}};
    read_request(&state->game.position, arguments, &request);
    choose_clock(&request, state->game.position.side);
    consult_book(state, &request);
    weaken(state, &request);
    search_and_answer(state, &request);
}
