#include "ui/widgets/panel.h"

namespace kavics {
namespace {

constexpr float kWidePortrait = 600;
// As NARROW_FIGURE in web/src/embed/size.ts.
constexpr float kNarrowFigure = 512;
constexpr float kFigurePanel = 190;
// A narrow figure's further height goes to the controls under its stage.
constexpr float kTallestNarrowStage = 340;

struct Row {
  int first = 0;
  int count = 0;
  float width = 0;
};

float natural_width(const Ui& ui, const Button& spec) {
  if (spec.icon != Icon::none) return kTouchSize;
  return std::max(ui.paint.width(spec.label, label_font(ui)) + 2 * kGap - kSmallGap, kTouchSize);
}

std::vector<Row> break_into_rows(const Ui& ui, const std::vector<Button>& all, float limit) {
  std::vector<Row> rows;
  for (int i = 0; i < count_of(all); ++i) {
    const float width = natural_width(ui, all[i]);
    if (i == 0 || rows.back().width + rows.back().count * kSmallGap + width > limit) rows.push_back({i});
    ++rows.back().count;
    rows.back().width += width;
  }
  return rows;
}

}  // namespace

void card(Ui& ui, Rect rect, Colour colour) {
  if (ui.on_paper) return;
  if (!ui.is_figure) ui.paint.shadow(rect.moved({0, 2}), kCardRadius, 9, ui.theme.shadow);
  ui.paint.fill(rect, colour, kCardRadius);
}

void felt(Ui& ui, Rect rect, Colour colour) {
  if (!ui.on_paper) ui.paint.fill(rect, colour, kCardRadius);
}

Rect inside_stage(Rect stage) { return stage.inset(stage.shorter() < kCompact ? 10 : kPadding); }

Stage::Stage(Ui& ui, Rect& area, std::string label, std::optional<Colour> cloth, bool is_tappable)
    : group(ui, {.id = "stage",
                 .role = Role::group,
                 .label = std::move(label),
                 .rect = area,
                 .tappable = is_tappable}) {
  cloth ? felt(ui, area, *cloth) : card(ui, area, ui.theme.card);
  area = inside_stage(area);
}

std::vector<Rect> cells_in(Rect area, int count, float aspect) {
  const auto rows_for = [count](int across) { return (count + across - 1) / across; };
  const auto width_for = [&](int across) {
    return std::min(area.w / across, area.h / rows_for(across) * aspect);
  };
  int columns = 1;
  for (int across = 2; across <= count; ++across) {
    if (width_for(across) > width_for(columns)) columns = across;
  }
  const int rows = rows_for(columns);
  std::vector<Rect> cells;
  for (int i = 0; i < count; ++i) {
    const Rect cell = area.row(i / columns, rows, 0).column(i % columns, columns, 0);
    const int spare = i / columns == rows - 1 ? rows * columns - count : 0;
    cells.push_back(cell.moved({cell.w * spare / 2, 0}));
  }
  return cells;
}

Rect cut_footer(Ui& ui, Rect& card) {
  const Rect footer = card.cut_bottom(kFooterHeight);
  ui.paint.fill({footer.x, footer.y, footer.w, 1}, ui.theme.line);
  return footer.inset(10);
}

float button_rows_height(const Ui& ui, float width, const std::vector<Button>& all) {
  return std::max(break_into_rows(ui, all, width).size() * (kTouchSize + kSmallGap) - kSmallGap, 0.f);
}

std::string button_rows(Ui& ui, Rect area, const std::vector<Button>& all) {
  std::string pressed;
  for (const Row& row : break_into_rows(ui, all, area.w)) {
    const std::span<const Button> own = std::span(all).subspan(row.first, row.count);
    Rect line = area.cut_top(kTouchSize, kSmallGap);
    const float room = line.w - (row.count - 1) * kSmallGap;
    const bool are_equal = std::ranges::all_of(
        own, [&](const Button& spec) { return natural_width(ui, spec) <= room / row.count; });
    for (const Button& spec : own) {
      const float width =
          are_equal ? room / row.count : natural_width(ui, spec) + (room - row.width) / row.count;
      if (button(ui, line.cut_left(width, kSmallGap), spec)) pressed = spec.id;
    }
  }
  return pressed;
}

bool is_narrow_figure(Rect area) { return area.w + 2 * kSmallGap < kNarrowFigure; }

Rect cut_figure(Ui& ui, Rect& area, float foot) {
  Rect stage = area;
  area = is_narrow_figure(area) ? stage.cut_bottom(foot, kSmallGap)
                                : stage.cut_right(std::clamp(area.w * 0.35f, 210.f, 300.f), kSmallGap);
  return ui.picture = stage;
}

Panel::Panel(Ui& ui, Rect area, bool is_low) : stage(area), words(area) {
  const float gap = gap_in(area);
  if (ui.is_figure) {
    stage = cut_figure(ui, words, std::max(kFigurePanel, area.h - kSmallGap - kTallestNarrowStage));
    is_narrow_figure(area) ? words.cut_right(kTouchSize) : words.cut_bottom(kTouchSize);
  } else if (area.w > area.h * 1.05f) {
    words = stage.cut_right(std::clamp(area.w * 0.31f, 236.f, 340.f), gap);
  } else {
    const float least = std::clamp(area.h * 0.46f, 236.f, 288.f);
    const float most = ui.reading_scale > 1 ? area.h : 340;
    const float low = area.w >= kWidePortrait ? 250 : std::clamp(area.h - area.w - gap, least, most);
    words = stage.cut_bottom(is_low ? low : std::max(low, std::min(area.h * 0.52f, 380.f)), gap);
  }
}

}  // namespace kavics
