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
        settle();
        emit switched();
    });
    connect(&clock, &PreviewClock::playingChanged, this, [this](bool playing) {
        if (!playing)
            settle(); // What is edited must be seen in full.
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

void StatePreview::setOn(const std::string& name, bool on, bool playsCue) {
    const State* state = findState(document_.scene(), name);
    if (state == nullptr || on == isOn(name))
        return;
    if (on && cue() != nullptr)
        on_.pop_back();
    std::erase(on_, name);
    if (on)
        on_.push_back(name);
    second_ = on || cue() == nullptr ? 0 : second_;
    lights_ = {};
    if (!state->isCue())
        player_.set(*state, on ? 1 : 0, clock_.isPlaying() ? std::nullopt : std::optional(0.0),
                    clock_.time());
    show();
    emit switched();
    if (on && state->isCue())
        clock_.setPlaying(playsCue && !state->changes.empty());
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

void StatePreview::settle() {
    player_ = {};
    for (const std::string& name : on_)
        if (const State* state = findState(document_.scene(), name); state && !state->isCue())
            player_.set(*state, 1, 0, clock_.time());
    setSecond(rounded(second_, 20));
}

void StatePreview::show() {
    std::vector<StateLevel> levels;
    player_.dropEnded(document_.scene(), clock_.time());
    player_.findLevels(document_.scene(), clock_.time(), levels);
    if (cue() != nullptr)
        levels.push_back({cue()->name, 1, second_});
    clock_.setHourHeld(cue() != nullptr);
    document_.setStateTarget(
        edited() != nullptr
            ? std::optional(StateTarget{edited()->name, lights_, clock_.hour(), second_})
            : std::nullopt);
    document_.showStates(std::move(levels));
}

} // namespace duskline::editor
