#include "editor/document/state_preview.h"

#include "editor/document/qt_values.h"

namespace duskline::editor {

namespace {

constexpr double cueHours = 23.9; ///< Short of a day, whose end would be taken for its start.

} // namespace

StatePreview::StatePreview(Document& document, PreviewClock& clock)
    : document_(document), clock_(clock) {
    connect(&clock, &PreviewClock::moved, this, &StatePreview::tick);
    connect(&document, &Document::changed, this, &StatePreview::dropMissing);
    connect(&document, &Document::replaced, this, [this] {
        on_.clear();
        setSecond(0);
        emit switched();
    });
    connect(&clock, &PreviewClock::playingChanged, this, [this](bool playing) {
        if (!playing)
            setSecond(rounded(second_, 20));
        else if (cue() != nullptr && second_ >= cue()->length)
            setSecond(0);
    });
}

const State* StatePreview::edited() const {
    return on_.empty() ? nullptr : findState(document_.scene(), on_.back());
}

const State* StatePreview::cue() const {
    const State* state = edited();
    return state != nullptr && state->isCue() ? state : nullptr;
}

void StatePreview::setOn(std::string name, bool on, bool playsCue) {
    emit aboutToSwitch();
    const State* state = findState(document_.scene(), name);
    if (state == nullptr || on == isOn(name))
        return;
    const bool startsCue = on && state->isCue();
    playsCue = playsCue && !state->changes.empty();
    if (on && cue() != nullptr)
        on_.pop_back();
    std::erase(on_, name);
    if (on)
        on_.push_back(std::move(name));
    lights_ = {};
    setSecond(on ? 0 : second_);
    emit switched();
    if (startsCue)
        clock_.setPlaying(playsCue);
}

void StatePreview::setLights(Subject lights) {
    lights_ = std::move(lights);
    show();
    emit switched();
}

void StatePreview::setSecond(double second) {
    second_ = std::clamp(second, 0.0, cue() != nullptr ? cue()->length : 0);
    show();
}

double StatePreview::hourOf(double second) const {
    return std::min(second / cue()->length, 1.0) * cueHours;
}

double StatePreview::secondOf(double hour) const {
    return rounded(std::clamp(hour / cueHours, 0.0, 1.0) * cue()->length, 100);
}

void StatePreview::setKeyHour(double hour) {
    if (cue() != nullptr)
        setSecond(secondOf(hour));
    else
        clock_.setHour(hour);
}

void StatePreview::tick() {
    const double step = clock_.time() - std::exchange(lastTime_, clock_.time());
    const State* running = clock_.isPlaying() && step > 0 ? cue() : nullptr;
    if (running != nullptr) {
        for (const auto& [name, second] : running->events)
            if (second_ <= second && second < second_ + step)
                emit document_.announced(tr("The game hears “%1”").arg(toQt(name)));
        second_ = std::min(second_ + step, running->length);
    }
    show();
    if (running != nullptr && second_ >= running->length)
        clock_.setPlaying(false);
}

// An undo may take a state away, or shorten a cue.
void StatePreview::dropMissing() {
    const bool hasLost = std::erase_if(on_, [&](const std::string& name) {
                             return findState(document_.scene(), name) == nullptr;
                         }) > 0;
    setSecond(second_);
    if (hasLost)
        emit switched();
}

void StatePreview::show() {
    std::vector<StateLevel> levels;
    levels.reserve(on_.size());
    for (const std::string& name : on_)
        levels.push_back({name, 1, second_});
    clock_.setHourHeld(cue() != nullptr);
    document_.setStateTarget(
        edited() != nullptr
            ? std::optional(StateTarget{edited()->name, lights_, clock_.hour(), second_, on_})
            : std::nullopt);
    document_.showStates(std::move(levels));
}

} // namespace duskline::editor
