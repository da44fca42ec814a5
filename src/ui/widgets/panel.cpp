#include "ui/widgets/panel.h"

#include "ui/widgets/label.h"
#include "ui/widgets/scroll.h"

namespace kavics {
namespace {

constexpr float kLeastBody = 72;
constexpr float kTwoColumnsFrom = 600;
constexpr float kSpareFrom = 330;
constexpr float kLeastFigure = 340;
// A status and a row of buttons.
constexpr float kFigureFoot = 164;
// A tall panel holds a flow, which says how much more it needs.
constexpr float kLeastFlow = 40;

struct Row {
  int first = 0;
  int count = 0;
  int signs = 0;  // buttons that are only an icon, and stay square in a roomy panel
  float width = 0;
};

bool is_sign(const Button& spec, bool tight) { return !tight && spec.label.empty(); }

float natural_width(const Ui& ui, const Button& spec, bool tight) {
  if (is_sign(spec, tight)) return kButtonHeight;
  return tight && spec.icon != Icon::none ? kTouchSize : button_width(ui, spec.label) - kSmallGap;
}

std::vector<Row> break_into_rows(const Ui& ui, const std::vector<Button>& all, float limit, bool tight) {
  std::vector<Row> rows;
  for (int i = 0; i < count_of(all); ++i) {
    const float width = natural_width(ui, all[i], tight);
    if (i == 0 || (!tight && rows.back().count - rows.back().signs == 2) ||
        rows.back().width + rows.back().count * kSmallGap + width > limit) {
      rows.push_back({i});
    }
    ++rows.back().count;
    rows.back().signs += is_sign(all[i], tight) ? 1 : 0;
    rows.back().width += width;
  }
  return rows;
}

}  // namespace

void card(Ui& ui, Rect rect, Colour colour) {
  ui.paint.shadow(rect.moved({0, 2}), kCardRadius, 9, ui.theme.shadow);
  ui.paint.fill(rect, colour, kCardRadius);
}

Rect inside_stage(Rect stage) { return stage.inset(stage.shorter() < kCompact ? 10 : kPadding); }

Rect cut_footer(Ui& ui, Rect& card) {
  const Rect footer = card.cut_bottom(kTouchSize + 2 * 10);
  ui.paint.fill({footer.x, footer.y, footer.w, 1}, ui.theme.line);
  return footer.inset(10);
}

float button_rows_height(const Ui& ui, float width, const std::vector<Button>& all) {
  return break_into_rows(ui, all, width, true).size() * (kTouchSize + kSmallGap) - kSmallGap;
}

std::string button_rows(Ui& ui, Rect& area, const std::vector<Button>& all, bool tight) {
  const std::vector<Row> rows = break_into_rows(ui, all, area.w, tight);
  if (rows.empty()) return {};
  const float height = tight ? kTouchSize : kButtonHeight;
  const float gap = tight ? kSmallGap : 10;
  Rect block = area.cut_bottom(rows.size() * (height + gap) - gap, tight ? gap : kGap);
  std::string pressed;
  for (const Row& row : rows) {
    Rect line = block.cut_top(height, gap);
    const float room = line.w - (row.count - 1) * kSmallGap;
    bool equal = row.signs == 0;
    for (int i = 0; i < row.count; ++i) {
      equal = equal && natural_width(ui, all[row.first + i], tight) <= room / row.count;
    }
    for (int i = 0; i < row.count; ++i) {
      const Button& spec = all[row.first + i];
      const float spare = is_sign(spec, tight) ? 0 : (room - row.width) / (row.count - row.signs);
      const float width = equal ? room / row.count : natural_width(ui, spec, tight) + spare;
      if (button(ui, line.cut_left(width, kSmallGap), spec)) pressed = spec.id;
    }
  }
  return pressed;
}

Panel::Panel(Ui& ui, Rect area, bool tall)
    : ui_(ui), stage_(area), gap_(ui.is_figure ? kSmallGap : gap_in(area)) {
  if (ui.is_figure) {
    // The stage's height follows from the width alone, so that a frame can take the height of the rest.
    const float foot = tall ? kLeastFlow : kFigureFoot;
    whole_ = area;
    stage_ = whole_.cut_top(std::min(std::clamp(area.w * 0.62f, kLeastFigure, kCompact + kTouchSize),
                                     std::max(area.h - foot, kCramped)),
                            gap_);
    column_ = whole_;
    tight_ = true;
    ui.picture_end = stage_.bottom();
    ui.figure_height = whole_.y + foot;
    return;
  }
  const bool beside = area.w > area.h * 1.05f;
  if (beside) {
    whole_ = stage_.cut_right(std::clamp(area.w * 0.31f, 236.f, 340.f), gap_);
  } else {
    // The levels, a status and two rows of buttons, if the stage can spare that.
    const float least = std::clamp(area.h * 0.46f, 236.f, 288.f);
    const float most = ui.reading_scale > 1 ? area.h : 340;
    const float usual = area.w >= kTwoColumnsFrom ? 250 : std::clamp(area.h - area.w - gap_, least, most);
    const float height = tall ? std::max(usual, std::min(area.h * 0.52f, 380.f)) : usual;
    whole_ = stage_.cut_bottom(height, gap_);
  }
  tight_ = whole_.h < kRoomy;
  column_ = whole_;
  if (!beside && area.w >= kTwoColumnsFrom) side_ = column_.cut_right(area.w * 0.44f, gap_);
}

bool Panel::has_room_to_spare() const { return !side_.empty() || whole_.h >= kSpareFrom; }

Rect Panel::cut_strip(float height) { return (side_.empty() ? column_ : side_).cut_top(height, kSmallGap); }

void Panel::status(const Status& status) {
  constexpr Colour kFaces[] = {kTeal, kRust, kGold, Colour::hex(0x3A4668)};
  const Colour ink = status.tone == Tone::win ? kNavy : kWhite;
  const float padding = tight_ ? kGap : kPadding;
  const Font title_font = ui_.reading({tight_ ? 20.f : 24.f, true});
  const Font font = ui_.reading(column_.w < kTight ? kNote : tight_ ? Font{16} : kBody);
  const float width = column_.w - 2 * padding;
  // Room for two lines at least, so that the panel keeps still from turn to turn.
  const float text_height = std::max(paragraph_height(ui_, status.text, font, width), 2 * font.line_height());
  const float frame = 2 * padding + title_font.line_height() + 4;
  const float room = std::max(column_.h - frame - gap_ - kTouchSize, font.line_height());
  const Rect rect = column_.cut_top(frame + std::min(text_height, room), gap_);

  card(ui_, rect, kFaces[static_cast<int>(status.tone)]);
  Rect inside = rect.inset(padding);
  Rect title = inside.cut_top(title_font.line_height(), 4);
  if (status.tone != Tone::calm) {
    const Point mark = title.cut_left(20, kSmallGap).centre();
    if (status.tone == Tone::win) {
      star(ui_, mark, 12, ink);
    } else {
      player_mark(ui_, static_cast<int>(status.tone), mark, 9, ink);
    }
  }
  label(ui_, title, status.title, title_font, ink, kLeft);
  if (status.is_alert) ui_.paint.fill(inside.inset(-kSmallGap, -4), kWhite, kSmallGap);
  {
    // On the smallest screens a long text scrolls, so that a row of buttons always shows.
    std::optional<Scroll> scroll;
    if (text_height > room)
      scroll.emplace(ui_, "status/text", status.title, inside.inset(-kSmallGap, 0)).set_height(text_height);
    paragraph(ui_, {inside.x, scroll ? scroll->top() : inside.y, inside.w, text_height}, status.text, font,
              status.is_alert ? kRust : ink);
  }

  const char* stop = status.title.ends_with('!') || status.title.ends_with('?') ? " " : ". ";
  const std::string spoken =
      concat({status.news, " ", status.title, stop, status.is_alert ? "" : status.text});
  ui_.describe("status", Role::status, trimmed(spoken), rect);
  if (status.is_alert) ui_.describe("status/alert", Role::alert, status.text, inside);
}

std::string Panel::buttons(const std::vector<Button>& all) {
  const float height = button_rows_height(ui_, column_.w, all);
  if (!tight_ || height <= column_.h + 2) {
    Rect room = column_.inset(0, -kTouchSize * 4).moved({0, -kTouchSize * 4});
    std::string pressed = button_rows(ui_, room, all, tight_);
    if (room.bottom() + kGap < column_.y - 2) ui_.report_fault("the panel's buttons");
    column_.h = std::max(room.bottom() - column_.y, 0.f);
    return pressed;
  }

  // The smallest screens, and only under a long status.
  if (column_.h < kTouchSize) ui_.report_fault("the panel's buttons");
  Scroll scroll(ui_, "buttons", ui_.say("play.buttons"), column_);
  scroll.set_height(height);
  Rect room{column_.x, scroll.top(), column_.w, height};
  column_.h = 0;
  return button_rows(ui_, room, all, true);
}

bool Panel::offer(const Button& spec) {
  Rect& room = side_.empty() ? column_ : side_;
  return room.h >= kTouchSize && button(ui_, room.cut_bottom(kTouchSize, kSmallGap), spec);
}

std::optional<Rect> Panel::body() {
  const Rect rect = side_.empty() ? column_ : side_;
  if (rect.h < kLeastBody || ui_.is_figure) return std::nullopt;
  card(ui_, rect, ui_.theme.card);
  return rect;
}

}  // namespace kavics
