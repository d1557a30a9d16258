#include "ui/render/gl.h"

#include <QOpenGLShaderProgram>
#include <array>
#include <sstream>

#include "ui/render/resources.h"

namespace scurry::render {
namespace {

/// In the order of `Unit`.
constexpr std::array kSamplers{"u_texture", "u_shade", "u_stage_depth", "u_people_depth", "u_records", "u_lamps"};

/// The source of a file in shaders/, with each `#include "name"` replaced by that file.
std::string expanded_source(const std::string& name) {
    const std::string directive = "#include \"";
    std::istringstream lines{read_resource("shaders/" + name)};
    std::string source;
    for (std::string line; std::getline(lines, line);) {
        const bool include = line.starts_with(directive);
        source +=
            include ? expanded_source(line.substr(directive.size(), line.rfind('"') - directive.size())) : line + '\n';
    }
    return source;
}

std::string preamble(const std::string& defines) {
    std::string text = "#version 330 core\n";
    std::istringstream names{defines};
    for (std::string name; names >> name;) text += "#define " + name + '\n';
    return text + expanded_source("common.glsl");
}

}  // namespace

Gl::Gl() {
    initializeOpenGLFunctions();
}

Gl::~Gl() = default;

void Gl::use_program(const std::string& vertex, const std::string& fragment, const std::string& defines) {
    auto& program = programs_[vertex + ' ' + fragment + ' ' + defines];
    if (!program) {
        program = std::make_unique<QOpenGLShaderProgram>();
        program->addShaderFromSourceCode(QOpenGLShader::Vertex,
                                         (preamble(defines) + expanded_source(vertex + ".vert")).c_str());
        program->addShaderFromSourceCode(QOpenGLShader::Fragment,
                                         (preamble(defines) + expanded_source(fragment + ".frag")).c_str());
        program->bind();
        for (std::size_t unit = 0; unit < kSamplers.size(); ++unit)
            program->setUniformValue(kSamplers[unit], static_cast<GLint>(unit));
    }
    program_ = program->programId();
    glUseProgram(program_);
}

GLint Gl::uniform(const char* name) {
    return glGetUniformLocation(program_, name);
}

void Gl::bind(Unit unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + static_cast<GLenum>(unit));
    glBindTexture(target, texture);
}

// NOLINTBEGIN(performance-no-int-to-ptr): OpenGL takes offsets into buffers as pointers.
void Gl::attribute(GLuint index, GLint count, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, count, type, type == GL_UNSIGNED_BYTE, static_cast<GLsizei>(stride),
                          reinterpret_cast<const void*>(offset));
}

void Gl::draw_elements(std::size_t first, std::size_t count, std::size_t instances) {
    if (count == 0 || instances == 0) return;
    ++draw_calls;
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                            reinterpret_cast<const void*>(first * sizeof(GLuint)), static_cast<GLsizei>(instances));
}
// NOLINTEND(performance-no-int-to-ptr)

void Gl::draw_arrays(GLenum mode, std::size_t count, std::size_t instances) {
    if (count == 0 || instances == 0) return;
    ++draw_calls;
    glDrawArraysInstanced(mode, 0, static_cast<GLsizei>(count), static_cast<GLsizei>(instances));
}

void Gl::blend(GLenum source_factor) {
    glEnable(GL_BLEND);
    glBlendFuncSeparate(source_factor, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void Gl::enable(GLenum capability, bool on) {
    on ? glEnable(capability) : glDisable(capability);
}

void Gl::fill_texture(GLint internal_format, glm::ivec2 size, GLenum format, const void* bytes, GLint filter) {
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, size.x, size.y, 0, format, GL_UNSIGNED_BYTE, bytes);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

GlName::GlName(Gl& gl, Kind kind) : gl_(gl), kind_(kind) {
    if (kind == Kind::buffer) gl.glGenBuffers(1, &name_);
    if (kind == Kind::texture) gl.glGenTextures(1, &name_);
    if (kind == Kind::vertex_array) gl.glGenVertexArrays(1, &name_);
    if (kind == Kind::framebuffer) gl.glGenFramebuffers(1, &name_);
}

GlName::~GlName() {
    if (kind_ == Kind::buffer) gl_.glDeleteBuffers(1, &name_);
    if (kind_ == Kind::texture) gl_.glDeleteTextures(1, &name_);
    if (kind_ == Kind::vertex_array) gl_.glDeleteVertexArrays(1, &name_);
    if (kind_ == Kind::framebuffer) gl_.glDeleteFramebuffers(1, &name_);
}

}  // namespace scurry::render
