#include "bench/review/outlet.h"

#include <string.h>

static bool is_own_page(Text contents, const void *context) {
    (void)context;
    const Text head = text_cut(contents, 1000);
    // The pages of 0.2.0 name no generator.
    return text_find(head, "<meta name=\"generator\" content=\"Tura") ||
           text_find(head, "<title>Game review</title>\n\n<!-- Each piece is drawn on a square");
}

// One line that somebody has added makes the file theirs.
static bool are_own_puzzles(Text contents, const void *context) {
    (void)context;
    while (contents.length > 0) {
        const Text line = text_trim(text_take_before(&contents, '\n'));
        if (line.length > 0 &&
            !(text_find(line, "; id \"game ") && text_find(line, " was played. ")))
            return false;
    }
    return true;
}

const OutputKind PAGE_KIND = {"a page that tura review wrote", is_own_page},
                 PUZZLES_KIND = {"a file of puzzles that tura review wrote", are_own_puzzles};

Status outlet_reserve(Outlet *outlet, const char *const *taken) {
    if (!outlet->path || strcmp(outlet->path, "/dev/null") == 0)
        return success();
    if (strcmp(outlet->path, "-") == 0)
        return failure("%s needs a file, since standard output gets the PGN", outlet->flag);
    for (; *taken; taken++)
        if (paths_are_same_file(outlet->path, *taken))
            return failure("%s %.400s would overwrite the input or another output", outlet->flag,
                           outlet->path);
    const bool is_new = !path_exists(outlet->path);
    FILE *stream = NULL;
    const Status status = file_open(outlet->path, "ab", &stream);
    if (!status.ok)
        return status;
    outlet->is_new = is_new;
    // A pipe has no size, and holds nothing that could be lost.
    const bool has_contents = fseek(stream, 0, SEEK_END) == 0 && ftell(stream) != 0;
    fclose(stream);
    const Status guard = has_contents ? check_overwrite(outlet->path, outlet->kind) : status;
    return guard.ok ? guard : failure("%s %.300s: %.180s", outlet->flag, outlet->path, guard.cause);
}

Status outlet_open(Outlet *outlet) {
    return outlet->path ? file_open(outlet->path, "wb", &outlet->stream) : success();
}

Status outlet_flush(const Outlet *outlet) {
    return outlet->stream && (fflush(outlet->stream) != 0 || ferror(outlet->stream))
               ? failure("cannot write %.400s", outlet->path)
               : success();
}

void outlet_close(Outlet *outlet) {
    if (outlet->stream)
        fclose(outlet->stream);
    else if (outlet->is_new)
        file_remove(outlet->path);
}
