#include "engine/base/decoder.h"

// Text may have a stray control character, and a block of zeros that a crash left in it. Packed or
// random data has one in every nine bytes, and most formats have three in their first few.
enum { FEWEST_CONTROLS = 3, BYTES_PER_CONTROL = 16, MOST_ZEROS_IN_A_ROW = 1 << 20 };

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
    return (Decoder){stream, -1, {{(char)first}}};
}

static int32_t next_unit(const Decoder *decoder) {
    unsigned char pair[2];
    if (fread(pair, sizeof pair, 1, decoder->stream) != 1)
        return EOF;
    return pair[decoder->high_byte] << 8 | pair[!decoder->high_byte];
}

static int next_byte(Decoder *decoder) {
    char *pending = decoder->pending.text;
    if (!pending[0]) {
        if (decoder->high_byte < 0)
            return getc(decoder->stream);
        int32_t code = next_unit(decoder);
        if (code < 0x80)
            return code;
        if (code >> 10 == 0xD800 >> 10)
            code = 0x10000 + ((code & 0x3FF) << 10 | (next_unit(decoder) & 0x3FF));
        decoder->pending = utf8_of((CodePoint)code);
    }
    const unsigned char byte = (unsigned char)pending[0];
    memmove(pending, pending + 1, sizeof(Utf8) - 1);
    return byte;
}

static bool is_binary(const Decoder *decoder) {
    return decoder->controls >= FEWEST_CONTROLS + decoder->bytes / BYTES_PER_CONTROL ||
           decoder->zeros_in_a_row > MOST_ZEROS_IN_A_ROW;
}

int decoder_next(Decoder *decoder) {
    const int byte = is_binary(decoder) ? EOF : next_byte(decoder);
    if (byte == EOF)
        return EOF;
    decoder->bytes++;
    decoder->zeros_in_a_row = byte == 0 ? decoder->zeros_in_a_row + 1 : 0;
    decoder->controls +=
        byte < ' ' && decoder->zeros_in_a_row <= 1 && !is_one_of((char)byte, "\t\n\v\f\r\x1A\x1B");
    return byte;
}

Status decoder_status(const Decoder *decoder) {
    if (is_binary(decoder))
        return failure("it is not text; unpack it, or save it as UTF-8");
    return ferror(decoder->stream) ? failure("it cannot be read") : success();
}
