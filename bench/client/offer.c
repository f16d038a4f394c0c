#include "bench/client/offer.h"

// Empty if there is none such.
static Text find_choice(const Offer *offer, Text value) {
    Text choices = offer->type == CHECK_BOX ? text_of("true var false") : offer->choices;
    while (choices.length > 0) {
        const Text choice = text_take_until(&choices, "var");
        if (text_equals(choice, value))
            return choice;
    }
    return choices;
}

Text offer_spelling(const Offer *offer, Text value) {
    const Text choice = find_choice(offer, value);
    return offer->type != TEXT_FIELD && choice.length > 0 ? choice : value;
}

Status offer_admits(const Offer *offer, Text value) {
    int64_t number = 0;
    if (offer->type == CHECK_BOX && find_choice(offer, value).length == 0)
        return failure("%.*s takes true or false, not '%.*s'", QUOTED(offer->name), QUOTED(value));
    if (offer->type == SPIN_BOX &&
        (!text_to_integer(value, &number) || number < offer->lowest || number > offer->highest))
        return failure("%.*s takes a number from %lld to %lld, not '%.*s'", QUOTED(offer->name),
                       (long long)offer->lowest, (long long)offer->highest, QUOTED(value));
    if (offer->type == COMBO_BOX && find_choice(offer, value).length == 0)
        return failure("%.*s takes one of 'var %.*s', not '%.*s'", QUOTED(offer->name),
                       QUOTED(offer->choices), QUOTED(value));
    return success();
}

static Text after(Text rest, const char *keyword) {
    text_take_until(&rest, keyword);
    return text_trim(rest);
}

static Text word_after(Text rest, const char *keyword) {
    rest = after(rest, keyword);
    return text_take_word(&rest);
}

Status offer_parse(Text rest, Offer *offer) {
    static const char *const TYPES[] = {"check", "spin", "combo", "button", "string"};
    const bool is_named = text_is(text_take_word(&rest), "name");
    *offer = (Offer){.name = text_take_until(&rest, "type"), .type = TEXT_FIELD};
    const Text type = text_take_word(&rest);
    int index = 0;
    while (index < COUNT_OF(TYPES) && !text_is(type, TYPES[index]))
        index++;
    if (!is_named || offer->name.length == 0 || index == COUNT_OF(TYPES))
        return failure("it needs a name, and the type check, spin, combo, button or string");
    offer->type = (OfferType)index;
    offer->choices = after(rest, "var");
    Text preset = after(rest, "default");
    offer->preset = offer->type == COMBO_BOX    ? text_take_until(&preset, "var")
                    : offer->type == TEXT_FIELD ? preset
                                                : text_take_word(&preset);
    if (offer->type == SPIN_BOX && (!text_to_integer(word_after(rest, "min"), &offer->lowest) ||
                                    !text_to_integer(word_after(rest, "max"), &offer->highest)))
        return failure("a spin needs the numbers min and max");
    const Status status = offer_admits(offer, offer->preset);
    return status.ok ? status : failure("its default does not fit: %.400s", status.cause);
}

const OptionValue *option_values_find(const OptionValues *list, Text name) {
    for (int i = 0; i < list->count; i++)
        if (text_equals(list->values[i].name, name))
            return &list->values[i];
    return NULL;
}

Status option_values_set(OptionValues *list, Text name, Text value) {
    const OptionValue *earlier = option_values_find(list, name);
    if (!earlier && list->count == MAX_OPTION_VALUES)
        return failure("an engine can be given at most %d options", MAX_OPTION_VALUES);
    list->values[earlier ? earlier - list->values : list->count++] = (OptionValue){name, value};
    return success();
}

static Status add_assignment(OptionValues *list, const char *flag, const char *assignment) {
    Text value = text_of(assignment);
    const Text name = text_trim(text_take_before(&value, '='));
    // A line end would start another command.
    if (name.length == 0 || !strchr(assignment, '=') || strpbrk(assignment, "\r\n"))
        return failure("%s takes NAME=VALUE on one line, not '%.80s'", flag, assignment);
    return option_values_set(list, name, text_trim(value));
}

Status option_values_take(OptionValues *list, const char *flag, Arguments *arguments) {
    Status status = success();
    int kept = 0;
    for (int i = 0; status.ok && i < arguments->count; i++) {
        char *word = arguments->words[i];
        Text rest = text_of(word);
        if (!text_is(text_take_before(&rest, '='), flag))
            arguments->words[kept++] = word;
        else if (strchr(word, '=') || i + 1 == arguments->count)
            status = add_assignment(list, flag, rest.start);
        else
            status = add_assignment(list, flag, arguments->words[++i]);
    }
    arguments->count = kept;
    return status;
}
