/* Preloaded into a program, this counts, slows or fails its calls on files whose path holds
 * DISK_FOLDER. The file DISK_PLAN holds the struct below, and can be changed while it runs. */

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum Kind { ANY, FLUSH, READ, LOCK };

static struct {
    int kind;       /* The calls that the rest applies to. */
    int error;      /* The errno that they fail with. */
    int first, end; /* Those from the first up to the end fail, counting from 0. */
    int delay_ms;
    int seen;
} *plan;

__attribute__((constructor)) static void map_plan(void) {
    int file = open(getenv("DISK_PLAN"), O_RDWR | O_CLOEXEC);
    plan = mmap(NULL, sizeof *plan, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
}

static int fails_on_path(enum Kind kind, const char *path) {
    if (!plan || !path || !strstr(path, getenv("DISK_FOLDER")))
        return 0;
    if (plan->kind != ANY && plan->kind != (int)kind)
        return 0;
    int number = __atomic_fetch_add(&plan->seen, 1, __ATOMIC_SEQ_CST);
    if (plan->delay_ms)
        usleep(1000 * plan->delay_ms);
    if (number < plan->first || number >= plan->end)
        return 0;
    errno = plan->error;
    return 1;
}

static int fails_on_file(enum Kind kind, int file) {
    if (!plan || (plan->kind != ANY && plan->kind != (int)kind))
        return 0;
    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 && fails_on_path(kind, path);
}

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))
#define WRAP(type, name, parameters, arguments, fails) \
    type name parameters { return (fails) ? -1 : REAL(name) arguments; }

WRAP(ssize_t, read, (int f, void *b, size_t n), (f, b, n), fails_on_file(READ, f))
WRAP(ssize_t, pread64, (int f, void *b, size_t n, off64_t o), (f, b, n, o), fails_on_file(READ, f))
WRAP(ssize_t, write, (int f, const void *b, size_t n), (f, b, n), fails_on_file(ANY, f))
WRAP(ssize_t, pwrite64, (int f, const void *b, size_t n, off64_t o), (f, b, n, o), fails_on_file(ANY, f))
WRAP(int, ftruncate64, (int f, off64_t n), (f, n), fails_on_file(ANY, f))
WRAP(int, fstat64, (int f, struct stat64 *s), (f, s), fails_on_file(ANY, f))
WRAP(int, flock, (int f, int how), (f, how), fails_on_file(LOCK, f))
WRAP(int, stat64, (const char *p, struct stat64 *s), (p, s), fails_on_path(ANY, p))
WRAP(int, lstat64, (const char *p, struct stat64 *s), (p, s), fails_on_path(ANY, p))
WRAP(int, statx, (int d, const char *p, int f, unsigned m, struct statx *s), (d, p, f, m, s), fails_on_path(ANY, p))
WRAP(int, mkdir, (const char *p, mode_t m), (p, m), fails_on_path(ANY, p))
WRAP(int, unlink, (const char *p), (p), fails_on_path(ANY, p))
WRAP(int, rename, (const char *p, const char *to), (p, to), fails_on_path(ANY, p))

/* Nothing is really flushed, so a flush takes just as long as the plan says. */
int fsync(int file) { return fails_on_file(FLUSH, file) ? -1 : 0; }
int fdatasync(int file) { return fsync(file); }

DIR *opendir(const char *path) { return fails_on_path(ANY, path) ? NULL : REAL(opendir)(path); }

int open64(const char *path, int flags, ...) {
    va_list rest;
    va_start(rest, flags);
    mode_t mode = va_arg(rest, mode_t);
    va_end(rest);
    return fails_on_path(ANY, path) ? -1 : REAL(open64)(path, flags, mode);
}

int fcntl64(int file, int command, ...) {
    va_list rest;
    va_start(rest, command);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    int is_lock = command == F_SETLK || command == F_GETLK;
    return is_lock && fails_on_file(LOCK, file) ? -1 : REAL(fcntl64)(file, command, argument);
}

/* A SQLite that was built for an older C library calls it by this name. */
int fcntl(int file, int command, ...) __attribute__((alias("fcntl64")));
