#include "gfx/painter.h"

#include <imgui.h>
#include <imgui_internal.h>

#include <cstring>

#include "core/json.h"

namespace kavics {
namespace {

ImVec2 scaled(Point p, float ratio) { return {p.x * ratio, p.y * ratio}; }
ImVec2 snapped(Point p, float ratio) { return {std::round(p.x * ratio), std::round(p.y * ratio)}; }
Point far_corner(Rect rect) { return rect.at(1, 1); }

// The renderer reads the call itself; ImGui only needs a callback to carry it.
void carry_effect(const ImDrawList*, const ImDrawCmd*) {}

}  // namespace

// The draw list and the atlas are driven without an ImGui context, whose windows and navigation would be a
// tenth of the first download.
struct Painter::Sheet {
  ImDrawListSharedData shared;
  ImFontAtlas atlas;
  ImDrawList layers[3]{{&shared}, {&shared}, {&shared}};
  int layers_used = 0;
  ImDrawData data;
  int frames = 0;
  // As they were when the middle layer began.
  struct {
    float ratio;
    float opacity;
    Rect clip;
    int atlas;
  } middle{};
};

Painter::Painter() : sheet_(std::make_unique<Sheet>()) {
  ImFontAtlas& atlas = sheet_->atlas;
  atlas.RendererHasTextures = true;
  atlas.TexDesiredFormat = ImTextureFormat_Alpha8;
  atlas.TexMaxWidth = atlas.TexMaxHeight = 4096;  // the limit of old tablets
  // Baked lines would round widths to whole pixels.
  atlas.Flags |= ImFontAtlasFlags_NoMouseCursors | ImFontAtlasFlags_NoBakedLines;
  ImDrawListSharedData& shared = sheet_->shared;
  shared.FontAtlas = &atlas;
  shared.CurveTessellationTol = 1.25f;
  shared.SetCircleTessellationMaxError(0.12f);
  shared.InitialFlags =
      ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill | ImDrawListFlags_AllowVtxOffset;
  ImFontAtlasAddDrawListSharedData(&atlas, &shared);
}

Painter::~Painter() = default;

void Painter::add_font(bool bold, std::string_view ttf) {
  void* owned_by_imgui = ImGui::MemAlloc(ttf.size());
  std::memcpy(owned_by_imgui, ttf.data(), ttf.size());
  fonts_[bold] = sheet_->atlas.AddFontFromMemoryTTF(owned_by_imgui, static_cast<int>(ttf.size()));
}

void Painter::begin(Point size, float pixel_ratio, bool draws) {
  ratio_ = pixel_ratio;
  clip_ = {0, 0, size.x, size.y};
  ImFontAtlasUpdateNewFrame(&sheet_->atlas, ++sheet_->frames, true);
  ImFontAtlasUpdateDrawListsSharedData(&sheet_->atlas);
  if (!draws) return;
  ++pictures_drawn_;
  held_.reset();
  if (sketch_) sketch_->clear();
  const ImVec2 pixels = snapped(size, ratio_);
  sheet_->shared.ClipRectFullscreen = {0, 0, pixels.x, pixels.y};
  redrawn_ = nullptr;
  sheet_->layers_used = 1;
  begin_layer(0);
}

void Painter::begin_layer(int layer) {
  list_ = &sheet_->layers[layer];
  list_->_ResetForNewFrame();
  list_->PushTexture(sheet_->atlas.TexRef);
  list_->PushClipRect(snapped(clip_.origin(), ratio_), snapped(far_corner(clip_), ratio_));
}

bool Painter::begin_middle() {
  if (!draws() || sheet_->layers_used > 1 || open_turns_ > 0) return false;
  sheet_->middle = {ratio_, opacity_, clip_, sheet_->atlas.TexData->UniqueID};
  sheet_->layers_used = 3;
  begin_layer(1);
  return true;
}

void Painter::end_middle() { begin_layer(2); }

bool Painter::begin_middle_again() {
  if (sheet_->middle.atlas != sheet_->atlas.TexData->UniqueID) return false;
  ratio_ = sheet_->middle.ratio;
  opacity_ = sheet_->middle.opacity;
  clip_ = sheet_->middle.clip;
  begin_layer(1);
  redrawn_ = list_;
  return true;
}

void Painter::end() {
  if (!draws()) return;
  ImDrawData& data = sheet_->data;
  data.Clear();
  data.DisplaySize = {sheet_->shared.ClipRectFullscreen.z, sheet_->shared.ClipRectFullscreen.w};
  for (int layer = 0; layer < sheet_->layers_used; ++layer) data.AddDrawList(&sheet_->layers[layer]);
  data.Textures = &sheet_->atlas.TexList;
  list_ = nullptr;
  opacity_ = 1;
}

ImDrawData* Painter::draw_data() const { return &sheet_->data; }

Point Painter::pixels() const { return {draw_data()->DisplaySize.x, draw_data()->DisplaySize.y}; }

uint32_t Painter::packed(Colour colour) const {
  return ImGui::ColorConvertFloat4ToU32({colour.red, colour.green, colour.blue, colour.alpha * opacity_});
}

void Painter::sketch(std::string_view kind, Colour colour, std::initializer_list<float> numbers,
                     Outline points, std::string_view text) {
  if (!sketch_ || !draws()) return;
  std::vector<std::string> values{Json::quoted(kind), Json::quoted(text), Json::decimal(packed(colour), 0)};
  const auto add = [&](float number) { values.push_back(Json::decimal(number, 3)); };
  for (const float number : numbers) add(number);
  for (const Point point : points) {
    add(point.x);
    add(point.y);
  }
  sketch_->push_back(Json::array(values));
}

void Painter::fill(Rect rect, Colour colour, float radius) {
  if (!draws() || rect.empty()) return;
  sketch("fill", colour, {rect.x, rect.y, rect.w, rect.h, radius});
  list_->AddRectFilled(snapped(rect.origin(), ratio_), snapped(far_corner(rect), ratio_), packed(colour),
                       radius * ratio_);
}

void Painter::stroke(Rect rect, Colour colour, float radius, float width) {
  if (!draws()) return;
  sketch("stroke", colour, {rect.x, rect.y, rect.w, rect.h, radius, width});
  const float pixels = std::max(std::round(width * ratio_), 1.f);
  const ImVec2 near = snapped(rect.origin(), ratio_);
  const ImVec2 far = snapped(far_corner(rect), ratio_);
  list_->PathRect({near.x + pixels / 2, near.y + pixels / 2}, {far.x - pixels / 2, far.y - pixels / 2},
                  radius * ratio_ - pixels / 2);
  list_->PathStroke(packed(colour), ImDrawFlags_Closed, pixels);
}

void Painter::disc(Point centre, float radius, Colour colour) {
  if (!draws()) return;
  sketch("disc", colour, {centre.x, centre.y, radius});
  list_->AddCircleFilled(scaled(centre, ratio_), radius * ratio_, packed(colour));
}

void Painter::ring(Point centre, float radius, Colour colour, float width) {
  if (!draws()) return;
  sketch("ring", colour, {centre.x, centre.y, radius, width});
  list_->AddCircle(scaled(centre, ratio_), radius * ratio_ + 0.5f, packed(colour), 0, width * ratio_);
}

void Painter::trace_arc(Point centre, float radius, float from, float to) {
  const int segments = 2 + static_cast<int>(std::abs(to - from) * std::sqrt(radius * ratio_));
  // Each point is the last one turned, since a sine for each would be most of the cost of a line.
  const Point turn = polar((to - from) / segments, 1);
  Point spoke = polar(from, radius);
  for (int i = 0; i <= segments; ++i) {
    list_->PathLineTo(scaled(centre + spoke, ratio_));
    spoke = {spoke.x * turn.x - spoke.y * turn.y, spoke.x * turn.y + spoke.y * turn.x};
  }
}

void Painter::arc(Point centre, float radius, float from, float to, Colour colour, float width) {
  if (!draws()) return;
  sketch("arc", colour, {centre.x, centre.y, radius, from, to, width});
  trace_arc(centre, radius, from, to);
  list_->PathStroke(packed(colour), 0, width * ratio_);
}

void Painter::line(Point from, Point to, Colour colour, float width) {
  if (!draws()) return;
  if (width * ratio_ < 2) {
    const Point ends[] = {from, to};
    polyline(ends, colour, width);
    return;
  }
  sketch("polyline", colour, {width, 0, from.x, from.y, to.x, to.y});
  const float across = std::atan2(to.y - from.y, to.x - from.x) + kPi / 2;
  trace_arc(from, width / 2, across, across + kPi);
  trace_arc(to, width / 2, across + kPi, across + kFullTurn);
  list_->PathFillConvex(packed(colour));
}

void Painter::dashes(Point from, Point to, Colour colour, float width) {
  if (!draws()) return;
  const int count = std::clamp(static_cast<int>(distance(from, to) / (width * 3 + 5)), 1, 400);
  for (int i = 0; i < count; ++i) {
    line(mix(from, to, i / (count - 0.55f)), mix(from, to, (i + 0.45f) / (count - 0.55f)), colour, width);
  }
}

void Painter::arrow(Point from, Point to, Colour colour, float width) {
  if (!draws()) return;
  const float heading = std::atan2(to.y - from.y, to.x - from.x);
  const float head = std::min(width * 2.4f + 5, distance(from, to));
  line(from, to - polar(heading, head * 0.8f), colour, width);
  const Point tip[] = {to, to - polar(heading - 0.48f, head), to - polar(heading + 0.48f, head)};
  polygon(tip, colour);
}

void Painter::trace(Outline points) {
  for (const Point point : points) list_->PathLineTo(scaled(point, ratio_));
}

void Painter::polyline(Outline points, Colour colour, float width, bool closed) {
  if (!draws()) return;
  sketch("polyline", colour, {width, closed ? 1.f : 0.f}, points);
  trace(points);
  const float pixels = width * ratio_;
  list_->PathStroke(packed(colour.faded(std::min(pixels, 1.f))), closed ? ImDrawFlags_Closed : 0, pixels);
}

void Painter::polygon(Outline points, Colour colour) {
  if (!draws()) return;
  float twice_area = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    const Point a = points[i] - points[0];
    const Point b = points[(i + 1) % points.size()] - points[0];
    twice_area += a.x * b.y - b.x * a.y;
  }
  if (std::abs(twice_area) < 0.01f) return;
  sketch("polygon", colour, {}, points);
  trace(points);
  // ImGui smooths only clockwise outlines.
  if (twice_area < 0) std::reverse(list_->_Path.begin(), list_->_Path.end());
  list_->PathFillConcave(packed(colour));
}

