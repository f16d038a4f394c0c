// Commands in random order and at random moments. Each `go` must get exactly one sound best move,
// and each `isready` one `readyok`.
//
// A seed fixes the commands and the pauses, but not how the threads meet. TURA_STRESS_SEED is the
// first seed, and TURA_STRESS_SECONDS keeps further sessions coming for that long.
#include "tests/support/client.h"
#include "tests/support/random_positions.h"
#include "tests/support/variation.h"

#include "engine/os/clock.h"

#include <stdlib.h>
#include <string.h>

enum { MIN_SESSIONS = 4, STEPS = 400, LONGEST_GAME = 60 };

// What the engine has been told to search.
typedef struct {
    Game game;
    bool is_legal;
} Subject;

typedef struct {
    Random random;
    Variant variant;
    Subject subject;
    Subject searches[STEPS];
    int asked, answered; // of the searches
    int pings;           // that await their `readyok`
    bool needs_stop, needs_ponderhit;
} Session;

typedef struct {
    char text[1024];
} Command;

static bool one_in(Session *session, int count) {
    return random_below(&session->random, count) == 0;
}

#define ANY_OF(session, array) (array)[random_below(&(session)->random, COUNT_OF(array))]

static void append(Command *command, const char *words) {
    string_append(command->text, sizeof command->text, " %s", words);
}

static void send_position(Session *session) {
    static const char *const FENS[] = {
        INITIAL_FEN,
        BUSY_FEN,
        "7k/8/6K1/8/8/8/8/R7 w - - 96 80", // mate and the fifty-move rule are near
        "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",  // stalemate
        "R6k/8/6K1/8/8/8/8/8 b - - 0 1",   // mate
        "7k/8/8/8/8/8/8/KN6 w - - 0 1",    // dead, so the search soon runs out of depth
    };
    Random *random = &session->random;
    const Position start = session->variant == ORDINARY_CHESS ? position_of(ANY_OF(session, FENS))
                           : one_in(session, 2)               ? random_start(random, CHESS960)
                                                              : random_position(random);
    static RandomGame game;
    random_game(random, &start, one_in(session, 2) ? 0 : random_below(random, LONGEST_GAME), &game);
    Command moves = {"moves"};
    game_start(&session->subject.game, &start);
    for (int ply = 0; ply < game.length; ply++) {
        append(&moves, move_to_uci(game.moves[ply], session->variant).text);
        game_play(&session->subject.game, game.moves[ply]);
    }
    session->subject.is_legal = !one_in(session, 8);
    if (!session->subject.is_legal)
        append(&moves, "a1a1");
    client_send("position fen %s %s", fen_write(&start, session->variant).text, moves.text);
}

static void send_go(Session *session) {
    static const char *const LIMITS[] = {
        "depth 0",
        "depth 1",
        "depth 5",
        "nodes 0",
        "nodes 700",
        "nodes 5000",
        "movetime 0",
        "movetime 15",
        "mate 1",
        "mate 3 nodes 999",
        "wtime 200",
        "btime 200",
        "wtime 1 btime 1",
        "wtime -20 btime 0",
        "wtime 90 btime 90 winc 5 binc 5",
        "wtime 40 btime 40 movestogo 1",
    };
    Command command = {"go"};
    const int limits = one_in(session, 8) ? 0 : 1 + one_in(session, 3);
    for (int i = 0; i < limits; i++)
        append(&command, ANY_OF(session, LIMITS));
    const bool ponders = one_in(session, 4), infinite = one_in(session, 8);
    append(&command, ponders ? "ponder" : "");
    append(&command, infinite ? "infinite" : "");
    if (one_in(session, 8)) {
        append(&command, "searchmoves");
        for (int i = 0; i < 2; i++) {
            const Move move = random_move(&session->random, &session->subject.game.position);
            append(&command, move_to_uci(move, CHESS960).text);
        }
    }
    session->searches[session->asked++] = session->subject;
    session->needs_stop |= infinite || limits == 0;
    session->needs_ponderhit |= ponders;
    client_send("%s", command.text);
}

static void send_stop(Session *session) {
    session->needs_stop = session->needs_ponderhit = false;
    client_send("stop");
}

static void send_ponderhit(Session *session) {
    session->needs_ponderhit = false;
    client_send("ponderhit");
}

static void send_ping(Session *session) {
    session->pings++;
    client_send("isready");
}

