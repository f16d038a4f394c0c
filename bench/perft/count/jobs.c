#include "bench/perft/count/jobs.h"

#include "bench/cli/textfile.h"
#include "bench/perft/count/census.h"
#include "engine/base/bytes.h"
#include "engine/notation/fen.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[17];
} Digest;

typedef struct {
    JobLabel label;
    Count *subtotals;
    bool *seen;
} Ledger;

// Of the words alone, so that spacing and line ends may change on the way.
static Digest digest_of(Text text) {
    uint64_t sum = 0;
    for (Text word; (word = text_take_word(&text)).length > 0;)
        sum = scramble(sum + bytes_checksum((const uint8_t *)word.start, word.length));
    Digest digest;
    snprintf(digest.text, sizeof digest.text, "%016llx", (unsigned long long)sum);
    return digest;
}

static JobText seal(const char *kind, const JobLabel *label, const char *body) {
    JobText line;
    snprintf(line.text, sizeof line.text, "%.6s %s %lld %lld %.150s", kind, label->count_id,
             (long long)label->number, (long long)label->of, body);
    const Digest check = digest_of(text_of(line.text));
    string_append(line.text, sizeof line.text, " %s", check.text);
    return line;
}

static Status unseal(Text line, const char *kind, JobLabel *label, Text *body) {
    enum { CHECK_LENGTH = sizeof(Digest) - 1 };
    line = text_trim(line);
    Text rest = line;
    if (!text_is(text_take_word(&rest), kind))
        return failure("'%.*s' is not a %s", QUOTED(line), kind);
    const Status damaged = failure("the %s is cut off or changed: '%.*s'", kind, QUOTED(line));
    if (rest.length <= CHECK_LENGTH)
        return damaged;
    line.length -= CHECK_LENGTH;
    rest.length -= CHECK_LENGTH;
    if (!text_is((Text){line.start + line.length, CHECK_LENGTH}, digest_of(line).text))
        return damaged;
    const Text id = text_take_word(&rest);
    snprintf(label->count_id, sizeof label->count_id, "%.*s", QUOTED(id));
    if (!text_to_integer(text_take_word(&rest), &label->number) ||
        !text_to_integer(text_take_word(&rest), &label->of) || label->number < 1 ||
        label->number > label->of)
        return damaged;
    *body = text_trim(rest);
    return success();
}

static JobLabel label_count(const Census *census, int depth, int plies) {
    char text[160];
    const Position root = census_position(census, 0);
    snprintf(text, sizeof text, "%s %d %d", fen_write(&root, CHESS960).text, depth, plies);
    JobLabel label = {0};
    memcpy(label.count_id, digest_of(text_of(text)).text, sizeof label.count_id);
    return label;
}

static Status advance_to(Census *census, int plies) {
    while (census->ply < plies)
        if (!census_advance(census))
            return failure("the positions at ply %d do not fit in memory; split at an earlier "
                           "ply or give --hash more",
                           census->ply + 1);
    for (size_t i = 0; i < census->count; i++)
        if (census->entries[i].lines == UINT64_MAX)
            return failure("over 2^64 lines reach one position; split at an earlier ply");
    return census->count > 0 ? success()
                             : failure("no line is %d plies long, so the count is 0", plies);
}

Status jobs_write(const PerftSettings *settings, const Position *root, int depth, int plies,
                  FILE *stream, size_t *job_count) {
    if (plies > depth)
        return failure("cannot split a count of depth %d at ply %d", depth, plies);
    Census census;
    Status status = census_create(&census, root, settings);
    if (!status.ok)
        return status;
    JobLabel label = label_count(&census, depth, plies);
    status = advance_to(&census, plies);
    if (status.ok) {
        census_sort(&census);
        *job_count = census.count;
        label.of = (int64_t)census.count;
    }
    for (size_t i = 0; status.ok && i < census.count; i++) {
        const Position position = census_position(&census, i);
        char body[150];
        snprintf(body, sizeof body, "%llu %d %s", (unsigned long long)census.entries[i].lines,
                 depth - plies, fen_write(&position, ORDINARY_CHESS).text);
        label.number++;
        fprintf(stream, "%s\n", seal("job", &label, body).text);
    }
    census_destroy(&census);
    return status;
}

