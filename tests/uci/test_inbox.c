// How long a command has waited, which for `go` is time off the clock.
#include "tests/support/support.h"

#include "uci/inbox.h"

enum { PAUSE = 20 };

// The delay of a `go` behind a command that takes PAUSE, and the time since that command ended.
static void wait_behind(const char *command, Milliseconds *delay, Milliseconds *since_end) {
    Inbox *inbox = inbox_create();
    assert_non_null(inbox);
    inbox_deliver(inbox, text_of(command), false);
    inbox_deliver(inbox, text_of("go wtime 1000"), false);
    Text line;
    bool too_long;
    assert_true(inbox_take(inbox, &line, &too_long));
    clock_sleep(PAUSE);
    const Microseconds ended = clock_now();
    assert_true(inbox_take(inbox, &line, &too_long));
    *delay = inbox_time_on_clock(inbox) / 1000;
    *since_end = (clock_now() - ended) / 1000;
    inbox_destroy(inbox);
}

static void clearing_the_tt_is_on_the_clock(void **state) {
    (void)state;
    Milliseconds delay, since_end;
    wait_behind("ucinewgame", &delay, &since_end);
    assert_true(delay >= PAUSE);
}

static void an_earlier_search_is_not_on_the_clock(void **state) {
    (void)state;
    Milliseconds delay, since_end;
    wait_behind("go depth 5", &delay, &since_end);
    assert_in_range(delay, 0, since_end);
}

static void pondering_is_not_on_the_clock(void **state) {
    (void)state;
    Inbox *inbox = inbox_create();
    assert_non_null(inbox);
    inbox_deliver(inbox, text_of("go ponder wtime 1000"), false);
    Text line;
    bool too_long;
    assert_true(inbox_take(inbox, &line, &too_long));
    clock_sleep(PAUSE);
    const Microseconds before_hit = clock_now();
    inbox_deliver(inbox, text_of("ponderhit"), false);
    const Microseconds on_clock = inbox_time_on_clock(inbox);
    assert_in_range(on_clock, 0, clock_now() - before_hit);
    inbox_destroy(inbox);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(clearing_the_tt_is_on_the_clock),
        cmocka_unit_test(an_earlier_search_is_not_on_the_clock),
        cmocka_unit_test(pondering_is_not_on_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
