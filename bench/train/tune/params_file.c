#include "bench/train/tune/params_file.h"

#include "bench/cli/textfile.h"
#include "engine/os/file.h"

#include <string.h>

#define FIRST_WORD "TuraParams"

const FileFormat PARAMS_FORMAT = {FIRST_WORD, "a file of Tura's parameters", 1};

enum { LONGEST_LINE = 64 };

static Status assign(Params *params, Text assignment) {
    const Text name = text_trim(text_take_before(&assignment, '='));
    const Parameter *parameter = parameter_named(name);
    return parameter ? parameter_parse(params, parameter, text_trim(assignment))
                     : failure("there is no parameter '%.*s'", QUOTED(name));
}

static Status check_first_line(Text line) {
    int64_t version = 0;
    if (!text_is(text_take_word(&line), FIRST_WORD) || !text_to_integer(text_trim(line), &version))
        return failure("it is not %s, which starts with '" FIRST_WORD " 1'", PARAMS_FORMAT.kind);
    return file_version_check(&PARAMS_FORMAT, version);
}

static Status read_file(const char *path, Params *params) {
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    Text line = text_of("");
    text_file_next(&file, &line);
    status = check_first_line(line);
    while (status.ok && text_file_next(&file, &line))
        status = assign(params, line);
    status = text_file_locate(&file, status);
    const Status closed = text_file_close(&file);
    return status.ok ? closed : status;
}

Status params_read(const char *source, Params *params) {
    if (path_exists(source) || !strchr(source, '='))
        return read_file(source, params);
    Status status = success();
    for (Text list = text_of(source); list.length > 0 && status.ok;)
        status = assign(params, text_take_before(&list, ','));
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
