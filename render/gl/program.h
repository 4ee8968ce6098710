#pragma once

#include "render/gl/objects.h"

#include <duskline/error.h>
#include <duskline/values.h>

#include <map>
#include <string>
#include <string_view>

namespace duskline::gl {

/// what() is the driver's log.
class ShaderError : public Error {
public:
    using Error::Error;
};

class Program {
public:
    /// The sources have no #version line: the one for the context is put before them.
    Program(const Api& gl, std::string_view vertexSource, std::string_view fragmentSource);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    void use() const;

    // These act on the program in use. A uniform that it does not have is skipped.
    void set(std::string_view uniform, int value);
    void set(std::string_view uniform, double value);
    void set(std::string_view uniform, Vec2 value);
    void set(std::string_view uniform, const Vec4& value);
    void set(std::string_view uniform, std::span<const Vec4> values);

private:
    GLint locationOf(std::string_view uniform);

    const Api& gl_;
    GLuint name_ = 0;
    std::map<std::string, GLint, std::less<>> locations_;
};

} // namespace duskline::gl
