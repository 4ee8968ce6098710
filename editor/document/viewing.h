#pragma once

#include "editor/document/document.h"
#include "runtime/scene_renderer.h"

namespace duskline::editor {

enum class Snap { Off, Pixel, Grid, Tile };

/// How the designer looks at the scene and points at it. None of it is saved in the file.
class Viewing : public QObject {
    Q_OBJECT

public:
    struct Settings {
        bool lightOnly = false;
        bool occluders = false;
        bool things = false;
        bool mapShapes = true; ///< Markers, and the outlines of repeated occluders.
        bool cost = false;
        bool lantern = false;
        bool frameTime = false;
        std::optional<Vec2> camera; ///< The size of the game's view, in scene units.
        Snap snap = Snap::Pixel;
        double gridSize = 16;
        std::set<Id> solo;
        std::vector<Id> steady; ///< See Inspection.
        std::optional<Vec2> probe;
    };

    explicit Viewing(const Document& document);

    const Settings* operator->() const { return &settings_; }

    template <class T>
    void set(T Settings::*setting, std::type_identity_t<T> value) {
        if (std::exchange(settings_.*setting, value) != value)
            refresh();
    }
    void toggleSolo(const std::vector<Id>& ids);

    /// What solo has left out. Soloing lights mutes only lights, and soloing art only art.
    [[nodiscard]] const Inspection& inspection() const { return inspection_; }

signals:
    void changed();
    /// Asks the viewport to bring the selection into view.
    void revealWanted();

private:
    void refresh();

    const Document& document_;
    Settings settings_;
    Inspection inspection_;
};

} // namespace duskline::editor
