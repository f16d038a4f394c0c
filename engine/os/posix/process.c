#include "engine/os/process.h"

#include "engine/base/arithmetic.h"
#include "engine/os/pipe_buffer.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READING_END = 0, WRITING_END = 1 };

struct Process {
    pid_t id; // also of its process group
    int input, output;
    PipeBuffer buffer;
};

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

// Returns an error number, or 0.
static int spawn(const char *const *arguments, int input, int output, pid_t *id) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error =
        posix_spawnp(id, arguments[0], &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

Status process_start(const char *const *arguments, Process **process) {
    Process *child = calloc(1, sizeof *child);
    if (!child)
        return failure("no memory to run %.400s", arguments[0]);
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    const int error = open_pipe(input) && open_pipe(output)
                          ? spawn(arguments, input[READING_END], output[WRITING_END], &child->id)
                          : errno;
    close(input[READING_END]);
    close(output[WRITING_END]);
    child->input = input[WRITING_END];
    child->output = output[READING_END];
    if (error) {
        close(child->input);
        close(child->output);
        free(child);
        return failure("cannot run %.400s: %s", arguments[0], strerror(error));
    }
    fcntl(child->input, F_SETFL, O_NONBLOCK);
    survive_closed_pipes();
    *process = child;
    return success();
}

static bool becomes_ready(int descriptor, short event, Microseconds deadline) {
    for (;;) {
        const Milliseconds left = clamp_int64((deadline - clock_now() + 999) / 1000, 0, 1000);
        if (poll(&(struct pollfd){.fd = descriptor, .events = event}, 1, (int)left) > 0)
            return true;
        if (clock_now() >= deadline)
            return false;
    }
}

Status process_write(Process *process, Text text, Microseconds deadline) {
    while (text.length > 0) {
        const ssize_t written = write(process->input, text.start, text.length);
        if (written < 0 && errno != EAGAIN && errno != EINTR)
            return failure("it has closed its input");
        if (written < 0 && !becomes_ready(process->input, POLLOUT, deadline))
            return failure("it does not read its input");
        text = text_skip(text, written > 0 ? (size_t)written : 0);
    }
    return success();
}

static Transfer read_output(Process *process, char *into, size_t room, Microseconds deadline) {
    if (!becomes_ready(process->output, POLLIN, deadline))
        return (Transfer){.timed_out = true};
    const ssize_t count = read(process->output, into, room);
    return (Transfer){.bytes = count > 0 ? (size_t)count : 0};
}

ReadOutcome process_read_line(Process *process, Microseconds deadline, Text *line) {
    return pipe_buffer_take_line(&process->buffer, read_output, process, deadline, line);
}

void process_close_input(Process *process) {
    if (process->input >= 0)
        close(process->input);
    process->input = -1;
}

// Leaves the child unreaped, so that its id cannot pass to another process yet.
static bool has_exited(pid_t id) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

void process_kill(const Process *process) {
    kill(-process->id, SIGKILL);
}

void process_await(Process *process, Microseconds deadline) {
    process_close_input(process);
    if (process->output >= 0)
        close(process->output);
    process->output = -1;
    while (!has_exited(process->id) && clock_now() < deadline)
        clock_sleep(1);
}

int process_end(Process *process, Microseconds deadline) {
    process_await(process, deadline);
    process_kill(process);
    int status = 0;
    waitpid(process->id, &status, 0);
    free(process);
    return WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status);
}

void survive_closed_pipes(void) {
    signal(SIGPIPE, SIG_IGN);
}

// open takes the lowest free descriptor. Each is opened the wrong way round, so that its use fails.
void reserve_standard_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

bool is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}
