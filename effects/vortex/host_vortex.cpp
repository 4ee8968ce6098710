#include "effects/vortex/host_vortex.h"

#include "frame/state/twist.h"
#include "render/gl/state.h"

namespace duskline {

void drawHostVortex(Device& device, const HostTexture& texture, const Twist& twist,
                    const gl::Destination& destination, bool topRowFirst) {
    const Vec2 size{double(destination.width), double(destination.height)};
    const Swirl swirl{twist.angle, 0.0, Motion::Wind};
    const TwistShape shape{twist.centre, twist.round ? size / std::min(size.x, size.y) : Vec2{1, 1},
                           twist.radius};
    const TwistData data =
        twistData(swirl, shape, 0, 0, 1).value_or(TwistData{{{0, 0, 1, 1}, {0, 0, 0, 1}}});

    destination.bind(device.gl);
    gl::Program& program = device.use("fill.vert", "host_vortex.frag");
    device.bind(program, "u_source", 0, texture.name,
                texture.smooth ? gl::Sampling::Linear : gl::Sampling::Nearest);
    program.set("u_toPixel", topRowFirst ? gl::vec4(1, 1, -destination.x, -destination.y)
                                         : destination.toTopFirst());
    program.set("u_size", size);
    program.set("u_bottomFirst", texture.topRowFirst ? 0.0 : 1.0);
    program.set("u_effectData", std::span<const gl::Vec4>(data));
    gl::setBlend(device.gl, gl::Blend::Over);
    device.fill();
}

} // namespace duskline
