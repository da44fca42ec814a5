#include <imgui.h>
#include <imgui_internal.h>

#include "gfx/painter.h"

namespace kavics {
namespace {

// Inter's metrics, in ems. ImGui sizes a font by ascent plus descent.
constexpr float kHeight = 1.21f;
constexpr float kCapitalHeight = 0.727f;

bool continues_letter(char byte) { return (byte & 0xC0) == 0x80; }

// Whether the space at `at` lies inside something like 5 + 8 or (3, 5).
bool is_inside_formula(std::string_view text, size_t at) {
  const std::string_view before = text.substr(0, at);
  const std::string_view word = text.substr(at + 1, text.find(' ', at + 1) - at - 1);
  for (const std::string_view sign : {"+", "−", "×", "/", "=", "→"}) {
    if (before.ends_with(sign) || word == sign) return true;
  }
  return before.ends_with(',') && word.find(')') != word.npos;
}

// The last space up to `end` to break a line at, or 0. A formula is broken only if it fills the line.
size_t last_break(std::string_view text, size_t end) {
  const size_t last = text.rfind(' ', end);
  for (size_t at = last; at != text.npos && at > 0; at = text.rfind(' ', at - 1)) {
    if (!is_inside_formula(text, at)) return at;
  }
  return last == text.npos ? 0 : last;
}

}  // namespace

// Every size costs room in the atlas, so large ones, which follow the layout, come in steps.
float Painter::pixel_size(Font font) const {
  const float pixels = std::clamp(font.size * kHeight * ratio_, 1.f, 400.f);
  const float step = pixels > 160 ? 16 : pixels > 72 ? 4 : 1;
  return std::round(pixels / step) * step;
}

float Painter::width(std::string_view text, Font font) const {
  if (text.empty()) return 0;
  const char* end = text.data() + text.size();
  return fonts_[font.bold]->CalcTextSizeA(pixel_size(font), FLT_MAX, 0, text.data(), end).x / ratio_;
}

void Painter::text(Point at, std::string_view text, Font font, Colour colour, float align) {
  if (!draws() || text.empty()) return;
  const float size = pixel_size(font);
  if (sketch_)
    sketch("text", colour,
           {at.x, at.y, size / kHeight / ratio_, font.bold ? 1.f : 0.f, align, width(text, font)}, {}, text);
  const float baseline = at.y * ratio_ + size / kHeight * kCapitalHeight / 2;
  const ImVec2 corner{std::round((at.x - (align > 0 ? width(text, font) * align : 0)) * ratio_),
                      std::round(baseline - fonts_[font.bold]->GetFontBaked(size)->Ascent)};
  list_->AddText(fonts_[font.bold], size, corner, packed(colour), text.data(), text.data() + text.size());
}

std::vector<std::string_view> Painter::wrap(std::string_view text, Font font, float limit) const {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::string_view paragraph = text.substr(0, text.find('\n'));
    const char* stop = paragraph.data();
    fonts_[font.bold]->CalcTextSizeA(pixel_size(font), std::max(limit, 1.f) * ratio_ + 0.5f, 0,
                                     paragraph.data(), paragraph.data() + paragraph.size(), &stop);
    size_t end = stop - paragraph.data();
    if (end < paragraph.size()) {
      const size_t space = last_break(paragraph, end);
      // A word that is longer than the line parts at its hyphen, if it has one. npos + 1 is 0.
      const size_t after_hyphen = paragraph.substr(0, end).rfind('-') + 1;
      end = space > 0 ? space : after_hyphen > 1 ? after_hyphen : end;
      if (end == 0) ++end;
      while (end < paragraph.size() && continues_letter(paragraph[end])) ++end;
    }
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

bool Painter::has_glyphs(std::string_view text) const {
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    unsigned letter = 0;
    at += ImTextCharFromUtf8(&letter, at, end);
    if (letter >= ' ' && !fonts_[0]->IsGlyphInFont(static_cast<ImWchar>(letter))) return false;
  }
  return true;
}

}  // namespace kavics
