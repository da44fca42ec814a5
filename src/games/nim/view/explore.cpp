#include "duel/duel_explorer.h"
#include "games/nim/view/board.h"
#include "games/nim/view/game.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_grid.h"

namespace kavics::nim {
namespace {

enum Tool : uint8_t { kBinary, kPeriod };
constexpr std::string_view kToolWords[] = {"binary", "period", "guess"};
constexpr int kSearchedForPeriod = 20000;
constexpr int kLeastShown = 30;
constexpr int kMostShown = 60;

class NimExplore final : public DuelExplorer {
 public:
  explicit NimExplore(const Start& start)
      : DuelExplorer(start, kToolWords, NimBoard::open, {.fields = {{"heaps", "1"}}}) {
    Fields& fields = start.fields;
    const Result<Heaps> heaps = read_heaps(kHeaps.read_text(fields), {}, Last::wins);
    heaps ? void(heaps_ = *heaps) : fields.refuse(heaps.problem());
    const Result<Takes> list = Takes::read(kList.read_text(fields));
    list ? void(own_list_ = *list) : fields.refuse(list.problem().renamed("nim.bad_takes.tapped"));
    has_own_list_ = kList.is_in(fields);
  }

 private:
  // Grundy values say nothing where the last take loses.
  bool offers(int tool) const override { return tool > kPeriod || rule<Last>(kLast) == Last::wins; }

  Takes rule_takes() const {
    Fields fields(variant().link());
    return read_takes(fields);
  }
  Takes period_takes() const {
    return has_own_list_ || rule_takes().kind() == Takes::Kind::any ? own_list_ : rule_takes();
  }

  // Each tool says for itself which rule it follows.
  void introduce(Ui& ui, Flow& flow, const std::string& key, Font font) const override {
    if (!is_guessing() || !has_law()) flow.text(ui.say(key), font);
  }

  std::string own_figure(Ui& ui, Rect area) override {
    return tool() == kBinary ? show_binary(ui, area) : show_period(ui, area);
  }

  std::string show_binary(Ui& ui, Rect area) const {
    const Takes takes = rule_takes();
    const std::vector<int> values = takes.values(kLargestHeap + 1);
    Columns columns;
    for (const int heap : heaps_)
      columns.rows.push_back(
          {takes.kind() == Takes::Kind::any ? concat({heap}) : concat({heap, " → ", values[heap]}),
           values[heap]});
    columns.draw(ui, area);
    return verdict_on(ui, heaps_, takes);
  }

  std::string show_period(Ui& ui, Rect area) {
    const Takes takes = period_takes();
    if (std::exchange(searched_, takes.text()) != takes.text()) {
      const bool is_list = takes.kind() == Takes::Kind::list;
      values_ = takes.values(is_list ? kSearchedForPeriod : kMostShown);
      period_ = is_list ? find_period(values_, takes.list().back()) : std::nullopt;
    }
    const int end = period_ ? period_->start + period_->length + period_->window : kMostShown;
    if (end <= kMostShown) {
      draw_values(ui, area, 0, std::max((end + 9) / 10 * 10, kLeastShown));
    } else {
      // Only the beginnings of the two windows fit.
      const int count = std::min(period_->window, kMostShown / 2);
      for (const int half : {0, 1})
        draw_values(ui, area.row(half, 2, kGap), period_->start + half * period_->length, count);
    }
    if (!period_)
      return ui.say(takes.kind() == Takes::Kind::list ? "nim.tool.no_period" : "nim.tool.no_window",
                    {{"count", ui.catalogue.integer(kSearchedForPeriod)}});
    return ui.say("nim.tool.repeats", {{"count", period_->window},
                                       {"start", period_->start},
                                       {"again", period_->start + period_->length},
                                       {"length", period_->length}});
  }

  // Each value under its heap. The first window lies on a tint, and the second in a frame.
  void draw_values(Ui& ui, Rect area, int first, int count) const {
    const NumberGrid grid(ui, area, first, count);
    Heaps spoken;
    for (int heap = first; heap < first + count; ++heap) {
      Rect cell = grid.cell(heap).inset(1);
      const auto is_in_window = [&](int start) { return heap >= start && heap < start + period_->window; };
      if (period_ && is_in_window(period_->start)) ui.paint.fill(cell, ui.theme.first.faded(0.2f), kSmallGap);
      if (period_ && is_in_window(period_->start + period_->length))
        ui.paint.stroke(cell, ui.theme.first, kSmallGap, 2);
      if (cell.h >= kTouchSize && ui.paint.width(concat({heap}), kSmall) <= cell.w)
        label(ui, cell.cut_top(kSmall.line_height()), concat({heap}), kSmall, ui.theme.muted);
      chip(ui, cell, values_[heap], values_[heap] == 0 ? Chip::gold : Chip::plain);
      spoken.push_back(values_[heap]);
    }
    ui.describe(concat({"values/", first}), Role::image,
                ui.say("nim.tool.values", {{"first", first}, {"values", join_numbers(spoken, ", ")}}), area);
  }

  bool rule_controls(Ui& ui, Flow& flow) override {
    if (rule_takes().kind() != Takes::Kind::list) return false;
    const std::optional<Takes> takes = takes_field_.show(ui, flow, rule_takes());
    if (takes) set_rule(kTake, takes->text());
    return takes.has_value();
  }

  void own_controls(Ui& ui, Flow& flow) override {
    if (variant().link().find(kLast.name)) flow.prompt(ui.say("nim.tool.last_wins"));
    if (tool() == kPeriod) {
      if (const std::optional<Takes> takes = takes_field_.show(ui, flow, period_takes())) {
        own_list_ = *takes;
        has_own_list_ = true;
      }
      return;
    }
    heap_steppers(ui, flow, heaps_, kMostHeaps, kLargestHeap);
    if (!flow.button({"binary/play", ui.say("nim.tool.play")})) return;
    Link link{"nim",
              "play",
              {{"heaps", join_numbers(heaps_, "-")}, {"take", rule_takes().text()}, {"opponent", "perfect"}}};
    kFresh.write(link, true);
    ui.navigate(link);
  }

  void save_own(Link& link) const override {
    kHeaps.write_text(link, join_numbers(heaps_, "-"));
    if (has_own_list_) kList.write_text(link, own_list_.text());
  }

  Heaps heaps_;
  Takes own_list_;
  bool has_own_list_ = false;
  TakesField takes_field_;
  // The takes that values_ and period_ are of.
  std::string searched_;
  std::vector<int> values_;
  std::optional<Period> period_;
};

}  // namespace

std::unique_ptr<Activity> open_explore(const Start& start) { return open_as<NimExplore>(start); }

}  // namespace kavics::nim
