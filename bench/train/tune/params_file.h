// Sets of search parameters as people give them: in a file (see docs/formats.md), or as a list such
// as RFP_MARGIN=60,RAZOR_MARGIN=200. Those that are not named keep their values. In a list,
// the word "quick" stands for the values of quick self-play.
#pragma once

#include "engine/base/file_header.h"
#include "search/params.h"

// Only its magic is used: the version follows as text.
extern const FileFormat PARAMS_FORMAT;

// `source` is a file if there is one of that name, and else a list.
Status params_read(const char *source, Params *params);
Status params_save(const Params *params, const char *path);
