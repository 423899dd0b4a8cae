/* jari's side of the supervisor. */
#include "supervisor.h"

#include "host.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 50 };

static bool start(struct supervisor *supervisor, const jari_execution *execution)
{
    supervisor->input = memfd_create("input", MFD_CLOEXEC);
    if (supervisor->input < 0)
        return false;
    void *shared = mmap(NULL, sizeof *supervisor->outcome, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return false;
    supervisor->outcome = shared;
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return false;
    supervisor->process = fork();
    bool is_supervisor = supervisor->process == 0;
    supervisor->socket = sockets[is_supervisor];
    close(sockets[!is_supervisor]);
    if (is_supervisor) {
        supervisor_serve(supervisor, execution->words, execution->timeout);
        _exit(0);
    }
    return supervisor->process > 0;
}

void supervisor_stop(struct supervisor *supervisor)
{
    if (supervisor->socket >= 0)
        close(supervisor->socket);
    if (supervisor->process > 0)
        waitpid(supervisor->process, NULL, 0);
    if (supervisor->input >= 0)
        close(supervisor->input);
    if (supervisor->outcome)
        munmap(supervisor->outcome, sizeof *supervisor->outcome);
}

static bool ask(const struct supervisor *supervisor, const char *input)
{
    size_t length = strlen(input);
    char token = 0;
    struct pollfd reply = {.fd = supervisor->socket, .events = POLLIN};
    errno = EPIPE; /* what a supervisor that has died amounts to */
    bool sent = pwrite(supervisor->input, input, length, 0) == (ssize_t)length &&
                ftruncate(supervisor->input, (off_t)length) == 0 &&
                lseek(supervisor->input, 0, SEEK_SET) == 0 &&
                write(supervisor->socket, &token, 1) == 1;
    while (sent && poll(&reply, 1, TICK_MILLISECONDS) <= 0)
        if (interrupted(NULL))
            shutdown(supervisor->socket, SHUT_WR); /* the supervisor ends the run, and replies */
    return sent && read(supervisor->socket, &token, 1) == 1;
}

void supervisor_execute(void *context, jari_execution *execution)
{
    struct supervisor *supervisor = context;
    if (!(supervisor->process || start(supervisor, execution)) ||
        !ask(supervisor, execution->input)) {
        execution->ending = JARI_ENDING_NO_PROCESS;
        execution->code = errno;
        return;
    }
    const struct outcome *outcome = supervisor->outcome;
    execution->ending = outcome->ending;
    execution->code = outcome->code;
    if (outcome->ending == JARI_ENDING_SIGNAL)
        execution->signal_name = strsignal(outcome->code);
    execution->output = outcome->output;
    execution->output_length = outcome->output_length;
    execution->errors = outcome->errors;
    execution->error_length = outcome->error_length;
}
