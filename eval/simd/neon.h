// Vectors of 8 lanes, which every 64-bit Arm CPU has.
#pragma once

#include <arm_neon.h>
#include <stdint.h>

typedef uint16x8_t Vector;

// Products are twice as wide, so each half of a vector has its own sums, and neither waits for the
// other.
typedef struct {
    int32x4_t low, high;
} Sums;

static inline Vector vector_clip(Vector vector, int16_t top) {
    return (Vector)vminq_s16(vmaxq_s16((int16x8_t)vector, vdupq_n_s16(0)), vdupq_n_s16(top));
}

static inline Sums sums_add_products(Sums sums, Vector a, Vector b) {
    return (Sums){vmlal_s16(sums.low, vget_low_s16((int16x8_t)a), vget_low_s16((int16x8_t)b)),
                  vmlal_high_s16(sums.high, (int16x8_t)a, (int16x8_t)b)};
}

static inline int32_t sums_total(Sums a, Sums b) {
    return vaddvq_s32(vaddq_s32(vaddq_s32(a.low, a.high), vaddq_s32(b.low, b.high)));
}