void Painter::shadow(Rect rect, float radius, float blur, Colour colour) {
  effect(rect.inset(-blur), {"shadow.frag", {colour, {radius, blur}}});
}

void Painter::effect(Rect rect, const Effect& effect) {
  if (!draws() || rect.empty()) return;
  for (const Vec4& value : effect.values) sketch("value", {}, {value.x, value.y, value.z, value.w});
  // A table is too large to copy, so the sketch says where it lies in memory.
  if (sketch_ && effect.table.numbers) {
    sketch("table", {}, {static_cast<float>(effect.table.side)}, {},
           Json::decimal(static_cast<double>(reinterpret_cast<uintptr_t>(effect.table.numbers)), 0));
  }
  sketch("effect", kWhite, {rect.x, rect.y, rect.w, rect.h, static_cast<float>(effect.picture)}, {},
         effect.shader);
  EffectCall call{effect, {rect.w, rect.h, pixel()}};
  list_->AddCallback(carry_effect, &call, sizeof call);
  list_->PrimReserve(6, 4);
  list_->PrimRectUV(scaled(rect.origin(), ratio_), scaled(far_corner(rect), ratio_), {0, 0}, {rect.w, rect.h},
                    packed(kWhite));
  call = {};
  list_->AddCallback(carry_effect, &call, sizeof call);
}

