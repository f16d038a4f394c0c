#include "uci/options.h"

#include "engine/notation/book.h"
#include "engine/os/thread_pool.h"
#include "search/skill/skill.h"
#include "uci/output.h"
#include "uci/tuning.h"

#include <string.h>

typedef enum { CHECK, SPIN, COMBO, BUTTON, STRING } OptionType;

enum { MAX_CHOICES = 4 };

typedef struct {
    const char *name;
    OptionType type;
    unsigned field; // in Settings: an int, or a Path for a string
    // Brings the state in line with the wanted settings, or fails and leaves it as it was. NULL if
    // the setting is simply read when it is needed.
    Status (*apply)(State *state, const Settings *wanted);
    int initial, lowest, highest;
    const char *choices[MAX_CHOICES];
} Option;

static Status apply_hash(State *state, const Settings *wanted) {
    return searcher_resize_tt(state->searcher, (size_t)wanted->hash_megabytes);
}

static Status forget_searches(State *state, const Settings *wanted) {
    (void)wanted;
    searcher_forget(state->searcher);
    return success();
}

static Status apply_threads(State *state, const Settings *wanted) {
    return searcher_set_threads(state->searcher, wanted->threads);
}

static Status apply_evaluation(State *state, const Settings *wanted) {
    searcher_set_network(state->searcher,
                         wanted->evaluation == EVALUATION_LEARNED ? &state->network : NULL);
    return success();
}

static Status apply_eval_file(State *state, const Settings *wanted) {
    Network network = {0};
    const char *path = wanted->eval_file.text;
    Status status = path[0] ? network_load(path, &network) : network_load_built_in(&network);
    if (status.ok)
        status = network_borrow_policy(&network);
    if (!status.ok) {
        network_destroy(&network);
        return status;
    }
    network_destroy(&state->network);
    state->network = network;
    return apply_evaluation(state, wanted);
}

static Status apply_cpu(State *state, const Settings *wanted) {
    Tier tier;
    const Status status = tier_parse(text_of(tier_name(chosen_tier(wanted))), &tier);
    if (status.ok)
        searcher_set_tier(state->searcher, tier);
    return status;
}

static Status apply_book_file(State *state, const Settings *wanted) {
    (void)state;
    return wanted->book_file.text[0] ? book_check(wanted->book_file.text) : success();
}

static Status apply_probing(State *state, const Settings *wanted) {
    searcher_set_endgame(state->searcher,
                         (EndgameSettings){state->tablebases, wanted->probe_limit,
                                           wanted->fifty_move_rule, wanted->probe_depth});
    return success();
}

static void say_tablebase_fault(void *context, const char *message) {
    State *state = context;
    atomic_store(&state->lacks_tablebases, true);
    say("info string ERROR %s", message);
}

static Status apply_syzygy_path(State *state, const Settings *wanted) {
    Tablebases *opened = NULL;
    atomic_store(&state->lacks_tablebases, false);
    if (wanted->syzygy_path.text[0]) {
        const Status status = tablebases_open(wanted->syzygy_path.text,
                                              (FaultListener){say_tablebase_fault, state}, &opened);
        if (!status.ok)
            return status;
        say("info string found %d WDL and %d DTZ tablebase files, of up to %d pieces",
            tablebases_file_count(opened, WDL_FILE), tablebases_file_count(opened, DTZ_FILE),
            tablebases_max_pieces(opened));
    }
    tablebases_close(state->tablebases);
    state->tablebases = opened;
    return apply_probing(state, wanted);
}

static Status apply_log_file(State *state, const Settings *wanted) {
    (void)state;
    return transcript_redirect(wanted->log_file.text);
}

#define FIELD(name) offsetof(Settings, name)

static const Option OPTIONS[] = {
    {"Hash", SPIN, FIELD(hash_megabytes), apply_hash, 16, 1, 1 << 20},
    {"Clear Hash", BUTTON, 0, forget_searches},
    {"Threads", SPIN, FIELD(threads), apply_threads, 1, 1, MAX_THREADS},
    {"Ponder", CHECK, FIELD(ponder)},
    {"MultiPV", SPIN, FIELD(lines), NULL, 1, 1, 500},
    {"Move Overhead", SPIN, FIELD(overhead), NULL, 10, 0, 5000},
    {"UCI_Chess960", CHECK, FIELD(chess960)},
    {"Evaluation", COMBO, FIELD(evaluation), apply_evaluation, .choices = {"Learned", "Material"}},
    {"EvalFile", STRING, FIELD(eval_file), apply_eval_file},
    {"UCI_AnalyseMode", CHECK, FIELD(analyses)},
    {"UCI_ShowWDL", CHECK, FIELD(shows_wdl)},
    {"UCI_LimitStrength", CHECK, FIELD(limits_strength), forget_searches},
    {"UCI_Elo", SPIN, FIELD(elo), forget_searches, 1500, WEAKEST_ELO, STRONGEST_ELO},
    {"Skill Level", SPIN, FIELD(skill_level), forget_searches, FULL_SKILL_LEVEL, 0,
     FULL_SKILL_LEVEL},
    {"OwnBook", CHECK, FIELD(own_book)},
    {"BookFile", STRING, FIELD(book_file), apply_book_file},
    {"Best Book Move", CHECK, FIELD(best_book_move)},
    {"SyzygyPath", STRING, FIELD(syzygy_path), apply_syzygy_path},
    {"SyzygyProbeLimit", SPIN, FIELD(probe_limit), apply_probing, 7, 0, 7},
    {"SyzygyProbeDepth", SPIN, FIELD(probe_depth), apply_probing, 1, 1, 100},
    {"Syzygy50MoveRule", CHECK, FIELD(fifty_move_rule), apply_probing, true},
    {"Debug Log File", STRING, FIELD(log_file), apply_log_file},
    {"CPU", COMBO, FIELD(cpu), apply_cpu, .choices = {"auto", "baseline", "avx2", "avx512"}},
};

