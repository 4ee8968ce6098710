#pragma once

#include "exchange/sync/version.h"

#include "base/message.h"
#include <unordered_set>

namespace duskline {

/// Keeps the designer's choices about what leaves a map, for when it comes back.
///
/// A merge sees the scene as if none of that had left: restore() puts it back into the scene,
/// retain() into the new import, and putAway() takes out of the result what is still away.
class Departures {
public:
    explicit Departures(std::vector<Departure> earlier) : earlier_(std::move(earlier)) {}

    /// Of what had left before this import.
    [[nodiscard]] std::unordered_set<Id> ids() const;

    void restore(Scene& live, const Version& last);
    /// `notes` gains a line for each thing that stays in the scene.
    void retain(Scene& fresh, const Version& last, const Version& live,
                std::vector<Message>& notes);
    [[nodiscard]] std::vector<Departure> putAway(Scene& merged) const;

private:
    enum class Fate : std::uint8_t {
        Deleted, ///< By the designer.
        Shelved, ///< It was only hidden, locked or put in another order.
        Kept     ///< It holds work, and stays in the scene.
    };

    void decideOnObjects(const Version& last, const Version& live, const Version& fresh,
                         std::vector<Message>& notes);
    void decideOnLayers(const Version& last, const Version& live, const Version& fresh,
                        std::vector<Message>& notes);

    std::vector<Departure> earlier_;
    std::map<Id, Fate> fates_;
    std::unordered_set<Id> restored_;   ///< What is shelved stays so until it comes back.
    std::unordered_set<Id> shownAgain_; ///< By the designer, while they were away.
};

} // namespace duskline
