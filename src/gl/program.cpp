#include "gl/program.h"

#include "core/text.h"
#include "gl/shader_files.h"

namespace shadelab::gl {
namespace {

// Only on phones do the lower default precisions show, so none is left to default.
constexpr std::string_view preamble = R"(#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp isampler2D;
precision highp usampler2D;
)";

void appendFile(std::string_view name, std::string& text, std::vector<std::string_view>& included) {
    if (std::ranges::find(included, name) != included.end()) return;
    included.push_back(name);
    for (const std::string_view line :
         split(findShaderFile(name).value_or("#error A file is missing"), '\n')) {
        if (line.starts_with("#include")) {
            appendFile(split(line, '"')[1], text, included);
        } else {
            text.append(line) += '\n';
        }
    }
}

std::string readLog(GLuint id, void (*getLog)(GLuint, GLsizei, GLsizei*, GLchar*)) {
    std::string log(8192, '\0');
    GLsizei length = 0;
    getLog(id, GLsizei(log.size()), &length, log.data());
    log.resize(length);
    return log;
}

}  // namespace

std::string assembleShader(const ProgramRecipe& recipe, GLenum stage) {
    const bool isVertex = stage == GL_VERTEX_SHADER;
    std::string text(preamble);
    for (const std::string_view define : split(recipe.defines, ' '))
        if (!define.empty()) text.append("#define ").append(define) += '\n';
    std::ranges::replace(text, '=', ' ');
    text += '\n';
    std::vector<std::string_view> included;
    for (const std::string_view name : split(isVertex ? recipe.vertex : recipe.fragment, ' '))
        appendFile(name, text, included);
    if (!isVertex && !recipe.userCode.empty()) text += "#line 1 1\n" + recipe.userCode + '\n';
    return text;
}

Program::Program(ProgramRecipe recipe) : recipe_(std::move(recipe)) {
    const auto attach = [&](GLenum stage) {
        const GLuint shader = glCreateShader(stage);
        const std::string text = assembleShader(recipe_, stage);
        const char* start = text.c_str();
        glShaderSource(shader, 1, &start, nullptr);
        glCompileShader(shader);
        glAttachShader(id_, shader);
        return shader;
    };
    const GLuint shaders[] = {attach(GL_VERTEX_SHADER), attach(GL_FRAGMENT_SHADER)};
    glLinkProgram(id_);

    // Every question waits for the compiler, so the shaders are asked only after a failure.
    GLint isLinked = 0;
    glGetProgramiv(id_, GL_LINK_STATUS, &isLinked);
    if (!isLinked) {
        const std::string log =
            readLog(shaders[0], glGetShaderInfoLog) + readLog(shaders[1], glGetShaderInfoLog);
        status_ = fail(log.empty() ? readLog(id_, glGetProgramInfoLog) : log);
    }
    for (const GLuint shader : shaders) glDeleteShader(shader);
}

Program::Uniform& Program::find(const char* name) {
    const auto known = std::ranges::find(uniforms_, std::string_view(name), &Uniform::name);
    if (known != uniforms_.end()) return *known;
    return uniforms_.emplace_back(name, glGetUniformLocation(id_, name));
}

Program& Program::use() {
    glUseProgram(id_);
    return *this;
}

Program& Program::set(const char* name, int value) {
    glUniform1i(find(name).location, value);
    return *this;
}

Program& Program::set(const char* name, float value) {
    glUniform1f(find(name).location, value);
    return *this;
}

Program& Program::set(const char* name, ivec2 value) {
    glUniform2i(find(name).location, value.x, value.y);
    return *this;
}

Program& Program::set(const char* name, vec2 value) {
    return set(name, std::span<const vec2>(&value, 1));
}

Program& Program::set(const char* name, vec3 value) {
    glUniform3fv(find(name).location, 1, &value.x);
    return *this;
}

Program& Program::set(const char* name, vec4 value) {
    return set(name, std::span<const vec4>(&value, 1));
}

Program& Program::set(const char* name, const mat3& value) {
    glUniformMatrix3fv(find(name).location, 1, GL_FALSE, &value[0].x);
    return *this;
}

Program& Program::set(const char* name, const mat4& value) {
    glUniformMatrix4fv(find(name).location, 1, GL_FALSE, &value[0].x);
    return *this;
}

Program& Program::set(const char* name, std::span<const vec2> values) {
    glUniform2fv(find(name).location, GLsizei(values.size()), &values[0].x);
    return *this;
}

Program& Program::set(const char* name, std::span<const vec4> values) {
    glUniform4fv(find(name).location, GLsizei(values.size()), &values[0].x);
    return *this;
}

Program& Program::set(const char* name, const Texture& texture) {
    Uniform& sampler = find(name);
    if (sampler.unit < 0) sampler.unit = unitsTaken_++;
    glActiveTexture(GL_TEXTURE0 + sampler.unit);
    glBindTexture(GL_TEXTURE_2D, texture.id());
    glUniform1i(sampler.location, sampler.unit);
    return *this;
}

Program& Programs::get(const ProgramRecipe& recipe) {
    const auto known = std::ranges::find(programs_, recipe, &Program::recipe);
    if (known != programs_.end()) {
        programs_.splice(programs_.begin(), programs_, known);
        return *known;
    }
    // Typing in the editor makes a program a keystroke. Keep the one on screen and the latest attempts.
    if (!recipe.userCode.empty()) {
        constexpr int mostKept = 8;  // Two shaders on screen, each for whole parts, cut ones and caps.
        int kept = 0;
        programs_.remove_if(
            [&](const Program& program) { return !program.recipe().userCode.empty() && ++kept > mostKept; });
    }
    return programs_.emplace_front(recipe);
}

Program& Programs::use(const ProgramRecipe& recipe) {
    if (std::ranges::find(used_, recipe) == used_.end()) used_.push_back(recipe);
    Program& program = get(recipe);
    // With the context lost nothing compiles, and no program is known.
    if (!program.status() && outcome_ && glIsProgram(program.id())) {
        outcome_ = fail("This device's graphics driver refused the shaders " + recipe.vertex + " and " +
                        recipe.fragment + ": " + program.status().error());
    }
    return program.use();
}

}  // namespace shadelab::gl
