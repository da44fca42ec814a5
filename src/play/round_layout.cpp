#include "play/round_layout.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/read_aloud.h"
#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

constexpr float kCaptionHeight = 20;
constexpr float kColumnWidth = 172;
constexpr float kWidestOffers = 440;
// Room for a long word in the smallest type.
constexpr float kNarrowestOffer = 96;
// Three lines of the smallest type.
constexpr float kLeastWords = 66;
constexpr float kMostWords = 132;
constexpr float kEnlargedWords = 240;
constexpr float kLowFrame = 460;
constexpr float kFigureFoot = 164;
constexpr float kPebbleRoom = 140;
constexpr float kVoiceRoom = kTouchSize + kSmallGap;
constexpr float kMarkRoom = 34;

void draw_mark(Ui& ui, Tone tone, Point at) {
  if (tone == Tone::win) return star(ui, at, 14, kGold);
  if (tone == Tone::hint) return icon(ui, Icon::bulb, at, 26, kGold);
  if (tone == Tone::refusal) return icon(ui, Icon::close, at, 26, kRust);
  if (tone == Tone::miss) return wrong_sign(ui, at, 13);
  player_mark(ui, static_cast<int>(tone), at, 9, kBrightPlayers[static_cast<int>(tone)]);
}

std::string joined(std::string_view lead, std::string_view text) {
  const bool has_stop = lead.empty() || lead.ends_with('!') || lead.ends_with('?') || lead.ends_with("…");
  return std::string(trimmed(concat({lead, has_stop || text.empty() ? " " : ". ", text})));
}

}  // namespace

void show_way_home(Ui& ui, Rect rect) {
  if (button(ui, rect,
             {.id = "home",
              .look = Look::glass,
              .icon = Icon::back,
              .spoken = ui.say("app.home"),
              .is_round = true}))
    ui.navigate({});
}

RoundLayout::RoundLayout(Ui& ui, Rect area, Frame frame, std::vector<Button> offers,
                         std::vector<Button> tools, const Prompt& prompt, bool is_free, float stage_ratio)
    : offers_(std::move(offers)),
      tools_(std::move(tools)),
      line_(joined(prompt.lead, prompt.text)),
      has_mark_(prompt.tone != Tone::calm && (is_free || prompt.tone > Tone::second)),
      stage_(area),
      words_(area) {
  if (frame == Frame::figure) {
    has_captions_ = false;
    stage_ = cut_figure(ui, words_, kFigureFoot);
    Rect row = words_.cut_bottom(kButtonHeight + kSmallGap).moved({-kButtonHeight, 0});
    place_tools(ui, row, false);
    offer_place_ = words_.cut_bottom(button_rows_height(ui, words_.w, offers_));
  } else if (area.w <= area.h * 1.05f) {
    lay_out_upright(ui, area, is_free);
  } else if (area.h < kCompact) {
    // The stage cannot spare a strip for the words, so they go beside it.
    words_ = stage_.cut_right(std::clamp(area.w * 0.38f, 210.f, 280.f), kSmallGap);
    cut_column(ui, words_, true);
    seat_ = cut_spare(ui);
    seat_ = Rect::around(seat_.centre(), kPebbleRoom, std::min(seat_.h, kPebbleRoom));
  } else {
    seat_ = stage_.cut_right(kColumnWidth, kGap);
    cut_column(ui, seat_, false);
    seat_.h = std::min(seat_.h, area.h * 0.54f);
    const float strip = (area.h < kRoomy ? kLeastWords : kLeastWords + kSmallGap) * ui.reading_scale;
    stage_.cut_left(std::clamp(stage_.w - stage_ratio * (area.h - strip), 0.f, kColumnWidth + kGap));
    words_ = stage_.cut_bottom(strip, kSmallGap);
  }
}

