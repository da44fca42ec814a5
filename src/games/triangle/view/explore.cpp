#include "games/triangle/model/folding.h"
#include "games/triangle/view/drawing.h"
#include "games/triangle/view/game.h"
#include "games/triangle/view/map.h"
#include "ui/activity.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace kavics::triangle {
namespace {

// One sheet with its three folds, beside the map of all sheets.
class Explore final : public Activity {
 public:
  explicit Explore(const Start& start) : drawing_(sides_from(start.fields, default_sides())) {}

  // The map is as much a stage as the sheet, so it gets more room than a panel would give it.
  void show(Ui& ui, Rect area) override {
    const Sides before = drawing_.sides();
    const float gap = gap_in(area);
    const Rect shapes =
        area.w > area.h ? area.cut_right(area.w * 0.44f, gap) : area.cut_bottom(area.h * 0.47f, gap);
    show_sheet(ui, area);
    show_shapes(ui, shapes);
    if (drawing_.sides() != before) ui.again();
  }

  void save(Link& link) const override { link.set("sides", write_sides(drawing_.sides())); }
  void report(Report& report) const override {
    std::vector<std::string> shares;
    for (int fold = 0; fold < 3; ++fold) shares.push_back(Json::decimal(kept(drawing_.sides(), fold), 15));
    report.extras.raw("kept", Json::array(shares));
  }

 private:
  void show_sheet(Ui& ui, Rect area) {
    const Sides& sides = drawing_.sides();
    const Stage stage(ui, area, sheet_name(ui, sides));
    const Rect fields = area.cut_top(kTouchSize, kSmallGap);
    const Rect folds = cut_folds(area);
    drawing_.show_fields(ui, fields);
    const Corners corners = drawing_.follow(ui, area);
    draw_graph_paper(ui, area, corners);
    {
      const Painter::Fade fade(ui.paint, drawing_.is_refused() ? 0.35f : 1);
      draw_metal(ui, corners);
      for (int fold = 0; fold < 3; ++fold) {
        const bool is_least = kept(sides, fold) == least_kept(sides);
        draw_bisector(ui, corners, fold, is_least ? kRust : kSlate, is_least ? 3 : 1.5f);
        name_side(ui, corners, fold, kSideNames[fold], area);
      }
      drawing_.show_handles(ui, corners);
      show_folds(ui, folds, corners, sides);
    }
    drawing_.show_refusal(ui, fields);
  }

  void show_shapes(Ui& ui, Rect rect) {
    card(ui, rect, ui.theme.card);
    const std::string title = ui.say("triangle.map");
    const std::string share = share_text(ui, drawing_.sides(), best_fold(drawing_.sides()));
    const auto choose_on = [&](Rect place) {
      if (const auto chosen = shape_map(ui, place, drawing_.sides())) drawing_.set(*chosen);
    };
    const bool is_wide = rect.w > std::max(rect.h * 1.35f, kCompact);
    if (is_wide) {
      const Rect place = rect.cut_left(rect.w * 0.58f).inset(kPadding);
      choose_on(
          Rect::around(place.centre(), place.w, std::min(place.h, place.w * kMapAspect + kLegendHeight)));
    }
    const bool is_tall = rect.h >= kRoomy;
    const float words_height = is_tall ? 230 : rect.h >= kTight ? 90 : 76;
    Flow flow(ui, "shapes", title, rect);
    if (is_wide || is_tall) flow.heading(title);
    if (!is_wide)
      choose_on(
          flow.row(std::min(flow.width() * kMapAspect + kLegendHeight, rect.h - words_height), kSmallGap));
    // A remark in a gold box would scroll the map away from under the finger.
    const std::string verdict = ui.say("triangle.office_leaves", {{"share", share}});
    const Rect line = flow.row(paragraph_height(ui, verdict, kStrong, flow.width()));
    paragraph(ui, line, verdict, kStrong, ui.theme.ink);
    ui.describe("status", Role::status, verdict, line);
    flow.note(ui.say("triangle.map.about"));
    flow.prompt(ui.say("triangle.map.try"));
  }

  Drawing drawing_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<Explore>(start); }

}  // namespace kavics::triangle
