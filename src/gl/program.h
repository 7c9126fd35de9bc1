#pragma once

#include <list>
#include <span>
#include <string>
#include <vector>

#include "core/result.h"
#include "gl/texture.h"

namespace shadelab::gl {

/// Each list is of words between spaces. Files are named without their folder, and may `#include
/// "other.glsl"`.
struct ProgramRecipe {
    std::string vertex = "fill.vert";  ///< Files, joined in this order.
    std::string fragment;
    std::string defines;   ///< NAME, or NAME=TEXT.
    std::string userCode;  ///< Ends the fragment shader, as source string 1 with its own line numbers.

    bool operator==(const ProgramRecipe&) const = default;
};

/// The very text that is compiled. `stage` is GL_VERTEX_SHADER or GL_FRAGMENT_SHADER.
std::string assembleShader(const ProgramRecipe& recipe, GLenum stage);

/// Uniforms are set by name, after `use`. Those that the compiler dropped are ignored.
class Program {
public:
    explicit Program(ProgramRecipe recipe);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() { glDeleteProgram(id_); }

    GLuint id() const { return id_; }
    const ProgramRecipe& recipe() const { return recipe_; }
    /// The compiler's log, if it failed.
    const Result<>& status() const { return status_; }

    Program& use();
    Program& set(const char* name, bool value) { return set(name, int(value)); }
    Program& set(const char* name, int value);
    Program& set(const char* name, float value);
    Program& set(const char* name, ivec2 value);
    Program& set(const char* name, vec2 value);
    Program& set(const char* name, vec3 value);
    Program& set(const char* name, vec4 value);
    Program& set(const char* name, const mat3& value);
    Program& set(const char* name, const mat4& value);
    Program& set(const char* name, std::span<const vec2> values);
    Program& set(const char* name, std::span<const vec4> values);
    /// Each sampler gets a texture unit of its own. Create textures before binding any.
    Program& set(const char* name, const Texture& texture);

private:
    struct Uniform {
        std::string name;
        GLint location = -1;
        int unit = -1;
    };
    Uniform& find(const char* name);

    ProgramRecipe recipe_;
    GLuint id_ = glCreateProgram();
    Result<> status_;
    std::vector<Uniform> uniforms_;
    int unitsTaken_ = 0;
};

/// Compiles each program when it is first asked for.
class Programs {
public:
    /// Makes it the current program.
    Program& use(const ProgramRecipe& recipe);
    /// Compiles it, if need be, without using it.
    Program& get(const ProgramRecipe& recipe);

    /// The recipes passed to `use` since the last call, in order and once each. The next list
    /// starts with `next`.
    std::vector<ProgramRecipe> takeUsed(std::vector<ProgramRecipe> next = {}) {
        return std::exchange(used_, std::move(next));
    }
    /// Fails, with the compiler's log, if a program passed to `use` since the last call did not compile.
    Result<> takeOutcome() { return std::exchange(outcome_, {}); }

private:
    std::list<Program> programs_;  ///< Most recently asked for first.
    std::vector<ProgramRecipe> used_;
    Result<> outcome_;
};

}  // namespace shadelab::gl
