#include "engine/base/decoder.h"

Decoder decoder_start(FILE *stream) {
    const int first = getc(stream);
    if (first != 0xFF && first != 0xFE) {
        ungetc(first, stream);
        return (Decoder){stream, -1};
    }
    const int second = getc(stream);
    if (second == (first ^ 1))
        return (Decoder){stream, second == 0xFE};
    // A stream need not take back more than one byte.
    ungetc(second, stream);
    return (Decoder){stream, -1, (uint32_t)first};
}

int32_t decoder_next_unit(const Decoder *decoder) {
    unsigned char pair[2];
    if (fread(pair, sizeof pair, 1, decoder->stream) != 1)
        return EOF;
    return pair[decoder->high_byte] << 8 | pair[!decoder->high_byte];
}

int decoder_next(Decoder *decoder) {
    if (decoder->pending) {
        const int byte = decoder->pending & 0xFF;
        decoder->pending >>= 8;
        return byte;
    }
    if (!decoder_reads_utf16(decoder))
        return getc(decoder->stream);
    int32_t code = decoder_next_unit(decoder);
    if (code < 0x80)
        return code;
    if (code >> 10 == 0xD800 >> 10)
        code = 0x10000 + ((code & 0x3FF) << 10 | (decoder_next_unit(decoder) & 0x3FF));
    const int length = 2 + (code >= 0x800) + (code >= 0x10000);
    for (int i = 1; i < length; i++, code >>= 6)
        decoder->pending = decoder->pending << 8 | 0x80 | (code & 0x3F);
    return (0xFF00 >> length | code) & 0xFF;
}
