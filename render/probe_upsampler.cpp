#include "render/probe_upsampler.h"

#include "render/gl/state.h"

namespace duskline {

ProbeUpsampler::ProbeUpsampler(Device& device)
    : device_(device), stream_(device.gl, 1, gl::VertexStream::Rate::PerInstance),
      wallData_(device.gl, gl::rgba32f) {}

void ProbeUpsampler::listSquares(const ProbeGrid& grid, const View& area) {
    const View& lattice = grid.lattice().view;
    const Rect seen =
        Rect{lattice.toPixels(area.bounds().min), lattice.toPixels(area.bounds().max)}.grown(2);
    squares_.clear();
    walls_.clear();
    std::optional<std::size_t> last;
    for (const ProbeGrid::Wall& wall : grid.walls()) {
        const std::size_t row = wall.square / std::size_t(lattice.width);
        const Vec2 square{double(wall.square % std::size_t(lattice.width)), double(row)};
        if (!seen.contains(square))
            continue;
        if (std::exchange(last, wall.square) != wall.square)
            squares_.push_back(gl::vec4(square.x, square.y, walls_.size(), 0));
        walls_.push_back(gl::vec4(wall.from.x, wall.from.y, wall.to.x, wall.to.y));
        squares_.back()[3] = float(walls_.size());
    }
    if (squares_.empty())
        return;
    wallData_.upload(std::span<const gl::Vec4>(walls_));
    stream_.upload(std::span<const gl::Vec4>(squares_));
}

gl::Program& ProbeUpsampler::use(const ProbeGrid& grid, const gl::Texture& values, const View& area,
                                 std::string_view fragment, std::span<const VariantFlag> variant,
                                 bool atWalls) {
    gl::Program& program = device_.use(atWalls ? "probe_square.vert" : "fill.vert", fragment,
                                       variant, atWalls ? "#define AT_WALLS\n" : "");
    const View& lattice = grid.lattice().view;
    const Vec2 corner = lattice.toPixels(area.origin);
    program.set("u_toProbes", gl::vec4(corner.x, corner.y, lattice.zoom / area.zoom, 0));
    program.set("u_perProbe", Vec2{1, 1} / lattice.pixels());
    program.set("u_mapSize", area.pixels());
    device_.bind(program, "u_probes", 0, values, gl::Sampling::Linear);
    if (atWalls)
        device_.bind(program, "u_walls", 1, wallData_.texture());
    gl::setBlend(device_.gl, gl::Blend::Replace);
    return program;
}

} // namespace duskline
