#include "engine/os/process.h"

#include "engine/base/arithmetic.h"
#include "engine/os/command_line.h"
#include "engine/os/native_file.h"
#include "engine/os/pipe_buffer.h"
#include "engine/os/windows/translate.h"

#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <windows.h>

enum { PIPE_BYTES = 1 << 16 };

// A handle that is not open is NULL.
struct Process {
    HANDLE handle;
    HANDLE job; // closing it kills the child and all it started, even if this process is killed
    HANDLE input, output;
    HANDLE transfer_done;
    PipeBuffer buffer;
};

static void close_handle(HANDLE *handle) {
    if (*handle)
        CloseHandle(*handle);
    *handle = NULL;
}

static void discard(Process *process) {
    close_handle(&process->input);
    close_handle(&process->output);
    close_handle(&process->transfer_done);
    close_handle(&process->job);
    close_handle(&process->handle);
    free(process);
}

static HANDLE null_if_invalid(HANDLE handle) {
    return handle == INVALID_HANDLE_VALUE ? NULL : handle;
}

// It has a name because only such a pipe can be waited on with a deadline.
static bool open_pipe(bool child_reads, HANDLE *ours, HANDLE *theirs) {
    char name[80];
    snprintf(name, sizeof name, "\\\\.\\pipe\\tura-%lx-%llx-%d", GetCurrentProcessId(),
             (unsigned long long)fresh_seed(), child_reads);
    const DWORD access = (child_reads ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) |
                         FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE;
    *ours = null_if_invalid(CreateNamedPipeA(name, access, PIPE_REJECT_REMOTE_CLIENTS, 1,
                                             PIPE_BYTES, PIPE_BYTES, 0, NULL));
    if (!*ours)
        return false;
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    const DWORD their_access =
        child_reads ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    *theirs =
        null_if_invalid(CreateFileA(name, their_access, 0, &inherited, OPEN_EXISTING, 0, NULL));
    return *theirs != NULL;
}

static bool open_job(Process *child) {
    // The second flag spares the user a dialog box when the child crashes.
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                       JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    child->job = CreateJobObjectW(NULL, NULL);
    return child->job && SetInformationJobObject(child->job, JobObjectExtendedLimitInformation,
                                                 &limits, sizeof limits);
}

// The child waits until it is in the job, so that nothing it starts is left outside.
static bool spawn(Process *child, WidePath *command_line, STARTUPINFOW *startup) {
    PROCESS_INFORMATION started;
    if (!CreateProcessW(NULL, command_line->text, NULL, NULL, TRUE,
                        CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, NULL, NULL, startup, &started))
        return false;
    child->handle = started.hProcess;
    AssignProcessToJobObject(child->job, child->handle);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return true;
}

Status process_start(const char *const *arguments, Process **process) {
    WidePath command_line = widen(command_line_of(arguments).text);
    if (!command_line.text[0])
        return failure("cannot run %.400s: the command is too long", arguments[0]);
    Process *child = calloc(1, sizeof *child);
    if (!child)
        return failure("no memory to run %.400s", arguments[0]);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    child->transfer_done = CreateEventW(NULL, TRUE, FALSE, NULL);
    const bool started = child->transfer_done && open_job(child) &&
                         open_pipe(true, &child->input, &startup.hStdInput) &&
                         open_pipe(false, &child->output, &startup.hStdOutput) &&
                         spawn(child, &command_line, &startup);
    adopt_last_error();
    const Status status = started ? success() : system_failure("run", arguments[0]);
    close_handle(&startup.hStdInput);
    close_handle(&startup.hStdOutput);
    if (started)
        *process = child;
    else
        discard(child);
    return status;
}

static bool is_signalled_by(HANDLE handle, Microseconds deadline) {
    for (;;) {
        const Milliseconds left = clamp_int64((deadline - clock_now() + 999) / 1000, 0, 1000);
        if (WaitForSingleObject(handle, (DWORD)left) == WAIT_OBJECT_0)
            return true;
        if (clock_now() >= deadline)
            return false;
    }
}