void RoundLayout::lay_out_upright(const Ui& ui, Rect area, bool is_free) {
  // A low frame has no height to spare for captions, or for a second row of buttons.
  has_captions_ = area.h >= kLowFrame;
  is_free = is_free && has_captions_;
  const float buttons = kButtonHeight + (has_captions_ ? kCaptionHeight : 0) +
                        (is_free ? kTouchSize + kSmallGap : 0) + kSmallGap;
  float wanted = std::clamp(area.h - area.w * 1.15f - buttons, kLeastWords, kMostWords);
  if (ui.reading_scale > 1) {
    // The page is taller than the window then, and the board and the words should both be in view.
    wanted = kEnlargedWords;
    area.h = std::min(area.h, area.w + wanted + buttons);
  }
  // Pebble has the corner opposite Hint, if that costs the buttons no row.
  const bool is_wide = area.w >= kRoomy;
  const float side =
      is_wide ? kPebbleRoom
              : std::clamp(std::min(wanted + buttons - kLeastWords - kGap, area.w - tools_width(ui) - kGap),
                           kSmallCell, kPebbleRoom);
  const float rest = area.w - side - kSmallGap;
  float row = wanted < kMostWords && !is_free ? tools_width(ui) : 0;
  for (const Button& offer : offers_) row += button_width(ui, offer.label) + kSmallGap;
  const bool is_beside = is_wide || std::max(tools_width(ui), row) <= rest;
  words_ = area;
  Rect room = area;
  if (is_beside) room.cut_left(side, kSmallGap);
  cut_buttons(ui, room, is_free);
  words_.h = room.h;
  const float foot = std::max(wanted + buttons, area.h - room.h + kLeastWords);
  stage_ = words_.cut_top(area.h - foot - kSmallGap, kSmallGap);
  seat_ = is_wide ? words_.cut_left(side, kSmallGap) : cut_spare(ui);
  seat_.w = side;
  if (is_beside) seat_.h = area.bottom() - seat_.y;
}

float RoundLayout::line_width(const Ui& ui) const {
  const float width = words_.w - (has_voice(ui) ? kVoiceRoom : 0);
  return width - (has_mark_ && width >= kTight ? kMarkRoom : 0) - 2 * kSmallGap;
}

Rect RoundLayout::cut_spare(const Ui& ui) {
  const float needed = paragraph_height(ui, line_, ui.reading(Font{18}), line_width(ui));
  return words_.cut_bottom(std::max(words_.h - std::max(needed, kLeastWords), 0.f));
}

float RoundLayout::tool_width(const Ui& ui, const Button& tool) const {
  return has_captions_ ? std::max(ui.paint.width(tool.label, kCaption) + 6, kButtonHeight + kSmallGap)
                       : kButtonHeight + 4;
}

float RoundLayout::tools_width(const Ui& ui) const {
  float width = 0;
  for (const Button& tool : tools_) width += tool_width(ui, tool);
  return width;
}

void RoundLayout::place_tools(const Ui& ui, Rect& room, bool is_centred) {
  const float height = kButtonHeight + (has_captions_ ? kCaptionHeight : 0);
  const int across = is_centred ? 2 : count_of(tools_);
  const int rows = tools_.empty() ? 0 : (count_of(tools_) + across - 1) / across;
  Rect block = room.cut_bottom(rows * (height + kSmallGap));
  block.cut_top(kSmallGap);
  Rect line = Rect{block}.cut_right(tools_width(ui));
  for (int i = 0; i < count_of(tools_); ++i) {
    const bool is_in_corner = i + 1 == count_of(tools_);
    tool_places_.push_back(
        is_centred ? block.row(i / across, rows, kSmallGap).column(is_in_corner ? 1 : i % across, across, 0)
                   : line.cut_left(tool_width(ui, tools_[i])));
  }
}

