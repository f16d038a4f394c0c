#include "bench/match/pgn_log.h"

#include "engine/os/file.h"
#include "engine/pgn/write.h"

#include <stdlib.h>
#include <time.h>

// A game fits in the buffer, so that two matches can share a file.
enum { LINE_WIDTH = 79, BUFFER_BYTES = 1 << 17, BYTES_INSPECTED = 1 << 16 };

// Programs and UTF-16 hold zeros. A book of EPD and most other text hold no tag.
static bool can_take_games(Text contents) {
    contents.length = contents.length < BYTES_INSPECTED ? contents.length : BYTES_INSPECTED;
    if (memchr(contents.start, '\0', contents.length))
        return false;
    bool is_blank = true;
    while (contents.length > 0) {
        const Text line = text_trim(text_take_before(&contents, '\n'));
        if (text_starts_with(line, "[") || text_starts_with(line, "1."))
            return true;
        is_blank &= line.length == 0;
    }
    return is_blank;
}

// What cannot be mapped, such as a pipe, holds nothing that could be spoilt.
static Status inspect(const char *path, const char **separator) {
    MappedFile file;
    if (!file_map(path, &file).ok || file.size == 0)
        return success();
    const Text contents = {(const char *)file.bytes, file.size};
    const bool is_fit = can_take_games(contents);
    const bool ends_line = text_end(contents)[-1] == '\n';
    *separator = !ends_line ? "\n\n" : file.size > 1 && text_end(contents)[-2] != '\n' ? "\n" : "";
    file_unmap(&file);
    return is_fit ? success()
                  : failure("--pgn %.400s holds something other than PGN in ASCII or UTF-8", path);
}

Status pgn_log_open(PgnLog *log, const Terms *terms) {
    static char buffer[BUFFER_BYTES];
    *log = (PgnLog){terms};
    if (!terms->pgn)
        return success();
    if (strcmp(terms->pgn, "-") == 0)
        return failure("--pgn needs a file, since standard output gets the results");
    if (terms->book && paths_are_same_file(terms->pgn, terms->book))
        return failure("--pgn %.400s is the book", terms->pgn);
    const char *separator = "";
    Status status = inspect(terms->pgn, &separator);
    if (status.ok)
        status = file_open(terms->pgn, "ab", &log->stream);
    if (status.ok) {
        setvbuf(log->stream, buffer, _IOFBF, sizeof buffer);
        fputs(separator, log->stream);
    }
    return status;
}

void pgn_log_close(PgnLog *log) {
    if (log->stream)
        fclose(log->stream);
}

static void write_tag(FILE *stream, const char *name, const char *value) {
    fprintf(stream, "[%s \"", name);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\')
            fputc('\\', stream);
        fputc((unsigned char)*value < ' ' ? ' ' : *value, stream);
    }
    fputs("\"]\n", stream);
}

static const char *result_text(const PlayedGame *played) {
    return played->result == DRAWN ? "1/2-1/2" : played->result == WHITE_WINS ? "1-0" : "0-1";
}

static void write_tags(const PgnLog *log, const PlayedGame *played) {
    static const char *const TERMINATIONS[TERMINATION_COUNT] = {
        [BY_THE_LAWS] = "normal",         [BY_SCORES] = "adjudication",
        [BY_LENGTH] = "adjudication",     [BY_CRASH] = "abandoned",
        [BY_HANG] = "stalled connection", [BY_ILLEGAL_MOVE] = "illegal move",
        [BY_FLAG] = "time forfeit"};
    FILE *stream = log->stream;
    char date[16];
    const time_t now = time(NULL);
    strftime(date, sizeof date, "%Y.%m.%d", localtime(&now));
    fprintf(stream, "[Event \"Tura match\"]\n[Site \"?\"]\n[Date \"%s\"]\n[Round \"%lld\"]\n", date,
            (long long)(played->number / 2 + 1));
    write_tag(stream, "White", played->names[WHITE]);
    write_tag(stream, "Black", played->names[BLACK]);
    write_tag(stream, "Result", result_text(played));
    if (log->terms->is_chess960)
        write_tag(stream, "Variant", "Chess960");
    if (log->terms->is_chess960 || !is_ordinary_start(&played->start)) {
        write_tag(stream, "SetUp", "1");
        write_tag(stream, "FEN", fen_write(&played->start, ORDINARY_CHESS).text);
    }
    fprintf(stream, "[PlyCount \"%d\"]\n", played->plies);
    write_tag(stream, "Termination", TERMINATIONS[played->termination]);
    const Limit move_time = log->terms->limits.move_time;
    if (move_time.given && !log->terms->time_control)
        fprintf(stream, "[TimeControl \"%g/move\"]\n", (double)move_time.value / 1000);
    else
        write_tag(stream, "TimeControl", log->terms->time_control ? log->terms->time_control : "-");
    fputc('\n', stream);
}

typedef struct {
    char text[sizeof((PlayedGame *)0)->reason + 80];
} Comment;

// Such as {+0.31/12 0.052s}. A mate is counted in plies, as match runners count it.
static Comment comment_on(const PlayedGame *played, int ply) {
    Comment comment = {"{"};
    char *text = comment.text;
    const PlayedMove *move = &played->moves[max_int(ply, 0)];
    const bool was_searched = ply >= played->book_plies;
    if (was_searched && move->score != NO_SCORE && is_mate(move->score))
        string_append(text, sizeof comment, "%cM%d/%d ", move->score > 0 ? '+' : '-',
                      plies_to_mate(move->score), move->depth);
    else if (was_searched && move->score != NO_SCORE)
        string_append(text, sizeof comment, "%c%d.%02d/%d ", move->score < 0 ? '-' : '+',
                      abs(move->score) / 100, abs(move->score) % 100, move->depth);
    if (was_searched)
        string_append(text, sizeof comment, "%lld.%03ds", (long long)(move->elapsed / 1000000),
                      (int)(move->elapsed / 1000 % 1000));
    else if (ply >= 0)
        string_append(text, sizeof comment, "book");
    if (ply == played->plies - 1)
        string_append(text, sizeof comment, "%s%s", ply >= 0 ? ", " : "", played->reason);
    // The reason may quote what an engine printed.
    for (char *brace = text; (brace = strchr(brace, '}')) != NULL;)
        *brace = '?';
    string_append(text, sizeof comment, "}");
    return comment;
}

static void write_word(FILE *stream, const char *word, size_t *column) {
    const bool fits = *column + 1 + strlen(word) <= LINE_WIDTH;
    if (*column > 0)
        fputc(fits ? ' ' : '\n', stream);
    *column = strlen(word) + (fits && *column > 0 ? *column + 1 : 0);
    fputs(word, stream);
}

Status pgn_log_add(PgnLog *log, const PlayedGame *played) {
    FILE *stream = log->stream;
    if (!stream)
        return success();
    write_tags(log, played);
    size_t column = 0;
    Position position = played->start;
    for (int ply = 0; ply < played->plies; ply++) {
        write_word(stream, numbered_move(&position, played->moves[ply].move, ply == 0).text,
                   &column);
        write_word(stream, comment_on(played, ply).text, &column);
        position = position_after(&position, played->moves[ply].move);
    }
    if (played->plies == 0)
        write_word(stream, comment_on(played, -1).text, &column);
    write_word(stream, result_text(played), &column);
    fputs("\n\n", stream);
    return fflush(stream) == 0 && !ferror(stream) ? success()
                                                  : failure("cannot write %.400s", log->terms->pgn);
}
