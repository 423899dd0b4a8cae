/* Runs a command once on each file in a folder: replay FOLDER COMMAND... */
#include <dirent.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    DIR *folder = argc > 2 && chdir(argv[1]) == 0 ? opendir(".") : NULL;
    if (!folder)
        return 2;
    int status = 0;
    for (struct dirent *entry = readdir(folder); entry && !status; entry = readdir(folder)) {
        if (entry->d_name[0] == '.')
            continue;
        posix_spawn_file_actions_t files;
        posix_spawn_file_actions_init(&files);
        posix_spawn_file_actions_addopen(&files, 0, entry->d_name, O_RDONLY, 0);
        pid_t child = 0;
        status = posix_spawnp(&child, argv[2], &files, NULL, argv + 2, environ);
        if (!status)
            waitpid(child, &status, 0);
        posix_spawn_file_actions_destroy(&files);
    }
    closedir(folder);
    return status != 0;
}