// In one row where they fit, and otherwise with the offers above the tools.
void RoundLayout::cut_buttons(const Ui& ui, Rect& room, bool is_free) {
  has_captions_ = has_captions_ && tools_width(ui) <= room.w;
  const float beside = std::min(room.w - tools_width(ui) - kSmallGap, kWidestOffers);
  place_tools(ui, room, false);
  const bool fits = !tools_.empty() && beside >= (is_free ? kCramped : kNarrowestOffer) &&
                    button_rows_height(ui, beside, offers_) <= kTouchSize;
  if (fits) {
    offer_place_ = {tool_places_[0].x - kSmallGap - beside, tool_places_[0].y + 2, beside, kTouchSize};
  } else if (!offers_.empty()) {
    const float width = std::min(room.w, kWidestOffers);
    const Rect rows = room.cut_bottom(button_rows_height(ui, width, offers_), kSmallGap);
    offer_place_ = Rect::around(rows.centre(), width, rows.h);
  }
}

void RoundLayout::cut_column(const Ui& ui, Rect& column, bool is_low) {
  has_captions_ = !is_low || tools_width(ui) <= column.w;
  place_tools(ui, column, !is_low);
  if (!is_low) column.cut_bottom(kSmallGap);
  offer_place_ =
      column.cut_bottom(button_rows_height(ui, column.w, offers_), offers_.empty() ? 0 : kSmallGap);
}

std::string RoundLayout::show_buttons(Ui& ui) const {
  std::string pressed = button_rows(ui, offer_place_, offers_);
  for (int i = 0; i < count_of(tools_); ++i) {
    Button tool = tools_[i];
    if (tool.id.empty()) continue;
    Rect place = tool_places_[i];
    tool.is_round = true;
    if (button(ui, Rect::around(place.cut_top(kButtonHeight).centre(), kButtonHeight / 2), tool))
      pressed = tool.id;
    if (has_captions_)
      label(ui, place.moved({0, 2}), tool.label, kCaption, kWhite.faded(tool.enabled ? 1 : 0.55f));
  }
  return pressed;
}

void RoundLayout::show_words(Ui& ui, const Prompt& prompt, std::string_view title, bool says_title) const {
  const bool is_refusal = prompt.tone == Tone::refusal;
  const std::string& line = line_;
  const float width = line_width(ui);
  const float voice = has_voice(ui) ? kVoiceRoom : 0;
  // Read aloud and the mark stand before the words.
  const float signs = words_.w - width - 2 * kSmallGap;
  Font font;
  for (const Font smaller : {kLead, Font{18}, kBody, kNote}) {
    font = ui.reading(smaller);
    if (paragraph_height(ui, line, font, width) <= words_.h) break;
  }
  const float height = paragraph_height(ui, line, font, width);
  float widest = 0;
  for (const std::string_view part : ui.paint.wrap(line, font, width))
    widest = std::max(widest, ui.paint.width(part, font));
  Rect block = Rect::around(words_.centre(), std::min(widest, width) + signs, std::min(height, words_.h));
  const Rect speaker = block.cut_left(voice);
  if (is_refusal) ui.paint.fill(block.inset(-10, -4).moved({4, 0}), kWhite, kButtonRadius);
  if (signs > voice + 1) draw_mark(ui, prompt.tone, block.cut_left(kMarkRoom).at(0.4f, 0.5f));
  {
    // On the smallest screens a long text scrolls.
    std::optional<Scroll> scroll;
    if (height > words_.h)
      scroll.emplace(ui, "status/text", title, words_.inset(-kSmallGap, 0)).set_height(height);
    paragraph(ui, {block.x, scroll ? scroll->top() : block.y, width, height}, line, font,
              is_refusal ? kRust : kWhite);
  }
  // On arrival a screen reader gets the title, where the line has no lead.
  const std::string spoken =
      joined(says_title && prompt.lead.empty() ? title : prompt.lead, is_refusal ? "" : prompt.text);
  ui.describe("status", Role::status, trimmed(concat({prompt.news, " ", spoken})), words_);
  ui.describe(is_refusal ? "status/alert" : "prompt", is_refusal ? Role::alert : Role::text, line, block);
  read_aloud(ui, Rect::around(speaker.at(0, 0.5f) + Point{kTouchSize / 2, 0}, kTouchSize / 2), Look::glass,
             line);
}

}  // namespace kavics
