#include "bench/perft/count/count.h"

#include <string.h>

Count count_multiply(Count count, uint64_t factor) {
    Count product = count_of(0);
    for (; factor > 0; factor /= 2, count = count_add(count, count))
        if (factor % 2)
            product = count_add(product, count);
    return product;
}

// Long division in halves of 32 bits. Returns the remainder.
static int divide_by_ten(Count *count) {
    const uint64_t upper = count->high % 10 << 32 | count->low >> 32;
    const uint64_t lower = upper % 10 << 32 | (uint32_t)count->low;
    *count = (Count){upper / 10 << 32 | lower / 10, count->high / 10};
    return (int)(lower % 10);
}

CountText count_text(Count count) {
    CountText digits = {""};
    do {
        memmove(digits.text + 1, digits.text, sizeof digits.text - 2);
        digits.text[0] = (char)('0' + divide_by_ten(&count));
    } while (count.low || count.high);
    return digits;
}

bool count_parse(Text text, Count *count) {
    *count = count_of(0);
    for (size_t i = 0; i < text.length; i++) {
        if (is_digit(text.start[i]))
            *count =
                count_add(count_multiply(*count, 10), count_of((uint64_t)(text.start[i] - '0')));
        else if (text.start[i] != ',' || i == 0 || (text.length - i) % 4 != 0)
            return false;
    }
    return text.length > 0 && !count_overflowed(*count);
}
