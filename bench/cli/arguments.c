#include "bench/cli/arguments.h"

#include <stdlib.h>
#include <string.h>

static int64_t take_multiplier(Text *text) {
    static const char SUFFIXES[] = "kMG";
    int64_t multiplier = 1;
    for (int i = 0; SUFFIXES[i] && text->length > 1; i++) {
        multiplier *= 1000;
        if (text->start[text->length - 1] == SUFFIXES[i]) {
            text->length--;
            return multiplier;
        }
    }
    return 1;
}

Status parse_integer(const char *name, Text text, int64_t lowest, int64_t highest, int64_t *value) {
    Text digits = text;
    const int64_t multiplier = take_multiplier(&digits);
    int64_t number;
    if (!text_to_integer(digits, &number) || llabs(number) > INT64_MAX / multiplier ||
        number * multiplier < lowest || number * multiplier > highest)
        return failure("%s is '%.*s', not a whole number from %lld to %lld", name, QUOTED(text),
                       (long long)lowest, (long long)highest);
    *value = number * multiplier;
    return success();
}

static Status set_flag(const Flag *flag, const char *value) {
    if (flag->text) {
        *flag->text = value;
        return success();
    }
    if (flag->integer)
        return parse_integer(flag->name, text_of(value), (int64_t)flag->lowest,
                             (int64_t)flag->highest, flag->integer);
    char *end;
    const double number = strtod(value, &end);
    if (end == value || *end || !(number >= flag->lowest && number <= flag->highest))
        return failure("%s is '%.80s', not a number from %g to %g", flag->name, value, flag->lowest,
                       flag->highest);
    *flag->real = number;
    return success();
}

static const Flag *find_flag(Text name, const Flag *flags, int flag_count) {
    for (int i = 0; i < flag_count; i++)
        if (text_is(name, flags[i].name))
            return &flags[i];
    return NULL;
}

Status arguments_parse(Arguments *arguments, const Flag *flags, int flag_count) {
    int kept = 0;
    for (int i = 0; i < arguments->count; i++) {
        const char *word = strcmp(arguments->words[i], "-h") == 0 ? "--help" : arguments->words[i];
        if (strncmp(word, "--", 2) != 0) {
            arguments->words[kept++] = arguments->words[i];
            continue;
        }
        const Text name = {word, strcspn(word, "=")};
        const char *value = word[name.length] ? word + name.length + 1 : NULL;
        const Flag *flag = find_flag(name, flags, flag_count);
        if (!flag)
            return failure("unknown flag %.*s", QUOTED(name));
        if (flag->is_on) {
            if (value)
                return failure("%s takes no value", flag->name);
            *flag->is_on = true;
            continue;
        }
        if (!value && (i + 1 == arguments->count ||
                       find_flag(text_of(arguments->words[i + 1]), flags, flag_count)))
            return failure("%s needs a value", flag->name);
        const Status status = set_flag(flag, value ? value : arguments->words[++i]);
        if (!status.ok)
            return status;
    }
    arguments->count = kept;
    return success();
}