static void send_option(Session *session) {
    static const struct {
        const char *name, *values[3];
    } OPTIONS[] = {
        {"Threads", {"1", "2", "4"}},
        {"Hash", {"1", "2", "5"}},
        {"MultiPV", {"1", "1", "3"}},
        {"Move Overhead", {"0", "10", "5000"}},
        {"Evaluation", {"Learned", "Learned", "Material"}},
        {"CPU", {"auto", "auto", "baseline"}},
        {"Ponder", {"true", "false", "perhaps"}},
        {"Clear Hash", {"", "", ""}},
    };
    const int option = random_below(&session->random, COUNT_OF(OPTIONS));
    client_send("setoption name %s value %s", OPTIONS[option].name,
                ANY_OF(session, OPTIONS[option].values));
}

static void send_variant(Session *session) {
    session->variant = one_in(session, 2) ? CHESS960 : ORDINARY_CHESS;
    client_send("setoption name UCI_Chess960 value %s",
                session->variant == CHESS960 ? "true" : "false");
}

// None of these may change the position or give a best move.
static void send_aside(Session *session) {
    static const char *const ASIDES[] = {
        "ucinewgame",
        "ucinewgame",
        "uci",
        "d",
        "eval",
        "debug on",
        "debug off",
        "go perft 3",
        "go perft x",
        "",
        "\r\t ",
        "nonsense",
        "\xFF\xFE%s",
        "setoption",
        "setoption name Threads value 0",
        "setoption name Hash value -1",
        ("setoption name EvalFile value " BINARY_FOLDER "/no-such-file"),
    };
    client_send("%s", ANY_OF(session, ASIDES));
}

static const char *read_until(Session *session, const char *prefix) {
    const char *output = client_read_until(prefix);
    session->pings -= count_lines(output, "readyok");
    assert_true(session->pings >= 0);
    return output;
}

static void check_answers(Session *session) {
    while (session->answered < session->asked) {
        const Subject *subject = &session->searches[session->answered++];
        const char *output = read_until(session, "bestmove");
        if (subject->is_legal)
            check_search_output(&subject->game, output);
        else
            assert_holds(output, "bestmove 0000\n");
    }
    while (session->pings > 0)
        assert_lacks(read_until(session, "readyok"), "bestmove");
}

// Sends no more than the searches need, so that the others must end by their own limits.
static void await_answers(Session *session) {
    if (session->needs_stop)
        send_stop(session);
    if (session->needs_ponderhit)
        send_ponderhit(session);
    check_answers(session);
}

// Mostly no pause, or less than a sleep can give: a search starts and ends within microseconds.
static void pause_briefly(Session *session) {
    if (one_in(session, 5)) {
        clock_sleep(1 + random_below(&session->random, 3));
    } else if (one_in(session, 3)) {
        const Microseconds end = clock_now() + random_below(&session->random, 200);
        while (clock_now() < end)
            continue;
    }
}

static void hold_session(uint64_t seed) {
    static void (*const ACTIONS[])(Session *) = {
        send_go,     send_go,      send_go,        send_go,    send_position, send_position,
        send_stop,   send_stop,    send_ponderhit, send_ping,  send_ping,     send_option,
        send_option, send_variant, send_aside,     send_aside, await_answers, await_answers,
    };
    static Session session;
    session = (Session){.random = {seed}, .subject = {game_after(INITIAL_FEN, ""), true}};
    client_start();
    client_send("setoption name Hash value 1");
    for (int step = 0; step < STEPS; step++) {
        ANY_OF(&session, ACTIONS)(&session);
        pause_briefly(&session);
    }
    await_answers(&session);
    const char *rest = client_finish();
    assert_lacks(rest, "bestmove");
    assert_lacks(rest, "readyok");
}

static int64_t number_from_environment(const char *name, int64_t otherwise) {
    const char *text = getenv(name);
    int64_t number = otherwise;
    if (text && !text_to_integer(text_of(text), &number))
        fail_msg("%s is '%s', not a whole number", name, text);
    return number;
}

static void every_go_and_isready_is_answered_once(void **state) {
    (void)state;
    const uint64_t first_seed = (uint64_t)number_from_environment("TURA_STRESS_SEED", 1);
    const double seconds = (double)number_from_environment("TURA_STRESS_SECONDS", 0);
    const Microseconds started = clock_now();
    for (uint64_t i = 0; i < MIN_SESSIONS || seconds_since(started) < seconds; i++) {
        print_message("Seed %llu\n", (unsigned long long)(first_seed + i));
        hold_session(first_seed + i);
    }
}

int main(void) {
    engine_init();
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_go_and_isready_is_answered_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