// `is_done` is what ReadFile or WriteFile returned. False if the transfer failed or was given up.
static bool finish_transfer(HANDLE pipe, OVERLAPPED *request, BOOL is_done, Microseconds deadline,
                            Transfer *transfer) {
    *transfer = (Transfer){0};
    if (!is_done && GetLastError() != ERROR_IO_PENDING)
        return false;
    if (!is_done && !is_signalled_by(request->hEvent, deadline))
        CancelIo(pipe);
    DWORD bytes = 0;
    if (!GetOverlappedResult(pipe, request, &bytes, TRUE)) {
        transfer->timed_out = GetLastError() == ERROR_OPERATION_ABORTED;
        return false;
    }
    transfer->bytes = bytes;
    return true;
}

Status process_write(Process *process, Text text, Microseconds deadline) {
    while (text.length > 0) {
        OVERLAPPED request = {.hEvent = process->transfer_done};
        const DWORD size = text.length < PIPE_BYTES ? (DWORD)text.length : PIPE_BYTES;
        const BOOL is_done = WriteFile(process->input, text.start, size, NULL, &request);
        Transfer transfer;
        if (!finish_transfer(process->input, &request, is_done, deadline, &transfer))
            return transfer.timed_out ? failure("it does not read its input")
                                      : failure("it has closed its input");
        text = text_skip(text, transfer.bytes);
    }
    return success();
}

// A child that writes nothing still ends a read, which must not look like the end of its output.
static Transfer read_output(Process *process, char *into, size_t room, Microseconds deadline) {
    for (;;) {
        OVERLAPPED request = {.hEvent = process->transfer_done};
        const BOOL is_done = ReadFile(process->output, into, (DWORD)room, NULL, &request);
        Transfer transfer;
        if (!finish_transfer(process->output, &request, is_done, deadline, &transfer) ||
            transfer.bytes > 0)
            return transfer;
        if (clock_now() >= deadline)
            return (Transfer){.timed_out = true};
    }
}

ReadOutcome process_read_line(Process *process, Microseconds deadline, Text *line) {
    return pipe_buffer_take_line(&process->buffer, read_output, process, deadline, line);
}

void process_close_input(Process *process) {
    close_handle(&process->input);
}

// A crash leaves its exception as the exit code. Each becomes the signal that it would be in C.
static int status_of(DWORD exit_code) {
    switch (exit_code) {
    case EXCEPTION_ACCESS_VIOLATION:
    case EXCEPTION_STACK_OVERFLOW:
        return -SIGSEGV;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
        return -SIGILL;
    case EXCEPTION_INT_DIVIDE_BY_ZERO:
        return -SIGFPE;
    default:
        return exit_code <= INT_MAX ? (int)exit_code : -SIGABRT;
    }
}

void process_kill(const Process *process) {
    TerminateJobObject(process->job, EXIT_FAILURE);
    TerminateProcess(process->handle, EXIT_FAILURE);
}

void process_await(Process *process, Microseconds deadline) {
    close_handle(&process->input);
    close_handle(&process->output);
    is_signalled_by(process->handle, deadline);
}

int process_end(Process *process, Microseconds deadline) {
    process_await(process, deadline);
    int status = -SIGTERM;
    DWORD exit_code = 0;
    if (is_signalled_by(process->handle, deadline) &&
        GetExitCodeProcess(process->handle, &exit_code))
        status = status_of(exit_code);
    else if (TerminateProcess(process->handle, EXIT_FAILURE))
        WaitForSingleObject(process->handle, INFINITE);
    discard(process);
    return status;
}

// Windows has no signal for it: such a write is an error already.
void survive_closed_pipes(void) {
}

// The C library keeps descriptors 0 to 2 for the standard streams, even when they have no handle.
void reserve_standard_streams(void) {
}

// _isatty would also say yes to NUL.
bool is_terminal(FILE *stream) {
    DWORD mode;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns the handle as a number.
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}
