// Words that threads share without locks. Each is read and written whole, but in no promised order.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

static inline uint64_t load_word(const _Atomic uint64_t *word) {
    return atomic_load_explicit(word, memory_order_relaxed);
}

static inline void store_word(_Atomic uint64_t *word, uint64_t value) {
    atomic_store_explicit(word, value, memory_order_relaxed);
}
