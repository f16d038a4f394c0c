// The bytes of a text stream. UTF-16, which Windows writes, is known by its mark and comes out as
// UTF-8. All else passes unchanged. A stream ends early where it proves to be no text.
#pragma once

#include "engine/base/character.h"
#include "engine/base/status.h"

#include <stdio.h>

typedef struct {
    FILE *stream;
    int high_byte; // which byte of each pair in UTF-16; -1 in other encodings
    Utf8 pending;  // the bytes of a character that are still to come
    int64_t bytes, controls, zeros_in_a_row;
} Decoder;

Decoder decoder_start(FILE *stream);

// As getc.
int decoder_next(Decoder *decoder);

// Fails if the stream could not be read, or is not text.
Status decoder_status(const Decoder *decoder);
