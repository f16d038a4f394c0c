#include "bench/client/entrant.h"

#include "engine/base/real.h"

// An engine may have a large TT to clear, or a network to load.
enum { STARTUP_SECONDS = 30, SLOWEST_NODES_PER_SECOND = 10000 };

static Status give_up(const Entrant *entrant, UciClient *client, Hearing hearing,
                      const char *command) {
    uci_kill(client);
    return hearing == WENT_AWAY
               ? failure("%.200s %s when sent '%s'", entrant->command, client->ending.text, command)
               : failure("%.200s did not answer '%s' within %d s; see tura check", entrant->command,
                         command, STARTUP_SECONDS);
}

static Status launch(const Entrant *entrant, UciClient *client) {
    Words words = {0};
    Status status = words_add_command(&words, entrant->command);
    if (status.ok)
        status = uci_launch(client, &words);
    uci_send(client, "uci");
    return status;
}

// The engine's own spelling of the name and the value is sent, since some compare them letter by
// letter.
static Status consider_offer(Entrant *entrant, Text line, bool is_offered[], bool *names_a_file) {
    Offer offer;
    const bool is_sound = offer_parse(line, &offer).ok;
    entrant->offers_chess960 |= text_is(offer.name, "UCI_Chess960");
    const OptionValue *given = option_values_find(&entrant->options, offer.name);
    if (!given)
        return success();
    is_offered[given - entrant->options.values] = true;
    *names_a_file |= offer.type == TEXT_FIELD;
    const Status status = is_sound ? offer_admits(&offer, given->value) : success();
    if (!status.ok)
        return failure("%.200s: %.300s", entrant->command, status.cause);
    const bool has_value = offer.type != PUSH_BUTTON;
    const Text value = offer_spelling(&offer, given->value);
    return string_append(entrant->setup, sizeof entrant->setup, "setoption name %.*s%s%.*s\n",
                         (int)offer.name.length, offer.name.start, has_value ? " value " : "",
                         has_value ? (int)value.length : 0, value.start)
               ? status
               : failure("the options for %.200s are too long", entrant->command);
}

static Status read_offers(Entrant *entrant, UciClient *client, bool *names_a_file) {
    bool is_offered[MAX_OPTION_VALUES] = {false};
    const Microseconds deadline = seconds_from_now(STARTUP_SECONDS);
    Status status = success();
    for (Reply reply = {0}; status.ok && reply.kind != UCI_OK;) {
        const Hearing hearing = uci_hear(client, deadline, &reply);
        if (hearing != ANSWERED)
            return give_up(entrant, client, hearing, "uci");
        const Text rest = text_trim(reply.rest);
        if (reply.kind == ID_NAME && rest.length > 0)
            snprintf(entrant->name, sizeof entrant->name, "%.*s", QUOTED(rest));
        if (reply.kind == OPTION_LINE)
            status = consider_offer(entrant, rest, is_offered, names_a_file);
    }
    for (int i = 0; status.ok && i < entrant->options.count; i++)
        if (!is_offered[i])
            status = failure("%.200s has no option '%.*s'", entrant->command,
                             QUOTED(entrant->options.values[i].name));
    return status;
}

static bool is_complaint(Text line) {
    static const char *const WORDS[] = {"error", "invalid", "failed", "cannot", "unable"};
    for (Text word; (word = text_take_word(&line)).length > 0;) {
        word.length -= is_one_of(word.start[word.length - 1], ":!.,");
        for (int i = 0; i < COUNT_OF(WORDS); i++)
            if (text_is(word, WORDS[i]))
                return true;
    }
    return false;
}

static Status hear_no_complaint(const Entrant *entrant, UciClient *client, const char *command,
                                ReplyKind answer) {
    uci_send(client, "%s", command);
    const Microseconds deadline = seconds_from_now(STARTUP_SECONDS);
    for (Reply reply = {0}; reply.kind != answer;) {
        const Hearing hearing = uci_hear(client, deadline, &reply);
        if (hearing != ANSWERED)
            return give_up(entrant, client, hearing, command);
        if (reply.kind == OTHER_REPLY && is_complaint(reply.line))
            return failure("%.200s refuses an option: %.*s", entrant->command,
                           (int)(reply.line.length < 280 ? reply.line.length : 280),
                           reply.line.start);
    }
    return success();
}

static void send_setup(const Entrant *entrant, UciClient *client) {
    if (entrant->setup[0])
        uci_send(client, "%.*s", (int)strlen(entrant->setup) - 1, entrant->setup);
}

