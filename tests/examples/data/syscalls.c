// Makes calls for strace to name. Most of them fail, which does not matter.
#define _GNU_SOURCE
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <unistd.h>

#define EACH(array) for (unsigned at = 0; at < sizeof array / sizeof *array; at++)

static void look_at(const char *path) {
    struct statx found;
    statx(AT_FDCWD, path, AT_SYMLINK_NOFOLLOW, STATX_MODE, &found);
}

int main(void) {
    int opens[] = {0, O_CREAT | O_EXCL, O_NOCTTY, O_TRUNC | O_APPEND, O_NONBLOCK, O_SYNC, O_DSYNC, O_ASYNC,
                   O_DIRECT, O_DIRECTORY, O_TMPFILE, O_NOFOLLOW | O_CLOEXEC, O_NOATIME, O_PATH};
    EACH(opens) {
        openat(AT_FDCWD, "missing/file", opens[at] | O_RDONLY, 0);
        openat(AT_FDCWD, "missing/file", opens[at] | O_WRONLY, 0);
        openat(AT_FDCWD, "missing/file", opens[at] | O_RDWR, 0);
    }

    int maps[] = {0, MAP_FIXED, MAP_ANONYMOUS | MAP_STACK, MAP_GROWSDOWN, MAP_DENYWRITE, MAP_LOCKED,
                  MAP_NORESERVE | MAP_POPULATE, MAP_HUGETLB, MAP_FIXED_NOREPLACE};
    EACH(maps) {
        mmap(0, 0, PROT_NONE, maps[at] | MAP_SHARED, -1, 0);
        mmap(0, 0, PROT_NONE, maps[at] | MAP_PRIVATE, -1, 0);
        mmap(0, 0, PROT_NONE, maps[at] | MAP_SHARED_VALIDATE, -1, 0);
    }

    int modes[] = {S_IFREG | 0644, S_IFREG | S_ISUID | S_ISGID | 0711, S_IFIFO | S_ISVTX | 0600, S_IFSOCK | 0777};
    EACH(modes) {
        mknod("traced", modes[at], 0);
        look_at("traced");
        unlink("traced");
    }
    look_at(".");
    look_at("/dev/null");
    look_at("/proc/self");
}
