#include "tests/support/support.h"

#include <stdlib.h>
#include <string.h>

void check_ok(Status status, const char *file, int line) {
    if (!status.ok)
        fail_msg("%s:%d: %s", file, line, status.cause);
}

void check_fails_with(Status status, const char *words, const char *file, int line) {
    if (status.ok || !strstr(status.cause, words))
        fail_msg("%s:%d: expected a failure with '%s', got '%s'", file, line, words,
                 status.ok ? "success" : status.cause);
}

Position position_of(const char *fen) {
    ParsedFen parsed = {0};
    assert_ok(fen_parse(text_of(fen), CHESS960, &parsed));
    return parsed.position;
}

Move move_of(const Position *position, const char *text) {
    Move move = NO_MOVE;
    assert_ok(move_parse(position, text_of(text), &move));
    return move;
}

static Status remove_entry(void *folder, const char *name) {
    const Path path = path_join(folder, name);
    if (path_is_folder(path.text))
        empty_folder(path.text);
    return remove(path.text) == 0 ? success() : failure("cannot remove %.400s", path.text);
}

void empty_folder(const char *path) {
    assert_ok(folder_visit(path, remove_entry, (void *)path));
}

Path scratch_folder(const char *name) {
    const Path folder = path_join(BINARY_FOLDER "/scratch", name);
    assert_ok(folder_create(folder.text));
    empty_folder(folder.text);
    return folder;
}

const char *real_tablebase_folder(void) {
    const char *folder = getenv("TURA_SYZYGY");
    if (folder && *folder)
        return folder;
    print_message("Skipped: set TURA_SYZYGY to a folder with the tables of up to four pieces.\n");
    skip();
    return "";
}

FenText without_counters(FenText fen) {
    for (int counter = 0; counter < 2; counter++)
        *strrchr(fen.text, ' ') = '\0';
    return fen;
}
