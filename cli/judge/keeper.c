/* jari's side of the keeper. */
#include "keeper.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 50 };

int keeper_start(struct keeper *keeper, char **command, double timeout)
{
    *keeper = (struct keeper){.socket = -1, .input = memfd_create("input", MFD_CLOEXEC)};
    if (keeper->input < 0)
        return errno;
    void *shared = mmap(NULL, sizeof *keeper->execution, PROT_READ | PROT_WRITE,
                        MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        return errno;
    keeper->execution = shared;
    int sockets[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) != 0)
        return errno;
    keeper->process = fork();
    int failure = keeper->process < 0 ? errno : 0;
    bool is_keeper = keeper->process == 0;
    keeper->socket = sockets[is_keeper];
    close(sockets[!is_keeper]);
    if (is_keeper) {
        keeper_serve(keeper, command, timeout);
        _exit(0);
    }
    return failure;
}

void keeper_stop(struct keeper *keeper)
{
    if (keeper->socket >= 0)
        close(keeper->socket);
    if (keeper->process > 0)
        waitpid(keeper->process, NULL, 0);
    if (keeper->input >= 0)
        close(keeper->input);
    if (keeper->execution)
        munmap(keeper->execution, sizeof *keeper->execution);
}

const struct execution *keeper_run(struct keeper *keeper, const char *input,
                                   bool (*cancelled)(void))
{
    size_t length = strlen(input);
    char token = 0;
    struct pollfd reply = {.fd = keeper->socket, .events = POLLIN};
    errno = EPIPE; /* what a keeper that has died amounts to */
    bool sent = pwrite(keeper->input, input, length, 0) == (ssize_t)length &&
                ftruncate(keeper->input, (off_t)length) == 0 &&
                lseek(keeper->input, 0, SEEK_SET) == 0 && write(keeper->socket, &token, 1) == 1;
    while (sent && poll(&reply, 1, TICK_MILLISECONDS) <= 0)
        if (cancelled())
            shutdown(keeper->socket, SHUT_WR); /* the keeper ends the run, and replies */
    if (!sent || read(keeper->socket, &token, 1) != 1) {
        keeper->execution->ending = ENDING_NO_KEEPER;
        keeper->execution->code = errno;
    }
    return keeper->execution;
}
