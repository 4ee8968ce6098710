#include "effects/grading/color_table_pass.h"

namespace duskline {

void ColorTablePass::draw(PassContext& context) {
    const std::vector<GradeStep>& steps = context.frame.gradeSteps;
    if (steps.empty())
        return;
    if (steps != steps_ ||
        std::ranges::any_of(tables_, [](const auto& table) { return table.expired(); })) {
        const Image strip = composedTable(steps);
        table_.upload(strip.width, strip.height, strip.rgba.data());
        steps_ = steps;
        tables_.clear();
        for (const GradeStep& step : steps)
            tables_.push_back(step.table->weak_from_this());
    }
    context.resources.colorTable = &table_;
}

} // namespace duskline
