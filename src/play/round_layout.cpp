#include "play/round_layout.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pebble.h"
#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

constexpr float kCaptionHeight = 20;
constexpr float kColumnWidth = 172;
constexpr float kWidestOffers = 440;
// Three lines of the smallest type.
constexpr float kLeastWords = 66;
constexpr float kMostWords = 132;
constexpr float kEnlargedWords = 240;
constexpr float kLowFrame = 460;
constexpr float kFigureFoot = 164;
constexpr float kPebbleRoom = 140;
constexpr Colour kPebbleColour = Colour::hex(0xDD6F3B);
constexpr float kMarkRoom = 34;

void draw_mark(Ui& ui, Tone tone, Point at) {
  if (tone == Tone::win) return star(ui, at, 14, kGold);
  if (tone == Tone::hint) return icon(ui, Icon::bulb, at, 26, kGold);
  if (tone == Tone::refusal) return icon(ui, Icon::close, at, 26, kRust);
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
                         std::vector<Button> tools, bool is_free)
    : offers_(std::move(offers)), tools_(std::move(tools)), stage_(area), words_(area) {
  if (frame == Frame::figure) {
    has_captions_ = false;
    stage_ = cut_figure(ui, words_, kFigureFoot);
    Rect row = words_.cut_bottom(kButtonHeight + kSmallGap).moved({-kButtonHeight, 0});
    place_tools(ui, row, false);
    offer_place_ = words_.cut_bottom(button_rows_height(ui, words_.w, offers_));
  } else if (area.w <= area.h * 1.05f) {
    // A low frame has no height to spare for captions, or for a second row of buttons.
    has_captions_ = area.h >= kLowFrame;
    is_free = is_free && has_captions_;
    const float buttons = kButtonHeight + (has_captions_ ? kCaptionHeight : 0) +
                          (is_free ? kTouchSize + kSmallGap : 0) + kSmallGap;
    float wanted = std::clamp(area.h - area.w * 1.15f - buttons, kLeastWords, kMostWords);
    if (ui.reading_scale > 1) {
      // The page is taller than the window then, and the board and the words should both be in view.
      wanted = kEnlargedWords;
      area.h = words_.h = std::min(area.h, area.w + wanted + buttons);
    }
    cut_buttons(ui, words_, is_free);
    const float foot = std::max(wanted + buttons, area.bottom() - words_.bottom() + kLeastWords);
    stage_ = words_.cut_top(area.h - foot - kSmallGap, kSmallGap);
    if (area.w >= kRoomy) {
      words_.cut_left(kPebbleRoom);
      pebble_ = Rect{area}.cut_bottom(foot).cut_left(kPebbleRoom).cut_top(words_.h + kGap);
    }
  } else if (area.h < kCompact) {
    // The stage cannot spare a strip for the words, so they go beside it.
    words_ = stage_.cut_right(std::clamp(area.w * 0.38f, 210.f, 280.f), kSmallGap);
    cut_column(ui, words_, true);
  } else {
    Rect column = stage_.cut_right(kColumnWidth, kGap);
    pebble_ = Rect{column}.cut_top(area.h * 0.5f).cut_bottom(kPebbleRoom);
    cut_column(ui, column, false);
    if (pebble_.bottom() > column.bottom()) pebble_ = {};
    words_ =
        stage_.cut_bottom((area.h < kRoomy ? kLeastWords : kLeastWords + kGap) * ui.reading_scale, kSmallGap);
  }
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
    // The way to help keeps the corner, and New game stays under Undo.
    const bool is_in_corner = i + 1 == count_of(tools_) && tools_[i].id != "new-game";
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
  const bool fits = !tools_.empty() && beside >= (is_free ? kCramped : 0) &&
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

void RoundLayout::show_pebble(Ui& ui, bool is_thinking, bool is_beaten) const {
  if (pebble_.empty()) return;
  const Point to_stage = stage_.centre() - pebble_.centre();
  const Point gaze = is_thinking ? Point{0.6f, -0.8f} : to_stage / std::max(length(to_stage), 1.f);
  // It starts, and then takes it well.
  const float start = is_beaten ? std::sin(kPi * ui.motion.appear("pebble/start", 4 * kSlow)) : 0;
  const float radius = std::min(pebble_.w * 0.42f, pebble_.h * 0.52f);
  pebble_face(ui, pebble_.centre() - Point{0, kSmallGap * start}, radius, kPebbleColour,
              {ui.motion.ease("pebble/gaze", gaze), unit_clamp(3 * start)});
}

std::string RoundLayout::show_buttons(Ui& ui) const {
  std::string pressed = button_rows(ui, offer_place_, offers_);
  for (int i = 0; i < count_of(tools_); ++i) {
    Button tool = tools_[i];
    // Redo keeps its place, and shows only when there is something to redo.
    if (tool.id == "redo" && !tool.enabled) continue;
    Rect place = tool_places_[i];
    tool.is_round = true;
    if (button(ui, Rect::around(place.cut_top(kButtonHeight).centre(), kButtonHeight / 2), tool))
      pressed = tool.id;
    if (has_captions_)
      label(ui, place.moved({0, 2}), tool.label, kCaption, kWhite.faded(tool.enabled ? 1 : 0.55f));
  }
  return pressed;
}

void RoundLayout::show_words(Ui& ui, const Prompt& prompt, std::string_view title) const {
  const bool is_refusal = prompt.tone == Tone::refusal;
  const std::string line = is_refusal ? prompt.text : joined(prompt.lead, prompt.text);
  const float mark = prompt.tone == Tone::calm || words_.w < kTight ? 0 : kMarkRoom;
  const float width = words_.w - mark - 2 * kSmallGap;
  Font font;
  for (const Font smaller : {kLead, Font{18}, kBody, kNote}) {
    font = ui.reading(smaller);
    if (paragraph_height(ui, line, font, width) <= words_.h) break;
  }
  const float height = paragraph_height(ui, line, font, width);
  float widest = 0;
  for (const std::string_view part : ui.paint.wrap(line, font, width))
    widest = std::max(widest, ui.paint.width(part, font));
  Rect block = Rect::around(words_.centre(), std::min(widest, width) + mark, std::min(height, words_.h));
  if (is_refusal) ui.paint.fill(block.inset(-kSmallGap, -4), kWhite, kButtonRadius);
  if (mark > 0) draw_mark(ui, prompt.tone, block.cut_left(mark).at(0.4f, 0.5f));
  {
    // On the smallest screens a long text scrolls.
    std::optional<Scroll> scroll;
    if (height > words_.h) scroll.emplace(ui, "status/text", title, words_).set_height(height);
    paragraph(ui, {block.x, scroll ? scroll->top() : block.y, width, height}, line, font,
              is_refusal ? kRust : kWhite);
  }
  // Where the line has no lead, a screen reader gets the title in its place.
  const std::string spoken = joined(prompt.lead.empty() ? title : prompt.lead, is_refusal ? "" : prompt.text);
  ui.describe("status", Role::status, trimmed(concat({prompt.news, " ", spoken})), words_);
  ui.describe(is_refusal ? "status/alert" : "prompt", is_refusal ? Role::alert : Role::text, line, block);
}

}  // namespace kavics
