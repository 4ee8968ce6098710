#include "render/pipeline.h"

#include <cassert>
#include <chrono>

namespace duskline {

Pipeline::ViewPasses& Pipeline::passesFor(Vec2 pixels, const Frame& frame) {
    constexpr std::size_t mostViews = 4;
    constexpr std::size_t idleRuns = 600;
    const std::tuple key(pixels, frame.bloom.mayShow, frame.mayMirror);
    auto view = std::ranges::find(views_, key, &ViewPasses::key);
    if (view == views_.end() && views_.size() < mostViews) {
        ViewPasses fresh;
        for (const PassEntry& entry : list_)
            fresh.passes.push_back(entry.make(device_));
        view = views_.insert(views_.end(), std::move(fresh));
    } else if (view == views_.end()) {
        view = std::prev(views_.end());
    }
    views_.splice(views_.begin(), views_, view);
    view->key = key;
    view->lastUsed = ++runs_;
    if (views_.back().lastUsed + idleRuns < runs_)
        views_.pop_back();
    return *view;
}

FrameResources Pipeline::run(PassContext context, Vec2 wholeView, std::span<double> milliseconds) {
    assert(milliseconds.empty() || milliseconds.size() == list_.size());
    const ViewPasses& view = passesFor(wholeView, context.frame);
    context.needsSceneColor = std::ranges::any_of(
        view.passes, [&](const auto& pass) { return pass->needsSceneColor(context.frame); });
    const auto runPass = [&](std::size_t index) {
        if (milliseconds.empty()) {
            view.passes[index]->draw(context);
            return;
        }
        device_.gl.Finish();
        const auto start = std::chrono::steady_clock::now();
        view.passes[index]->draw(context);
        device_.gl.Finish();
        milliseconds[index] +=
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                .count();
    };
    for (std::size_t first = 0; first < list_.size();) {
        if (list_[first].runs == PassEntry::Runs::Once) {
            runPass(first++);
            continue;
        }
        std::size_t end = first;
        while (end < list_.size() && list_[end].runs == PassEntry::Runs::PerDrawItem)
            ++end;
        for (const DrawItem& item : context.frame.drawList) {
            context.item = &item;
            for (std::size_t index = first; index < end; ++index)
                runPass(index);
        }
        context.item = nullptr;
        first = end;
    }
    return context.resources;
}

void Pipeline::forgetPictures() {
    for (const ViewPasses& view : views_)
        for (const std::unique_ptr<Pass>& pass : view.passes)
            pass->forgetPictures();
}

} // namespace duskline
