// Vectors of one lane, in plain C.
#pragma once

#include <stdint.h>

typedef int16_t Vector;
typedef int32_t Sums;

// To the range from 0 to `top`.
static inline Vector vector_clip(Vector vector, int16_t top) {
    return (Vector)(vector < 0 ? 0 : vector > top ? top : vector);
}

// Adds the full 32-bit products.
static inline Sums sums_add_products(Sums sums, Vector a, Vector b) {
    return sums + a * b;
}

static inline int32_t sums_total(Sums a, Sums b) {
    return a + b;
}