static Status try_options(const Entrant *entrant, UciClient *client, bool names_a_file) {
    // What it complains of when it starts is not about the options.
    uci_send(client, "isready");
    const Hearing hearing = uci_await(client, READY_OK, seconds_from_now(STARTUP_SECONDS));
    if (hearing != ANSWERED)
        return give_up(entrant, client, hearing, "isready");
    if (!entrant->setup[0])
        return success();
    send_setup(entrant, client);
    const Status status = hear_no_complaint(entrant, client, "isready", READY_OK);
    if (!status.ok || !names_a_file)
        return status;
    // Some engines read a file only when they first search.
    uci_send(client, "position startpos");
    return hear_no_complaint(entrant, client, "go wtime 200 btime 200 winc 0 binc 0", BEST_MOVE);
}

Status entrant_examine(Entrant *entrant) {
    snprintf(entrant->name, sizeof entrant->name, "%s", entrant->command);
    entrant->setup[0] = '\0';
    UciClient client = {0};
    bool names_a_file = false;
    Status status = launch(entrant, &client);
    if (status.ok)
        status = read_offers(entrant, &client, &names_a_file);
    if (status.ok)
        status = try_options(entrant, &client, names_a_file);
    uci_quit(&client);
    return status;
}

Status entrant_start(const Entrant *entrant, UciClient *client) {
    if (client->process)
        return success();
    const Status status = launch(entrant, client);
    if (!status.ok)
        return status;
    const Hearing hearing = uci_await(client, UCI_OK, seconds_from_now(STARTUP_SECONDS));
    send_setup(entrant, client);
    return hearing == ANSWERED ? status : give_up(entrant, client, hearing, "uci");
}

Hearing entrant_new_game(UciClient *client) {
    dialogue_clear(client);
    uci_send(client, "ucinewgame\nisready");
    return uci_await(client, READY_OK, seconds_from_now(STARTUP_SECONDS));
}

static void add_limit(GoText *go, const char *name, Limit limit) {
    if (limit.given)
        string_append(go->text, sizeof go->text, " %s %lld", name, (long long)limit.value);
}

GoText go_text(const Limits *limits) {
    GoText go = {"go"};
    add_limit(&go, "depth", limits->depth);
    add_limit(&go, "nodes", limits->nodes);
    add_limit(&go, "movetime", limits->move_time);
    return go;
}

static void take_note(Thought *thought, Info info) {
    thought->nodes = info.nodes > 0 ? info.nodes : thought->nodes;
    if (info.score == NO_SCORE || info.rank > 1)
        return;
    thought->score = info.score;
    thought->depth = info.depth > 0 ? info.depth : thought->depth;
    const size_t length =
        info.pv.length < sizeof thought->pv ? info.pv.length : sizeof thought->pv - 1;
    memcpy(thought->pv, info.pv.start, length);
    thought->pv[length] = '\0';
}

Thought entrant_think(UciClient *client, const UciGame *told, const GoText *go,
                      Microseconds patience) {
    dialogue_clear(client);
    uci_send(client, "%s\n%s", told->command, go->text);
    Thought thought = {.score = NO_SCORE};
    const Microseconds started = clock_now();
    Reply reply;
    while ((thought.hearing = uci_hear(client, started + patience, &reply)) == ANSWERED &&
           reply.kind != BEST_MOVE)
        if (reply.kind == INFO_LINE)
            take_note(&thought, info_of(reply.rest));
    thought.elapsed = clock_now() - started;
    if (thought.hearing == ANSWERED) {
        const Text word = text_take_word(&reply.rest);
        string_append(thought.word, sizeof thought.word, "%.*s", QUOTED(word));
        thought.move = move_from_uci(&told->game.position, word, told->variant);
    }
    return thought;
}

double usual_timeout(int64_t nodes) {
    return clamp_real((double)nodes / SLOWEST_NODES_PER_SECOND, STARTUP_SECONDS, 1e6);
}

void entrant_print_dialogue(const Entrant *entrant, const UciClient *client) {
    const Dialogue *dialogue = &client->dialogue;
    const bool is_in_game = text_starts_with((Text){dialogue->sent, dialogue->length}, "position");
    char opening[sizeof entrant->setup + 32];
    snprintf(opening, sizeof opening, "uci\n%s%s", entrant->setup, is_in_game ? "ucinewgame" : "");
    dialogue_print(dialogue, opening);
}
