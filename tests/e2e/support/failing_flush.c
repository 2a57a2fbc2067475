/* Preloaded into the program: while the file named by FAIL_FLUSH_WHILE exists, every wait for the
 * disk fails, as it does on NFS once a quota is used up. */

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

int fsync(int file) {
    (void)file;
    if (access(getenv("FAIL_FLUSH_WHILE"), F_OK) != 0)
        return 0;
    errno = EDQUOT;
    return -1;
}

int fdatasync(int file) { return fsync(file); }
