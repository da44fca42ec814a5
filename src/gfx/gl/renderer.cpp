#include "gfx/gl/renderer.h"

#include <GLES2/gl2.h>
#include <imgui.h>

#include <cassert>
#include <cstring>
#include <utility>

#include "gfx/shader_source.h"

namespace kavics {
namespace {

constexpr const char* kPlainShader = "plain.frag";
constexpr const char* kAttributes[] = {"a_position", "a_point", "a_colour"};

void attach(GLuint program, GLenum kind, const char* prelude, const char* file) {
  const char* sources[] = {prelude, shader_source(file)};
  assert(sources[1] != nullptr);
  const GLuint shader = glCreateShader(kind);
  glShaderSource(shader, 2, sources, nullptr);
  glCompileShader(shader);
  glAttachShader(program, shader);
  glDeleteShader(shader);
}

GLuint new_texture(GLint shrinking) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, shrinking == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  return texture;
}

const void* buffer_offset(size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr): GL's convention
}

// Indices have 16 bits and WebGL 1 has no base vertex, so long lists move the attributes instead.
void point_at_vertex(unsigned first) {
  constexpr GLsizei kStride = sizeof(ImDrawVert);
  const size_t base = first * sizeof(ImDrawVert);
  glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, kStride, buffer_offset(base + offsetof(ImDrawVert, pos)));
  glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, kStride, buffer_offset(base + offsetof(ImDrawVert, uv)));
  glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, kStride,
                        buffer_offset(base + offsetof(ImDrawVert, col)));
}

}  // namespace

