#include "bench/cli/document.h"

#include "bench/cli/textfile.h"

#include <stdlib.h>
#include <string.h>

static Status keep_lines(TextFile *file, DocumentLine **end) {
    size_t bytes = 0;
    for (Text text; text_file_next(file, &text); end = &(*end)->next) {
        bytes += sizeof **end + text.length;
        if (bytes >> 20 >= MAX_DOCUMENT_MEGABYTES)
            return failure("%.400s needs more than %d MB; split it", file->name,
                           MAX_DOCUMENT_MEGABYTES);
        DocumentLine *line = *end = malloc(sizeof *line + text.length);
        if (!line)
            return failure("no memory to read %.400s", file->name);
        *line = (DocumentLine){
            NULL, file->number, {memcpy(line + 1, text.start, text.length), text.length}};
    }
    return success();
}

Status document_open(Document *document, const char *path) {
    *document = (Document){0};
    TextFile file;
    Status status = text_file_open(&file, path);
    if (!status.ok)
        return status;
    document->name = file.name;
    status = keep_lines(&file, &document->first);
    const Status closed = text_file_close(&file);
    if (!status.ok || !closed.ok)
        document_close(document);
    return status.ok ? closed : status;
}

void document_close(Document *document) {
    while (document->first) {
        DocumentLine *line = document->first;
        document->first = line->next;
        free(line);
    }
}

Status document_locate(const Document *document, int64_t line_number, Status status) {
    return text_file_locate(&(TextFile){.name = document->name, .number = line_number}, status);
}
