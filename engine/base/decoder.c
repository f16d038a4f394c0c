#include "engine/base/decoder.h"

// No other text starts with a byte of the mark.
Decoder decoder_start(FILE *stream) {
    const int first = getc(stream);
    if (first == 0xFF || first == 0xFE)
        return (Decoder){stream, getc(stream) == 0xFE};
    ungetc(first, stream);
    return (Decoder){stream, -1};
}

static int32_t read_unit(const Decoder *decoder) {
    unsigned char pair[2];
    if (fread(pair, sizeof pair, 1, decoder->stream) != 1)
        return EOF;
    return pair[decoder->high_byte] << 8 | pair[!decoder->high_byte];
}

int decoder_next(Decoder *decoder) {
    if (decoder->high_byte < 0)
        return getc(decoder->stream);
    if (decoder->pending) {
        const int byte = decoder->pending & 0xFF;
        decoder->pending >>= 8;
        return byte;
    }
    int32_t code = read_unit(decoder);
    if (code < 0x80)
        return code;
    if (code >> 10 == 0xD800 >> 10)
        code = 0x10000 + ((code & 0x3FF) << 10 | (read_unit(decoder) & 0x3FF));
    const int length = 2 + (code >= 0x800) + (code >= 0x10000);
    for (int i = 1; i < length; i++, code >>= 6)
        decoder->pending = decoder->pending << 8 | 0x80 | (code & 0x3F);
    return (0xFF00 >> length | code) & 0xFF;
}
