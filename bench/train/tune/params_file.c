#include "bench/train/tune/params_file.h"

#include "bench/cli/output.h"
#include "bench/cli/textfile.h"
#include "bench/games/quick_params.h"
#include "engine/os/file.h"

#include <string.h>

#define FIRST_WORD "TuraParams"
#define QUICK_NAME "quick"

const FileFormat PARAMS_FORMAT = {FIRST_WORD, "a file of Tura's parameters", 2};

enum { LONGEST_LINE = 64 };

static Status assign(Params *params, Text assignment) {
    const Text name = text_trim(text_take_before(&assignment, '='));
    const Parameter *parameter = parameter_named(name);
    return parameter ? parameter_parse(params, parameter, text_trim(assignment))
                     : failure("there is no parameter '%.*s'", QUOTED(name));
}

// How names of version 1 begin, and what that has become. The first that fits counts, and the
// last is for all others.
static const char *const RENAMED[][2] = {
    {"PROBCUT_TABLE_", "PROBCUT_TT_"},
    {"UNKNOWN_NODE_", "IIR_"},
    {"HINDSIGHT_DEEPER_", "LMR_REGAIN_"},
    {"HINDSIGHT_SHALLOWER_", "LMR_LOSS_"},
    {"DEEPER_", "LMR_DEEPER_"},
    {"SHALLOWER_", "LMR_SHALLOWER_"},
    {"SURPRISE_", "SINGULAR_SHALLOW_"},
    {"ORDER_CHECK_", "ORDER_RULE_"},
    {"RFP_DOUBT_", "RFP_UNCERTAINTY_"},
    {"REDUCE_DOUBT", "LMR_UNCERTAINTY"},
    {"REDUCE_NOISY_TABLE_", "LMR_NOISY_TT_"},
    {"REDUCE_", "LMR_"},
    {"WORTH_EVAL_", "QUIET_"},
    {"WORTH_", "QUIET_"},
    {"", ""},
};

typedef struct {
    char text[200 * LONGEST_LINE];
} NameList;

static Status assign_version_1(Params *params, Text assignment, NameList *retired) {
    const Text old = text_trim(text_take_before(&assignment, '='));
    int row = 0;
    while (row < COUNT_OF(RENAMED) - 1 && !text_starts_with(old, RENAMED[row][0]))
        row++;
    char name[LONGEST_LINE] = "";
    string_append(name, sizeof name, "%s%.*s", RENAMED[row][1],
                  QUOTED(text_skip(old, strlen(RENAMED[row][0]))));
    const Parameter *parameter = parameter_named(text_of(name));
    if (!parameter)
        string_append(retired->text, sizeof retired->text, " %.*s", QUOTED(old));
    return parameter ? parameter_parse(params, parameter, text_trim(assignment)) : success();
}

static Status read_version(Text line, int64_t *version) {
    if (!text_is(text_take_word(&line), FIRST_WORD) || !text_to_integer(text_trim(line), version))
        return failure("it is not %s, which starts with '" FIRST_WORD " 2'", PARAMS_FORMAT.kind);
    return file_version_check(&PARAMS_FORMAT, *version);
}

static Status read_file(const char *path, Params *params) {
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    Text line = text_of("");
    text_file_next(&file, &line);
    int64_t version = 0;
    NameList retired = {""};
    status = read_version(line, &version);
    while (status.ok && text_file_next(&file, &line))
        status = version == 1 ? assign_version_1(params, line, &retired) : assign(params, line);
    if (status.ok && retired.text[0])
        remark("%s: the search no longer has%s", path, retired.text);
    status = text_file_locate(&file, status);
    const Status closed = text_file_close(&file);
    return status.ok ? closed : status;
}

Status params_read(const char *source, Params *params) {
    if (path_exists(source) || !(strchr(source, '=') || text_is(text_of(source), QUICK_NAME)))
        return read_file(source, params);
    Status status = success();
    for (Text list = text_of(source); list.length > 0 && status.ok;) {
        const Text item = text_take_before(&list, ',');
        if (!text_is(text_trim(item), QUICK_NAME))
            status = assign(params, item);
        else if (item.start == source)
            *params = quick_params();
        else
            status = failure("'" QUICK_NAME "' sets every parameter, so it must come first");
    }
    return status;
}

Status params_save(const Params *params, const char *path) {
    char text[(PARAMETER_COUNT + 1) * LONGEST_LINE] = "";
    string_append(text, sizeof text, FIRST_WORD " %d\n", PARAMS_FORMAT.version);
    for (int i = 0; i < PARAMETER_COUNT; i++)
        string_append(text, sizeof text, "%s = %d\n", PARAMETERS[i].name,
                      parameter_get(params, &PARAMETERS[i]));
    return file_replace(path, text, strlen(text));
}
