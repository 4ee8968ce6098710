#pragma once

#include <QCoreApplication>
#include <QTest>

// The suites of a folder are one program, whose first argument says which to run.
namespace duskline::test {

using Main = int (*)(int argc, char** argv);

/// Gives true, so that a constant's initialiser can call it.
bool registerMain(const char* name, Main main);

template <class Suite, class Application>
int runSuite(int argc, char** argv) {
    const Application application(argc, argv);
    Suite suite;
    return QTest::qExec(&suite, argc, argv);
}

} // namespace duskline::test

#define DUSKLINE_SUITE(name, Suite, Application)                                                   \
    const bool isRegistered##Suite =                                                               \
        duskline::test::registerMain(name, duskline::test::runSuite<Suite, Application>);
