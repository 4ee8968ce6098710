#include "tests/support/resident_bytes.h"

#include <QFile>
#include <QList>

#include <unistd.h>

std::size_t duskline::test::residentBytes() {
    QFile file("/proc/self/statm");
    file.open(QIODevice::ReadOnly);
    return file.readAll().split(' ').at(1).toULongLong() * std::size_t(sysconf(_SC_PAGESIZE));
}
