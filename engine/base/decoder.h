// The bytes of a text stream. UTF-16, which Windows writes, is known by its mark and comes out as
// UTF-8. All else passes unchanged.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *stream;
    int high_byte;    // which byte of each pair in UTF-16; -1 in other encodings
    uint32_t pending; // the rest of a character's bytes, the next one lowest
} Decoder;

Decoder decoder_start(FILE *stream);

// As getc.
int decoder_next(Decoder *decoder);

static inline bool decoder_reads_utf16(const Decoder *decoder) {
    return decoder->high_byte >= 0;
}

// Instead of decoder_next, and only for UTF-16: the next 16 bits, or EOF.
int32_t decoder_next_unit(const Decoder *decoder);