Renderer::Renderer(PictureUpload upload) : upload_(upload) {
  for (Layer& layer : layers_) glGenBuffers(2, layer.buffers);
  for (GLuint i = 0; i < std::size(kAttributes); ++i) glEnableVertexAttribArray(i);
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

Renderer::Program& Renderer::use(const char* shader) {
  size_t index = 0;
  while (index < programs_.size() && programs_[index].shader != shader) ++index;
  if (index == programs_.size()) {
    const GLuint id = glCreateProgram();
    attach(id, GL_VERTEX_SHADER, "", "screen.vert");
    attach(id, GL_FRAGMENT_SHADER, shader_source("prelude.glsl"), shader);
    for (GLuint i = 0; i < std::size(kAttributes); ++i) glBindAttribLocation(id, i, kAttributes[i]);
    glLinkProgram(id);
    programs_.push_back({shader, id, glGetUniformLocation(id, "u_screen"),
                         glGetUniformLocation(id, "u_frame"), glGetUniformLocation(id, "u")});
    if (!programs_.back().is_linked() && unlinked_ != kPlainShader) unlinked_ = shader;
  }
  Program& program = programs_[index];
  if (!program.is_linked()) return program;
  if (std::exchange(program_, program.id) != program.id) glUseProgram(program.id);
  const Point size{width_, height_};
  if (std::exchange(program.sized_for, size) != size) glUniform2f(program.screen, width_, height_);
  return program;
}

void Renderer::bind(unsigned texture) {
  if (std::exchange(texture_, texture) != texture) glBindTexture(GL_TEXTURE_2D, texture);
}

unsigned Renderer::atlas_texture(const ImTextureData& atlas) const {
  for (const Atlas& known : atlases_) {
    if (known.unique_id == atlas.UniqueID) return known.texture;
  }
  return 0;
}

// Frames may be laid out and never drawn, so ImGui's lists of changed regions have gaps: send it whole.
void Renderer::update_atlases(ImDrawData& data) {
  std::vector<Atlas> kept;
  for (ImTextureData* atlas : *data.Textures) {
    if (atlas->Status == ImTextureStatus_Destroyed) continue;
    if (atlas->Status == ImTextureStatus_WantDestroy) {
      atlas->SetTexID(ImTextureID_Invalid);
      atlas->SetStatus(ImTextureStatus_Destroyed);
      continue;
    }
    const GLuint known = atlas_texture(*atlas);
    const GLuint texture = known != 0 ? known : new_texture(GL_LINEAR);
    if (known == 0 || atlas->Status != ImTextureStatus_OK) {
      glBindTexture(GL_TEXTURE_2D, texture);
      glTexImage2D(GL_TEXTURE_2D, 0, GL_ALPHA, atlas->Width, atlas->Height, 0, GL_ALPHA, GL_UNSIGNED_BYTE,
                   atlas->GetPixels());
      atlas->SetTexID(texture);
      atlas->SetStatus(ImTextureStatus_OK);
    }
    kept.push_back({atlas->UniqueID, texture});
  }
  atlases_.swap(kept);
  for (const Atlas& old : kept) {
    bool in_use = false;
    for (const Atlas& current : atlases_) in_use = in_use || current.texture == old.texture;
    if (!in_use) glDeleteTextures(1, &old.texture);
  }
}

unsigned Renderer::picture_texture(PictureId picture) {
  if (pictures_.size() <= static_cast<size_t>(picture)) pictures_.resize(picture + 1);
  if (pictures_[picture] == 0) {
    pictures_[picture] = new_texture(GL_LINEAR_MIPMAP_LINEAR);
    if (upload_(picture)) glGenerateMipmap(GL_TEXTURE_2D);
  }
  return pictures_[picture];
}

void Renderer::bind_table(Program& program, NumberTable table) {
  if (program.table_texture == 0) program.table_texture = new_texture(GL_NEAREST);
  bind(program.table_texture);
  if (std::exchange(program.table_revision, table.revision) == table.revision) return;
  glTexImage2D(GL_TEXTURE_2D, 0, GL_LUMINANCE_ALPHA, table.side, table.side, 0, GL_LUMINANCE_ALPHA,
               GL_UNSIGNED_BYTE, table.numbers);
}

void Renderer::forget(PictureId picture) {
  if (static_cast<size_t>(picture) >= pictures_.size()) return;
  glDeleteTextures(1, &pictures_[picture]);
  pictures_[picture] = 0;
}

void Renderer::bind_buffers(const ImDrawList& list, bool has_changed) {
  Layer* layer = layers_;
  while (layer->list && layer->list != &list) ++layer;
  glBindBuffer(GL_ARRAY_BUFFER, layer->buffers[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, layer->buffers[1]);
  if (std::exchange(layer->list, &list) && !has_changed) return;
  glBufferData(GL_ARRAY_BUFFER, list.VtxBuffer.size_in_bytes(), list.VtxBuffer.Data, GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, list.IdxBuffer.size_in_bytes(), list.IdxBuffer.Data, GL_STREAM_DRAW);
}

void Renderer::draw(const ImDrawList& list) {
  unsigned first_vertex = 0;
  point_at_vertex(0);
  EffectCall call;
  for (const ImDrawCmd& command : list.CmdBuffer) {
    if (command.UserCallback) {
      std::memcpy(&call, command.UserCallbackData, sizeof call);
      continue;
    }
    const ImVec4 clip = command.ClipRect;
    if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) continue;
    Program& program = use(call.effect.shader ? call.effect.shader : kPlainShader);
    if (!program.is_linked()) continue;
    if (call.effect.shader) {
      const EffectCall last = std::exchange(program.last_call, call);
      if (call.frame != last.frame) glUniform4fv(program.frame, 1, &call.frame.x);
      if (call.effect.values != last.effect.values)
        glUniform4fv(program.values, call.effect.values.size(), &call.effect.values[0].x);
      if (call.effect.picture != 0) bind(picture_texture(call.effect.picture));
      if (call.effect.table.numbers) bind_table(program, call.effect.table);
    } else {
      bind(atlas_texture(*command.TexRef._TexData));
    }
    if (command.VtxOffset != first_vertex) point_at_vertex(first_vertex = command.VtxOffset);
    const Rect box{clip.x, height_ - clip.w, clip.z - clip.x, clip.w - clip.y};
    if (std::exchange(scissors_, box) != box) glScissor(box.x, box.y, box.w, box.h);
    glDrawElements(GL_TRIANGLES, command.ElemCount, GL_UNSIGNED_SHORT,
                   buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
  }
}

std::string_view Renderer::render(const Painter& painter, Colour background) {
  ImDrawData& data = *painter.draw_data();
  update_atlases(data);
  texture_ = 0;
  if (!painter.redrawn() || width_ == 0) {
    width_ = data.DisplaySize.x;
    height_ = data.DisplaySize.y;
    glViewport(0, 0, width_, height_);
    glClearColor(background.red, background.green, background.blue, 1);
  }
  if (const Rect all{0, 0, width_, height_}; std::exchange(scissors_, all) != all)
    glScissor(0, 0, width_, height_);
  glClear(GL_COLOR_BUFFER_BIT);
  for (const ImDrawList* list : data.CmdLists) {
    bind_buffers(*list, !painter.redrawn() || list == painter.redrawn());
    draw(*list);
  }
  return std::exchange(unlinked_, {});
}

}  // namespace kavics
