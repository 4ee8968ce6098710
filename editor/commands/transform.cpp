#include "editor/commands/transform.h"

#include "editor/commands/command_text.h"
#include "editor/document/extent.h"
#include "editor/document/qt_values.h"

namespace duskline::editor {

namespace {

constexpr double fine = 1000;

struct Standing {
    const Placed* placed = nullptr;
    double from = 0;
    double to = 0;

    [[nodiscard]] double at(double share) const { return std::lerp(from, to, share); }
};

std::vector<Standing> standingsOf(const Workspace& workspace, Axis axis) {
    double Vec2::*const half = axis == Axis::Across ? &Vec2::x : &Vec2::y;
    std::vector<Standing> all;
    for (const Id id : workspace.selection.ids())
        if (const std::optional<Rect> box = extentOf(workspace, std::vector{id}))
            all.push_back(
                {partOf<Placed>(*workspace.content().object(id)), box->min.*half, box->max.*half});
    return all;
}

Edit moveAlong(Workspace& workspace, const Standing& one, Axis axis, double distance) {
    const Animated<Vec2>& position = one.placed->position;
    const Vec2 step = axis == Axis::Across ? Vec2{distance, 0} : Vec2{0, distance};
    return SetValue{
        {one.placed->id},
        "position",
        workspace.edited(position, rounded(position.at(workspace.clock.hour()) + step, fine))};
}

} // namespace

Reshaping::Reshaping(Workspace& workspace, const std::vector<Id>& ids) : workspace_(workspace) {
    for (const Id id : ids)
        if (const Object* object = workspace.content().object(id);
            object && partOf<Placed>(*object) && !workspace.content().isLocked(id) &&
            (ids.size() == 1 || selectorOf(*object) == nullptr))
            starts_.emplace_back(*object, workspace.shiftOf(id));
}

Edits Reshaping::about(Vec2 centre, double degrees, double factor) const {
    constexpr std::array<std::string_view, 8> sizes{"scale",  "size",   "glare", "fade",
                                                    "length", "radius", "core",  "feather"};
    const double hour = workspace_.clock.hour();
    Edits edits;
    for (const auto& [object, shift] : starts_) {
        const ConstRecord record = recordOf(object);
        const Address address{entityOf(object).id};
        // What stays as it was is set too, since an earlier step of the drag may have changed it.
        const auto change = [&]<class T>(const Property& row, const Animated<T>& old, T value) {
            edits.emplace_back(SetValue{
                address, std::string(row.key),
                value == old.at(hour)
                    ? old
                    : workspace_.edited(old, rounded(value, row.key == "scale" ? fine : 10))});
        };
        const Vec2 pivot = centre - shift;
        // Spreading out a row of lamps should not cut each one loose from its preset.
        const auto* light = std::get_if<Light>(&object);
        const bool keepsSize = light != nullptr && !light->preset.empty();
        for (const Property& row : record.table->rows) {
            const bool matters = !row.matters || row.matters(*record.fields);
            if (row.key == "position") {
                const Animated<Vec2>& old = partOf<Placed>(object)->position;
                change(row, old,
                       Affine::turning(degrees, pivot).map((old.at(hour) - pivot) * factor));
            } else if (row.key == "rotation" && matters) {
                const auto old = std::get<Animated<double>>(record.get(row));
                change(row, old, std::remainder(old.at(hour) + degrees, 360));
            } else if (row.key == "points" && matters) {
                const Affine turn = Affine::turning(record.table->find("rotation") ? 0 : degrees);
                Rings rings = std::get<Rings>(record.get(row));
                for (Ring& ring : rings)
                    for (Vec2& point : ring)
                        point = rounded(turn.map(point * factor), 100);
                edits.emplace_back(SetValue{address, "points", rings});
            } else if (matters && !keepsSize && std::ranges::count(sizes, row.key) > 0) {
                const Value old = record.get(row);
                if (const auto* number = std::get_if<Animated<double>>(&old))
                    change(row, *number, number->at(hour) * factor);
                else if (const auto* point = std::get_if<Animated<Vec2>>(&old))
                    change(row, *point, point->at(hour) * factor);
            }
        }
    }
    return edits;
}

void alignSelection(Workspace& workspace, Axis axis, double share) {
    const std::vector<Standing> all = standingsOf(workspace, axis);
    if (all.empty())
        return;
    const double line = std::lerp(std::ranges::min(all, {}, &Standing::from).from,
                                  std::ranges::max(all, {}, &Standing::to).to, share);
    Edits edits;
    for (const Standing& one : all)
        edits.push_back(moveAlong(workspace, one, axis, line - one.at(share)));
    workspace.document.edit(CommandText::tr("Align"), std::move(edits));
}

void distributeSelection(Workspace& workspace, Axis axis) {
    std::vector<Standing> all = standingsOf(workspace, axis);
    std::ranges::stable_sort(all, {}, [](const Standing& one) { return one.at(0.5); });
    Edits edits;
    for (std::size_t i = 1; i + 1 < all.size(); ++i) {
        const double place =
            std::lerp(all.front().at(0.5), all.back().at(0.5), double(i) / double(all.size() - 1));
        edits.push_back(moveAlong(workspace, all[i], axis, place - all[i].at(0.5)));
    }
    workspace.document.edit(CommandText::tr("Distribute"), std::move(edits));
}

std::vector<Vec2> spacedAlong(const Ring& line, bool closed, double spacing) {
    constexpr double mostGaps = 1000;
    double whole = 0;
    forEachSide(line, closed, [&](Vec2 from, Vec2 to) { whole += length(to - from); });
    if (whole == 0)
        return {};
    const double gaps = std::clamp(std::round(whole / spacing), 1.0, mostGaps);
    std::vector<Vec2> points;
    double passed = 0;
    forEachSide(line, closed, [&](Vec2 from, Vec2 to) {
        const double side = length(to - from);
        const auto next = [&] { return double(points.size()) * whole / gaps; };
        while (double(points.size()) < gaps && next() < passed + side)
            points.push_back(from + (to - from) * ((next() - passed) / side));
        passed += side;
    });
    if (!closed)
        points.push_back(line.back());
    return points;
}

} // namespace duskline::editor
