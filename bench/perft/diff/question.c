#include "bench/perft/diff/question.h"

#include <string.h>

enum { MAX_TEMPLATE_BYTES = 200 };

static bool take_prefix(Text *text, const char *prefix) {
    const size_t length = strlen(prefix);
    if (text->length < length || memcmp(text->start, prefix, length) != 0)
        return false;
    *text = text_skip(*text, length);
    return true;
}

Status template_check(const char *template) {
    if (strlen(template) > MAX_TEMPLATE_BYTES)
        return failure("--ask has over %d characters", MAX_TEMPLATE_BYTES);
    for (const char *brace = template; (brace = strchr(brace, '{')) != NULL; brace++) {
        Text rest = text_of(brace);
        if (!take_prefix(&rest, "{depth}") && !take_prefix(&rest, "{fen}") &&
            !take_prefix(&rest, "{moves}"))
            return failure("--ask knows {depth}, {fen} and {moves}, but not '%.*s'", QUOTED(rest));
    }
    return strstr(template, "{depth}") ? success()
                                       : failure("--ask needs {depth}, as in 'divide {depth}'");
}

bool template_carries_moves(const char *template) {
    return !strstr(template, "{fen}") || strstr(template, "{moves}");
}

static PerftLine as_told(const Asking *asking, const PerftLine *line) {
    return line_without_first(line, asking->plays_moves ? 0 : line->length);
}

static void fill_in(Text template, const PerftLine *line, int depth, LineText *filled) {
    char *text = filled->text;
    while (template.length > 0) {
        if (take_prefix(&template, "{depth}")) {
            string_append(text, sizeof filled->text, "%d", depth);
        } else if (take_prefix(&template, "{fen}")) {
            string_append(text, sizeof filled->text, "%s",
                          stage_fen(&line->start, line->variant).text);
        } else if (take_prefix(&template, "{moves}")) {
            string_append(text, sizeof filled->text, "%s", line_moves(line).text);
        } else if (take_prefix(&template, "; ") || take_prefix(&template, ";")) {
            string_append(text, sizeof filled->text, "\n");
        } else {
            string_append(text, sizeof filled->text, "%c", template.start[0]);
            template = text_skip(template, 1);
        }
    }
}

LineText question_text(const Asking *asking, const PerftLine *line, int depth) {
    const PerftLine told = as_told(asking, line);
    LineText question = {""};
    if (asking->names_start)
        string_append(question.text, sizeof question.text, "position startpos%s%s\n",
                      told.length > 0 ? " moves " : "", line_moves(&told).text);
    else if (!strstr(asking->template, "{fen}"))
        string_append(question.text, sizeof question.text, "%s\n", line_command(&told).text);
    fill_in(text_of(asking->template), &told, depth, &question);
    return question;
}

Status question_arguments(const Asking *asking, const PerftLine *line, int depth, Words *words) {
    const PerftLine told = as_told(asking, line);
    Status status = success();
    for (Text rest = text_of(asking->template); status.ok && rest.length > 0;) {
        LineText argument = {""};
        fill_in(text_take_word(&rest), &told, depth, &argument);
        if (argument.text[0])
            status = words_add(words, text_of(argument.text));
    }
    return status;
}

LineText question_shown(const Asking *asking, const PerftLine *line, int depth) {
    LineText shown = {""};
    if (!asking->as_arguments) {
        shown = question_text(asking, line, depth);
        for (char *end = shown.text; (end = strchr(end, '\n')) != NULL;)
            *end = ';';
        return shown;
    }
    Words words = {0};
    question_arguments(asking, line, depth, &words);
    for (int i = 0; i < words.count; i++) {
        const char *word = words.bytes + words.starts[i], *quote = strchr(word, ' ') ? "\"" : "";
        string_append(shown.text, sizeof shown.text, "%s%s%s%s", i ? " " : "", quote, word, quote);
    }
    return shown;
}
