#include "bench/cli/progress.h"

#include "engine/os/process.h"

enum { BAR_WIDTH = 30, LINE_WIDTH = 64, REDRAW_MICROSECONDS = 250000 };

void progress_wipe(ProgressBar *progress) {
    if (progress->is_visible)
        fprintf(stderr, "\r%*s\r", LINE_WIDTH, "");
    progress->is_visible = false;
}

void progress_reset(ProgressBar *progress) {
    progress_wipe(progress);
    const Microseconds now = clock_now();
    *progress = (ProgressBar){.started = now, .drawn = now};
}

ProgressText progress_text(double share_done, double seconds_spent) {
    static const char FULL[BAR_WIDTH + 1] = "##############################";
    const double share = share_done < 0 ? 0 : share_done > 1 ? 1 : share_done;
    const double left = share > 0 ? seconds_spent * (1 - share) / share : -1;
    char estimate[32] = "";
    if (left >= 100 * 3600) {
        snprintf(estimate, sizeof estimate, ", %.4g days left", left / (24 * 3600));
    } else if (left >= 0) {
        const int seconds = (int)(left + 0.5);
        snprintf(estimate, sizeof estimate, ", %d:%02d:%02d left", seconds / 3600,
                 seconds / 60 % 60, seconds % 60);
    }
    ProgressText line;
    snprintf(line.text, sizeof line.text, "[%-*.*s] %d%%%s", BAR_WIDTH,
             (int)(share * (double)BAR_WIDTH), FULL, (int)(100 * share), estimate);
    return line;
}

void progress_show(void *context, double share_done) {
    ProgressBar *progress = context;
    // A share that falls belongs to new work, about which the time so far says nothing.
    if (share_done < progress->share)
        progress->started = clock_now();
    progress->share = share_done;
    if (clock_now() - progress->drawn < REDRAW_MICROSECONDS)
        return;
    progress->drawn = clock_now();
    progress->is_visible = is_terminal(stderr);
    if (progress->is_visible)
        fprintf(stderr, "\r%-*s", LINE_WIDTH,
                progress_text(share_done, seconds_since(progress->started)).text);
}
