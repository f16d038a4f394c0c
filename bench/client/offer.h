// The options that an engine offers, and the values that its user gives them.
#pragma once

#include "bench/cli/arguments.h"

typedef enum { CHECK_BOX, SPIN_BOX, COMBO_BOX, PUSH_BUTTON, TEXT_FIELD } OfferType;

typedef struct {
    Text name;
    OfferType type;
    Text preset; // its default
    int64_t lowest, highest;
    Text choices; // of a COMBO_BOX, with `var` between them
} Offer;

// Reads what follows the word `option`. A failure says why a GUI could not show it; the name is set
// even then.
Status offer_parse(Text rest, Offer *offer);

// Fails unless the option can have this value.
Status offer_admits(const Offer *offer, Text value);

// The value as the engine itself writes it.
Text offer_spelling(const Offer *offer, Text value);

enum { MAX_OPTION_VALUES = 256 };

typedef struct {
    Text name, value;
} OptionValue;

typedef struct {
    int count;
    OptionValue values[MAX_OPTION_VALUES];
} OptionValues;

// Takes the place of an earlier value of that option. The texts must outlive the list.
Status option_values_set(OptionValues *list, Text name, Text value);

// NULL if it has none.
const OptionValue *option_values_find(const OptionValues *list, Text name);

// Moves each `FLAG NAME=VALUE` from the arguments to the list.
Status option_values_take(OptionValues *list, const char *flag, Arguments *arguments);
