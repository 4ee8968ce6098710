#include "tests/support/suite.h"

#include <iostream>
#include <map>

namespace duskline::test {

namespace {

std::map<std::string, Main>& mains() {
    static std::map<std::string, Main> all;
    return all;
}

} // namespace

bool registerMain(const char* name, Main main) {
    return mains().emplace(name, main).second;
}

} // namespace duskline::test

int main(int argc, char** argv) {
    const auto& all = duskline::test::mains();
    if (const auto chosen = all.find(argc > 1 ? argv[1] : ""); chosen != all.end()) {
        argv[1] = argv[0];
        return chosen->second(argc - 1, argv + 1);
    }
    std::cerr << "usage: " << argv[0] << " SUITE [TEST...]\nThe suites are:";
    for (const auto& entry : all)
        std::cerr << ' ' << entry.first;
    std::cerr << '\n';
    return 2;
}
