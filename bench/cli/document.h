// A text file held in memory, for a reader that goes through it more than once.
#pragma once

#include "engine/base/status.h"
#include "engine/base/text.h"

// Of memory. It stops an input that never ends.
enum { MAX_DOCUMENT_MEGABYTES = 256 };

typedef struct DocumentLine {
    struct DocumentLine *next;
    int64_t number; // from 1
    Text text;      // trimmed, and never empty
} DocumentLine;

typedef struct {
    const char *name; // for messages
    DocumentLine *first;
} Document;

// The path "-" is standard input. It must outlive the document. A failure leaves nothing to close.
Status document_open(Document *document, const char *path);
void document_close(Document *document);

// Puts the file's name and a line's number before the cause of a failure.
Status document_locate(const Document *document, int64_t line_number, Status status);
