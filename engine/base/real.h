// What the engine would need the maths library for. It links none, and these give the same bits on
// every platform.
#pragma once

static inline double clamp_real(double value, double low, double high) {
    return value < low ? low : value > high ? high : value;
}

// e^x as (1 + x/n)^n for a large n. Good to four digits from -10 to 10.
static inline double exponential(double x) {
    enum { SQUARINGS = 20 };
    double power = 1 + x / (1 << SQUARINGS);
    for (int i = 0; i < SQUARINGS; i++)
        power *= power;
    return power;
}

// By Newton's method, which from above falls until it is there. `x` must be positive.
static inline double square_root(double x) {
    double root = x + 1, last;
    do {
        last = root;
        root = (root + x / root) / 2;
    } while (root < last);
    return last;
}
