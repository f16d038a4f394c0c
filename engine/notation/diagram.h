// A board drawn in ASCII, White at the bottom.
#pragma once

#include "engine/position.h"

enum { DIAGRAM_LINES = 11 };

typedef struct {
    char lines[DIAGRAM_LINES][24];
} Diagram;

Diagram diagram_of(const Position *position);
