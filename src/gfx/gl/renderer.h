#pragma once

#include <string_view>
#include <vector>

#include "gfx/painter.h"

struct ImTextureData;

namespace kavics {

// Sends ImGui's draw lists to WebGL 1. It stands in for ImGui's own back end, which has no place for
// effects and cannot outlive its context. After a lost context, make a new one: nothing else is needed.
class Renderer {
 public:
  // `upload` fills the bound texture with a picture, and says whether it could.
  using PictureUpload = bool (*)(PictureId);
  explicit Renderer(PictureUpload upload);

  // Returns the name of a shader that this frame was the first to need and that did not link, if any.
  std::string_view render(const Painter& painter, Colour background);
  // Uploads a picture before the frame that first shows it.
  void prepare(PictureId picture) { picture_texture(picture); }
  void forget(PictureId picture);

 private:
  struct Program {
    std::string_view shader;
    unsigned id;
    int screen;
    int frame;
    int values;
    Point sized_for;
    // As its uniforms stand.
    EffectCall last_call;
    // It keeps only the table that it drew last.
    unsigned table_texture = 0;
    int table_revision = 0;

    // Every program has that uniform.
    bool is_linked() const { return screen >= 0; }
  };
  struct Atlas {
    int unique_id;
    unsigned texture;
  };

  // The buffers that hold a draw list.
  struct Layer {
    const ImDrawList* list = nullptr;
    unsigned buffers[2] = {};
  };

  Program& use(const char* shader);
  void update_atlases(ImDrawData& data);
  unsigned atlas_texture(const ImTextureData& atlas) const;
  unsigned picture_texture(PictureId picture);
  void bind_table(Program& program, NumberTable table);
  void bind(unsigned texture);
  void bind_buffers(const ImDrawList& list, bool has_changed);
  void draw(const ImDrawList& list);

  PictureUpload upload_;
  Layer layers_[3];
  std::vector<Program> programs_;
  std::vector<Atlas> atlases_;
  std::vector<unsigned> pictures_;
  std::string_view unlinked_;
  // What GL has been told last, since every call into it is dear.
  unsigned program_ = 0;
  unsigned texture_ = 0;
  Rect scissors_;
  float width_ = 0;
  float height_ = 0;
};

}  // namespace kavics
