#include "editor/document/viewing.h"

namespace duskline::editor {

Viewing::Viewing(const Document& document) : document_(document) {
    connect(&document, &Document::restructured, this, [this](const std::vector<Id>& inserted) {
        if (settings_.solo.empty())
            return;
        std::erase_if(settings_.solo, [&](Id id) { return !document_.content().index().find(id); });
        // What has just been added must not seem to do nothing.
        refresh();
        const std::size_t count = settings_.solo.size();
        for (const Id id : inserted)
            if (inspection_.muted.contains(id))
                settings_.solo.insert(id);
        if (settings_.solo.size() != count)
            refresh();
    });
    connect(&document, &Document::replaced, this, [this] {
        settings_.solo.clear();
        settings_.probe.reset();
        refresh();
    });
}

void Viewing::toggleSolo(const std::vector<Id>& ids) {
    const bool areSolo =
        std::ranges::all_of(ids, [&](Id id) { return settings_.solo.contains(id); });
    for (const Id id : ids) {
        if (areSolo)
            settings_.solo.erase(id);
        else
            settings_.solo.insert(id);
    }
    refresh();
}

void Viewing::refresh() {
    inspection_.lightOnly = settings_.lightOnly;
    inspection_.steady = {settings_.steady.begin(), settings_.steady.end()};
    inspection_.muted.clear();
    const auto muteOthers = [&](auto isOfKind) {
        std::vector<Id> others;
        bool hasSolo = false;
        for (const Layer& layer : document_.scene().layers) {
            for (const Object& object : layer.objects) {
                const Id id = entityOf(object).id;
                if (!isOfKind(object))
                    continue;
                if (settings_.solo.contains(layer.id) || settings_.solo.contains(id))
                    hasSolo = true;
                else
                    others.push_back(id);
            }
        }
        if (hasSolo)
            inspection_.muted.insert(others.begin(), others.end());
    };
    if (!settings_.solo.empty()) {
        muteOthers([](const Object& o) { return std::holds_alternative<Light>(o); });
        muteOthers([](const Object& o) {
            return partOf<Painted>(o) != nullptr || std::holds_alternative<BlackHole>(o);
        });
    }
    emit changed();
}

} // namespace duskline::editor
