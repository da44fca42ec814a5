#include "duel/duel_explorer.h"
#include "games/split/view/board.h"
#include "games/split/view/figures.h"
#include "games/split/view/game.h"
#include "ui/widgets/label.h"

namespace kavics::splitting {
namespace {

constexpr std::string_view kToolWords[] = {"plot", "xor", "guess"};
// Enough to show all 41 heaps that Second is known to win.
constexpr int kUsualCount = 1300;
constexpr int kCounts[] = {60, kUsualCount, 1 << 16, 1 << 20};

// Whatever stands between the numbers parts them, since a tablet's keypad may have no dash or space.
std::string with_dashes(std::string_view typed) {
  std::string text;
  for (const char letter : typed) {
    const bool parts = std::string_view(" ,.;+-").find(letter) != std::string_view::npos;
    if (!parts) text += letter;
    if (parts && !text.empty() && text.back() != '-') text += '-';
  }
  if (text.ends_with('-')) text.pop_back();
  return text;
}

class SplitExplore final : public DuelExplorer {
 public:
  explicit SplitExplore(const Start& start) : DuelExplorer(start, kToolWords, SplitBoard::open) {
    plot_up_to(static_cast<int>(start.fields.number("upto", 1, kLongestTable, kUsualCount)));
    const Result<std::vector<int>> sizes = read_sizes(start.fields.word("heaps", "3-5-13"));
    if (!sizes) start.fields.refuse(sizes.problem());
    sizes_ = sizes ? *sizes : std::vector{1};
    typed_ = join_numbers(sizes_, " ");
  }

 private:
  bool is_busy() const override { return DuelExplorer::is_busy() || !survey_.is_done(); }
  void work() override { DuelExplorer::is_busy() ? DuelExplorer::work() : survey_.work(); }
  // The survey begins with the empty heap, which is not plotted.
  void plot_up_to(int heap) { survey_.aim_at(heap + 1); }
  int last_heap() const { return survey_.goal() - 1; }

  // The values are those of the standard rule.
  bool offers(int tool) const override { return kToolWords[tool] == "guess" || variant().is_standard(); }

  void save_own(Link& link) const override {
    link.set("upto", last_heap());
    link.set("heaps", join_numbers(sizes_, "-"));
  }

  // The page API counts its values from the empty heap, so it leaves out the last that is plotted.
  void report(Report& report) const override {
    DuelExplorer::report(report);
    int64_t sum = survey_.sum();
    int largest = survey_.largest();
    if (survey_.is_done()) {
      sum -= survey_.value(last_heap());
      const ValueSet values = survey_.values_among(0, last_heap());
      while (!values[largest]) --largest;
    }
    Json grundy;
    grundy.number("count", std::min(survey_.count(), last_heap()))
        .number("sum", static_cast<double>(sum))
        .number("max", largest);
    report.extras.raw("grundy", grundy.str());
  }

  std::string own_figure(Ui& ui, Rect area) override {
    if (is_busy()) {
      Rect row = area.cut_top(kTouchSize, kSmallGap);
      const std::string cancel = ui.say("sheet.cancel");
      const int percent = static_cast<int>(int64_t{100} * survey_.count() / survey_.goal());
      const Rect stop = row.cut_right(button_width(ui, cancel), kGap);
      ui.describe("progress", Role::text, ui.say("split.progress", {{"percent", percent}}), row);
      label(ui, row.cut_right(kButtonHeight), concat({percent, "%"}), kCaption, ui.theme.muted, kRight);
      const Rect track = row.inset(0, 16);
      ui.paint.fill(track, ui.theme.well, 6);
      ui.paint.fill({track.x, track.y, track.w * survey_.count() / survey_.goal(), track.h}, ui.theme.first,
                    6);
      if (button(ui, stop, {"cancel", cancel})) plot_up_to(std::max(survey_.count() - 1, 1));
    }
    return tool() == 0 ? plot_.show(ui, area, survey_) : show_xor(ui, area, sizes_);
  }

  void own_controls(Ui& ui, Flow& flow) override {
    tool() == 0 ? plot_controls(ui, flow) : xor_controls(ui, flow);
  }

  void plot_controls(Ui& ui, Flow& flow) {
    int count = last_heap();
    flow.choose_among("upto", ui.say("split.plot.count"), kCounts, count);
    flow.step("upto/exact", ui.say("split.plot.exact"), count, 1, kLongestTable);
    if (count != last_heap()) {
      plot_up_to(count);
      plot_ = {};
    }
    if (flow.step("plot/heap", ui.say("split.xor.heap"), plot_.heap, 1, last_heap())) plot_.go_to(plot_.heap);
  }

  void xor_controls(Ui& ui, Flow& flow) {
    const std::string name = ui.say("split.xor.heaps");
    flow.caption(name);
    if (const std::string* typed = text_field(ui, flow.row(kTouchSize), "heaps", name, typed_)) {
      typed_ = *typed;
      const Result<std::vector<int>> sizes = read_sizes(with_dashes(typed_));
      refusal_ = sizes || typed_.empty() ? std::nullopt : Problem(sizes.problem());
      if (sizes) sizes_ = *sizes;
    }
    if (refusal_) flow.alert(ui.say(*refusal_));
    if (flow.button({"xor/play", ui.say("split.xor.play")})) {
      ui.navigate({"split", "play", {{"heaps", join_numbers(sizes_, "-")}, {"opponent", "perfect"}}});
    }
  }

  Survey survey_;
  Plot plot_;
  std::vector<int> sizes_;
  std::string typed_;
  Problem refusal_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<SplitExplore>(start); }

}  // namespace kavics::splitting
