#pragma once

#include <QOpenGLFunctions_3_3_Core>
#include <cstddef>
#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <string>
#include <vector>

class QOpenGLShaderProgram;

namespace scurry::render {

/// The texture unit that each sampler of the shaders reads.
enum class Unit : std::uint8_t { texture, shade, stage_depth, people_depth, records, lamps };

/// OpenGL, for the context that is current while this is made, used and destroyed.
class Gl : public QOpenGLFunctions_3_3_Core {
public:
    Gl();
    ~Gl() override;
    Gl(const Gl&) = delete;
    Gl& operator=(const Gl&) = delete;

    /// Compiles a pair of files from shaders/ on first use. `defines` are names with spaces between.
    void use_program(const std::string& vertex, const std::string& fragment, const std::string& defines = {});
    /// In the program in use.
    GLint uniform(const char* name);
    void bind(Unit unit, GLuint texture, GLenum target = GL_TEXTURE_2D);
    /// Feeds an attribute from the array buffer. Bytes become fractions.
    void attribute(GLuint index, GLint count, GLenum type, std::size_t stride, std::size_t offset);
    void draw_elements(std::size_t first, std::size_t count, std::size_t instances);
    void draw_arrays(GLenum mode, std::size_t count, std::size_t instances = 1);
    /// Blends by the fragment's alpha. The picture stays opaque, or the desktop would show through it.
    void blend(GLenum source_factor = GL_SRC_ALPHA);
    void enable(GLenum capability, bool on);

    template <class Item>
    void fill(GLenum target, GLuint buffer, const std::vector<Item>& items, GLenum usage) {
        glBindBuffer(target, buffer);
        glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), usage);
    }
    /// Sets the picture of the texture that is bound.
    void fill_texture(GLint internal_format, glm::ivec2 size, GLenum format, const void* bytes, GLint filter);

    int draw_calls = 0;

private:
    std::map<std::string, std::unique_ptr<QOpenGLShaderProgram>> programs_;
    GLuint program_ = 0;
};

/// Owns one OpenGL object.
class GlName {
public:
    enum class Kind : std::uint8_t { buffer, texture, vertex_array, framebuffer };

    GlName(Gl& gl, Kind kind);
    ~GlName();
    GlName(const GlName&) = delete;
    GlName& operator=(const GlName&) = delete;

    operator GLuint() const { return name_; }

private:
    Gl& gl_;
    Kind kind_;
    GLuint name_ = 0;
};

}  // namespace scurry::render
