#include "bench/match/terms.h"

#include "bench/cli/analyst.h"
#include "bench/games/match_flags.h"
#include "engine/os/cpu.h"

Terms terms_preset(void) {
    // Short enough to type again.
    return (Terms){
        .most_plies = MAX_UCI_PLIES, .threads = 1, .seed = (int64_t)(fresh_seed() >> 34)};
}

Status terms_resolve(Terms *terms) {
    if (!note_given_limits(&terms->limits) && !terms->time_control)
        terms->time_control = USUAL_TIME_CONTROL;
    if (terms->timeout == 0)
        terms->timeout = usual_timeout(terms->limits.nodes.value);
    if (terms->time_control && terms->limits.move_time.given)
        return failure("--tc cannot be combined with --movetime");
    if (terms->shuffles && !terms->book)
        return failure("--shuffle needs --book");
    return terms->time_control ? read_time_control(terms->time_control, &terms->pace) : success();
}

Status terms_admit(Terms *terms, Entrant *entrant) {
    const OptionValue *threads = option_values_find(&entrant->options, text_of("Threads"));
    int64_t count = 1;
    if (threads && text_to_integer(threads->value, &count))
        terms->threads = max_int64(terms->threads, count);
    const Text chess960 = text_of("UCI_Chess960");
    // The engine would write castling in a way that the referee does not read.
    if (option_values_find(&entrant->options, chess960))
        return failure("UCI_Chess960 is not for --option; tura match sets it with --chess960");
    const Status status = terms->is_chess960
                              ? option_values_set(&entrant->options, chess960, text_of("true"))
                              : success();
    return status.ok ? entrant_examine(entrant) : status;
}

int terms_concurrency(const Terms *terms) {
    const int64_t wanted = terms->concurrency ? terms->concurrency : cpu_count() / terms->threads;
    return (int)clamp_int64(wanted, 1, min_int64(terms->games, MOST_CONCURRENCY));
}

static void add_limit(TermsText *text, Limit limit, const char *unit) {
    if (limit.given)
        string_append(text->text, sizeof text->text, "%s%lld %s a move", text->text[0] ? ", " : "",
                      (long long)limit.value, unit);
}

TermsText terms_text(const Terms *terms) {
    TermsText text = {""};
    string_append(text.text, sizeof text.text, "%.40s",
                  terms->time_control ? terms->time_control : "");
    add_limit(&text, terms->limits.move_time, "ms");
    add_limit(&text, terms->limits.nodes, "nodes");
    add_limit(&text, terms->limits.depth, "plies");
    return text;
}
