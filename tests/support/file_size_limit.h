#pragma once

#ifdef _WIN32
#define FILL_DISK_AFTER(bytes) QSKIP("Windows cannot limit the size of a file")
#else
#define FILL_DISK_AFTER(bytes) const duskline::test::FileSizeLimit fullDisk(bytes)

#include <csignal>

#include <sys/resource.h>

namespace duskline::test {

/// While it lives, writes fail part of the way, as on a full disk.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limited{bytes, before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limited);
    }
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        (void)std::signal(SIGXFSZ, handler_);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;

private:
    void (*handler_)(int);
    rlimit before_{};
};

} // namespace duskline::test

#endif
