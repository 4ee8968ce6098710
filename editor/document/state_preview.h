#pragma once

#include "editor/document/document.h"
#include "editor/document/preview_clock.h"

namespace duskline::editor {

/// The states that the editor has switched on. Edits go into the last of them.
///
/// While that is a cue, the timeline shows its seconds. They are stretched to the length of a day,
/// so that all which works on hours works on them.
class StatePreview : public QObject {
    Q_OBJECT

public:
    StatePreview(Document& document, PreviewClock& clock);

    [[nodiscard]] bool isOn(const std::string& name) const {
        return std::ranges::count(on_, name) > 0;
    }
    /// With no fade, since an edit starts from what is shown. A cue that comes on is played.
    void setOn(std::string name, bool on, bool playsCue = true);
    /// Null if none is on.
    [[nodiscard]] const State* edited() const;
    /// The same if it is a cue.
    [[nodiscard]] const State* cue() const;

    /// What an edit to a light acts on.
    [[nodiscard]] const Subject& lights() const { return lights_; }
    void setLights(Subject lights);

    [[nodiscard]] double second() const { return second_; }
    void setSecond(double second);
    // These need a cue.
    [[nodiscard]] double hourOf(double second) const;
    [[nodiscard]] double secondOf(double hour) const;
    /// Where the timeline's playhead stands.
    [[nodiscard]] double keyHour() const {
        return cue() != nullptr ? hourOf(second_) : clock_.hour();
    }
    void setKeyHour(double hour);

signals:
    /// What has been typed must be taken now, while edits still go where they did.
    void aboutToSwitch();
    /// Which are on, or what edits act on, has changed.
    void switched();

private:
    void tick();
    void dropMissing();
    void show();

    Document& document_;
    PreviewClock& clock_;
    std::vector<std::string> on_;
    Subject lights_;
    double second_ = 0;
    double lastTime_ = 0;
};

} // namespace duskline::editor
