#include "render/gl/program.h"

#include "render/gl/uniform_hoisting.h"

namespace duskline::gl {

namespace {

std::string readLog(GLuint name, PFNGLGETSHADERINFOLOGPROC getLog) {
    std::string log(4096, '\0');
    GLsizei length = 0;
    getLog(name, GLsizei(log.size()), &length, log.data());
    log.resize(std::size_t(length));
    return log;
}

class Shader {
public:
    Shader(const Api& gl, GLenum stage, std::string_view source)
        : gl_(gl), name_(gl.CreateShader(stage)) {
        const std::string text = std::string(gl.isEs ? "#version 300 es\n"
                                                       "precision highp float;\n"
                                                       "precision highp int;\n"
                                                     : "#version 330 core\n") +
                                 std::string(source);
        const char* start = text.c_str();
        gl.ShaderSource(name_, 1, &start, nullptr);
        gl.CompileShader(name_);
    }
    ~Shader() { gl_.DeleteShader(name_); }
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;

    [[nodiscard]] GLuint compiled() const {
        GLint good = GL_FALSE;
        gl_.GetShaderiv(name_, GL_COMPILE_STATUS, &good);
        if (good == GL_FALSE)
            throw ShaderError(readLog(name_, gl_.GetShaderInfoLog));
        return name_;
    }

private:
    const Api& gl_;
    GLuint name_;
};

bool hoistsUniforms([[maybe_unused]] const Api& gl) {
#ifdef __EMSCRIPTEN__
    return false; // A browser hides its driver, so the download is spared that code.
#else
    return gl.hasSlowUniforms;
#endif
}

GLuint linked(const Api& gl, std::string_view vertexSource, std::string_view fragmentSource) {
    const Shader vertex(gl, GL_VERTEX_SHADER, vertexSource);
    const Shader fragment(gl, GL_FRAGMENT_SHADER, fragmentSource);
    const std::array stages{vertex.compiled(), fragment.compiled()};
    const GLuint name = gl.CreateProgram();
    for (const GLuint stage : stages)
        gl.AttachShader(name, stage);
    gl.LinkProgram(name);
    GLint good = GL_FALSE;
    gl.GetProgramiv(name, GL_LINK_STATUS, &good);
    if (good == GL_FALSE) {
        const std::string log = readLog(name, gl.GetProgramInfoLog);
        gl.DeleteProgram(name);
        throw ShaderError(log);
    }
    return name;
}

} // namespace

Program::Program(const Api& gl, std::string_view vertexSource, std::string_view fragmentSource)
    : gl_(gl) {
    if (hoistsUniforms(gl)) {
        const ProgramSource hoisted = withHoistedUniforms(vertexSource, fragmentSource);
        try {
            name_ = linked(gl, hoisted.vertex, hoisted.fragment);
            return;
        } catch (const ShaderError&) { // It may have run out of varyings.
        }
    }
    name_ = linked(gl, vertexSource, fragmentSource);
}

Program::~Program() {
    gl_.DeleteProgram(name_);
}

void Program::use() const {
    gl_.UseProgram(name_);
}

void Program::set(std::string_view uniform, int value) {
    gl_.Uniform1i(locationOf(uniform), value);
}

void Program::set(std::string_view uniform, double value) {
    gl_.Uniform1f(locationOf(uniform), float(value));
}

void Program::set(std::string_view uniform, Vec2 value) {
    gl_.Uniform2f(locationOf(uniform), float(value.x), float(value.y));
}

void Program::set(std::string_view uniform, const Vec4& value) {
    gl_.Uniform4fv(locationOf(uniform), 1, value.data());
}

void Program::set(std::string_view uniform, std::span<const Vec4> values) {
    if (!values.empty())
        gl_.Uniform4fv(locationOf(uniform), GLsizei(values.size()), values.front().data());
}

GLint Program::locationOf(std::string_view uniform) {
    auto known = locations_.find(uniform);
    if (known == locations_.end()) {
        const std::string name(uniform);
        GLint location = gl_.GetUniformLocation(name_, name.c_str());
        if (location < 0 && hoistsUniforms(gl_))
            location = gl_.GetUniformLocation(name_, (name + std::string(hoistedSuffix)).c_str());
        known = locations_.emplace(name, location).first;
    }
    return known->second;
}

} // namespace duskline::gl
