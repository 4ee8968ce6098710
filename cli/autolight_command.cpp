#include "base/files.h"
#include "cli/commands.h"
#include "cli/scene_input.h"
#include "exchange/autolight/autolight.h"
#include "frame/checks/asset_problems.h"
#include "scene/scene_file.h"

#include <iostream>

namespace duskline::cli {

int autolight(const std::filesystem::path& file, AutolightOptions options) {
    const SceneFile loaded = loadScene(file);
    Assets assets;
    assets.loadFor(loaded.scene);
    // Guesses from art that is missing would be wrong, and would be saved.
    for (const Problem& problem : allProblems(loaded.scene, assets))
        if (problem.severity == Problem::Severity::Error)
            failAt(file, problem.message);

    options.progress = progressOf(file);
    const Proposal proposal = proposeLighting(loaded.scene, assets, options);
    const Scene lit = withProposal(loaded.scene, proposal);
    if (lit != loaded.scene)
        saveScene(lit, file, loaded.author);

    std::cout << toUtf8(file) << ": " << perspectiveNames[std::size_t(proposal.perspective)];
    if (proposal.standingThings > 0)
        std::cout << "; things that stand on the map: " << proposal.standingThings;
    std::cout << (proposal.day.empty() ? "; its own day" : "; the day is " + proposal.day) << '\n';
    for (const Suggestion& suggestion : proposal.suggestions)
        std::cout << "  " << suggestion.summary.text() << '\n';
    printWarnings(file, messagesOf(allProblems(lit, assets)));
    return 0;
}

} // namespace duskline::cli