static void *field_of(Settings *settings, const Option *option) {
    return (char *)settings + option->field;
}

static bool holds_number(const Option *option) {
    return option->type != BUTTON && option->type != STRING;
}

Status options_start(State *state) {
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if (holds_number(option))
            *(int *)field_of(&state->settings, option) = option->initial;
    const Status status = searcher_create((size_t)state->settings.hash_megabytes, &state->searcher);
    return status.ok ? apply_eval_file(state, &state->settings) : status;
}

void options_finish(State *state) {
    searcher_destroy(state->searcher);
    network_destroy(&state->network);
    tablebases_close(state->tablebases);
}

typedef struct {
    char text[128];
} ChoiceList;

static ChoiceList list_choices(const Option *option, const char *separator) {
    ChoiceList list = {""};
    for (int i = 0; i < MAX_CHOICES && option->choices[i]; i++)
        string_append(list.text, sizeof list.text, "%s%s", i > 0 ? separator : "",
                      option->choices[i]);
    return list;
}

void options_list(const Settings *defaults) {
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        const int initial =
            holds_number(option) ? *(const int *)((const char *)defaults + option->field) : 0;
        if (option->type == CHECK)
            say("option name %s type check default %s", option->name, initial ? "true" : "false");
        else if (option->type == SPIN)
            say("option name %s type spin default %d min %d max %d", option->name, initial,
                option->lowest, option->highest);
        else if (option->type == COMBO)
            say("option name %s type combo default %s var %s", option->name,
                option->choices[initial], list_choices(option, " var ").text);
        else
            say("option name %s type %s", option->name,
                option->type == BUTTON ? "button" : "string default <empty>");
    }
    tuning_list_options();
}

static bool same_words(Text a, Text b) {
    for (;;) {
        const Text word = text_take_word(&a), other = text_take_word(&b);
        if (!text_equals(word, other) || word.length == 0)
            return word.length == 0 && other.length == 0;
    }
}

static const Option *find_option(Text name) {
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if (same_words(name, text_of(option->name)))
            return option;
    return NULL;
}

static Status read_path(Text value, Path *path) {
    if (text_is(value, "<empty>"))
        value.length = 0;
    if (value.length >= 2 && value.start[0] == '"' && value.start[value.length - 1] == '"')
        value = (Text){value.start + 1, value.length - 2};
    if (value.length >= sizeof path->text)
        return failure("a path of at most %d bytes, and this one is too long with %zu",
                       MAX_PATH_BYTES - 1, value.length);
    *path = (Path){""};
    memcpy(path->text, value.start, value.length);
    return success();
}

// A failure's cause is what the option takes.
static Status read_number(const Option *option, Text value, int *number) {
    if (option->type == CHECK) {
        *number = text_is(value, "true");
        return *number || text_is(value, "false") ? success() : failure("true or false");
    }
    if (option->type == COMBO) {
        for (*number = 0; *number < MAX_CHOICES && option->choices[*number]; (*number)++)
            if (text_is(value, option->choices[*number]))
                return success();
        return failure("one of %s", list_choices(option, ", ").text);
    }
    int64_t integer;
    if (!text_to_integer(value, &integer) || integer < option->lowest || integer > option->highest)
        return failure("a number from %d to %d", option->lowest, option->highest);
    *number = (int)integer;
    return success();
}

// Match runners send every option again before every game, and that is free. But a folder that was
// missing may have come since, and a disk that was full may have room.
static bool is_in_force(State *state, const Option *option, const void *wanted) {
    if ((option->apply == apply_syzygy_path && atomic_load(&state->lacks_tablebases)) ||
        option->apply == apply_log_file)
        return false;
    return memcmp(wanted, field_of(&state->settings, option),
                  option->type == STRING ? sizeof(Path) : sizeof(int)) == 0;
}

void options_set(State *state, Text arguments) {
    const bool has_name = text_is(text_take_word(&arguments), "name");
    const Text name = text_take_until(&arguments, "value"), value = text_trim(arguments);
    const Option *option = has_name ? find_option(name) : NULL;
    if (!option) {
        if (!has_name)
            say("info string expected: setoption name NAME value VALUE");
        else if (!tuning_set(state, name, value))
            say("info string unknown option '%.*s'", QUOTED(name));
        return;
    }
    Settings wanted = state->settings;
    if (option->type != BUTTON) {
        void *field = field_of(&wanted, option);
        const Status status =
            option->type == STRING ? read_path(value, field) : read_number(option, value, field);
        if (!status.ok) {
            say("info string %s takes %s%s '%.*s'", option->name, status.cause,
                option->type == STRING ? ":" : ", not", QUOTED(value));
            return;
        }
        if (is_in_force(state, option, field))
            return;
    }
    if (!option->apply || !say_any_error(option->apply(state, &wanted)))
        state->settings = wanted;
}