void Painter::picture(PictureId picture, Point centre, float size, float angle) {
  // Every picture is a unit square that is then scaled, so that they all share the shader's values.
  const Turn turn(*this, centre, angle, {size, size});
  effect(Rect::around(centre, 0.5f), {.shader = "picture.frag", .picture = picture});
}

void Painter::set_clip(Rect rect) {
  clip_ = rect;
  if (!draws()) return;
  sketch("clip", {}, {rect.x, rect.y, rect.w, rect.h});
  list_->PopClipRect();
  list_->PushClipRect(snapped(rect.origin(), ratio_), snapped(far_corner(rect), ratio_));
}

Painter::Zoom::Zoom(Painter& painter, float factor)
    : painter_(painter), ratio_(painter.ratio_), clip_(painter.clip_) {
  painter.ratio_ *= factor;
  painter.clip_ = {clip_.x / factor, clip_.y / factor, clip_.w / factor, clip_.h / factor};
}

Painter::Zoom::~Zoom() {
  painter_.ratio_ = ratio_;
  painter_.clip_ = clip_;
}

Painter::Clip::Clip(Painter& painter, Rect rect) : painter_(painter), outer_(painter.clip_) {
  painter.set_clip(rect.clipped(outer_));
}

Painter::Clip::~Clip() { painter_.set_clip(outer_); }

Painter::Turn::Turn(Painter& painter, Point pivot, float angle, Point scale)
    : painter_(painter),
      pivot_(pivot * painter.ratio_),
      angle_(angle),
      scale_(scale),
      first_vertex_(painter.draws() ? painter.list_->VtxBuffer.Size : 0) {
  ++painter.open_turns_;
  painter.sketch("turn", {}, {pivot.x, pivot.y, angle, scale.x, scale.y});
}

Painter::Turn::~Turn() {
  --painter_.open_turns_;
  if (!painter_.draws()) return;
  painter_.sketch("turned", {}, {});
  const Point axis = polar(angle_, 1);
  ImVector<ImDrawVert>& vertices = painter_.list_->VtxBuffer;
  for (int i = first_vertex_; i < vertices.Size; ++i) {
    ImVec2& position = vertices[i].pos;
    const float x = (position.x - pivot_.x) * scale_.x;
    const float y = (position.y - pivot_.y) * scale_.y;
    position = {pivot_.x + x * axis.x - y * axis.y, pivot_.y + x * axis.y + y * axis.x};
  }
}

}  // namespace kavics
