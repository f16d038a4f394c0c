#include "engine/os/command_line.h"

#include <string.h>

typedef struct {
    Path line;
    size_t length; // goes on counting when the line is full
} Writer;

static void put(Writer *writer, char character, size_t times) {
    for (; times > 0; times--, writer->length++)
        if (writer->length < sizeof writer->line.text)
            writer->line.text[writer->length] = character;
}

// Backslashes are special only before a quote, where each must be doubled.
static void put_argument(Writer *writer, const char *argument) {
    const bool needs_quotes = argument[0] == '\0' || strpbrk(argument, " \t\n\v\"");
    put(writer, '"', needs_quotes);
    size_t backslashes = 0;
    for (; *argument; argument++) {
        if (*argument == '"')
            put(writer, '\\', backslashes + 1);
        put(writer, *argument, 1);
        backslashes = *argument == '\\' ? backslashes + 1 : 0;
    }
    if (needs_quotes) {
        put(writer, '\\', backslashes);
        put(writer, '"', 1);
    }
}

Path command_line_of(const char *const *arguments) {
    Writer writer = {0};
    for (int i = 0; arguments[i]; i++) {
        put(&writer, ' ', i > 0);
        put_argument(&writer, arguments[i]);
    }
    return writer.length < sizeof writer.line.text ? writer.line : (Path){""};
}