Status job_parse(Text line, PerftJob *job) {
    Text body = {0};
    Status status = unseal(line, "job", &job->label, &body);
    if (!status.ok)
        return status;
    Count lines;
    int64_t depth;
    if (!count_parse(text_take_word(&body), &lines) || lines.high ||
        !text_to_integer(text_take_word(&body), &depth) || depth < 0 || depth > MAX_PERFT_DEPTH)
        return failure("the job's numbers are out of range");
    ParsedFen parsed;
    status = fen_parse(body, CHESS960, &parsed);
    if (status.ok)
        *job = (PerftJob){job->label, lines.low, (int)depth, parsed.position};
    return status;
}

Status job_run(Perft *perft, const PerftJob *job, JobText *result) {
    Division division;
    const Status status = perft_divide(perft, &job->position, job->depth, &division);
    if (!status.ok)
        return status;
    const Count subtotal = count_multiply(division.total, job->lines);
    if (count_overflowed(subtotal))
        return failure("the count needs more than 128 bits");
    *result = seal("result", &job->label, count_text(subtotal).text);
    return status;
}

static Status read_first_label(const char *path, JobLabel *label) {
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    Text line, body;
    status = text_file_next(&file, &line)
                 ? text_file_locate(&file, unseal(line, "job", label, &body))
                 : failure("%.400s holds no job", file.name);
    text_file_close(&file);
    return status;
}

static Status enter_result(Ledger *ledger, Text line) {
    JobLabel label = {0};
    Text body = {0};
    const Status status = unseal(line, "result", &label, &body);
    if (!status.ok)
        return status;
    if (strcmp(label.count_id, ledger->label.count_id) != 0 || label.of != ledger->label.of)
        return failure("the result is from another count (%s, not %s)", label.count_id,
                       ledger->label.count_id);
    Count subtotal;
    if (!count_parse(body, &subtotal))
        return failure("the subtotal is '%.*s', not a whole number", QUOTED(body));
    const int64_t index = label.number - 1;
    if (ledger->seen[index])
        return failure("job %lld is doubled, %s", (long long)label.number,
                       counts_equal(subtotal, ledger->subtotals[index])
                           ? "with the same result (sort -u drops such copies)"
                           : "and the results differ");
    ledger->seen[index] = true;
    ledger->subtotals[index] = subtotal;
    return status;
}

static Status enter_file(Ledger *ledger, const char *path) {
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    for (Text line; status.ok && text_file_next(&file, &line);)
        status = text_file_locate(&file, enter_result(ledger, line));
    const Status closed = text_file_close(&file);
    return status.ok ? closed : status;
}

// Names the missing jobs in ranges, as Slurm's --array takes them.
static Status check_complete(const Ledger *ledger) {
    char list[400] = "";
    long long missing = 0;
    bool is_cut = false;
    for (int64_t i = 0; i < ledger->label.of; i++) {
        if (ledger->seen[i])
            continue;
        missing++;
        const bool opens = i == 0 || ledger->seen[i - 1],
                   closes = i + 1 == ledger->label.of || ledger->seen[i + 1];
        is_cut |= opens && strlen(list) + 48 > sizeof list;
        if (!is_cut && (opens || closes))
            string_append(list, sizeof list, "%c%lld", opens ? ',' : '-', (long long)i + 1);
    }
    return missing == 0
               ? success()
               : failure("%lld of %lld jobs %s missing: %s%s", missing, (long long)ledger->label.of,
                         missing == 1 ? "is" : "are", list + 1, is_cut ? ",..." : "");
}

static Status add_up(Ledger *ledger, char *const *paths, int path_count, Count *total) {
    for (int i = 0; i < path_count; i++) {
        const Status status = enter_file(ledger, paths[i]);
        if (!status.ok)
            return status;
    }
    *total = count_of(0);
    for (int64_t i = 0; i < ledger->label.of; i++)
        *total = count_add(*total, ledger->subtotals[i]);
    return count_overflowed(*total) ? failure("the total needs more than 128 bits")
                                    : check_complete(ledger);
}

Status jobs_sum(const char *jobs_path, char *const *result_paths, int path_count, Count *total) {
    Ledger ledger = {.label.of = 1};
    Status status = read_first_label(jobs_path, &ledger.label);
    if (!status.ok)
        return status;
    if ((uint64_t)ledger.label.of <= SIZE_MAX / sizeof(Count)) {
        ledger.subtotals = calloc((size_t)ledger.label.of, sizeof(Count));
        ledger.seen = calloc((size_t)ledger.label.of, sizeof(bool));
    }
    status = ledger.subtotals && ledger.seen
                 ? add_up(&ledger, result_paths, path_count, total)
                 : failure("no memory for %lld results", (long long)ledger.label.of);
    free(ledger.subtotals);
    free(ledger.seen);
    return status;
}
