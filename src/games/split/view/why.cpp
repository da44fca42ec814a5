#include "course/why.h"

#include "core/lists.h"
#include "games/split/view/figures.h"
#include "games/split/view/game.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

namespace kavics::splitting {
namespace {

constexpr Step kSteps[] = {
    Step::prediction("1", 4, 2),
    Step::task("2", "kind=mark&upto=6"),
    Step::prediction("2b", 3, 1),
    Step::task("3", "kind=prove&heaps=6-6").formerly("kind=win&heaps=6-6"),
    Step::prediction("3b", 3, 1).formerly("kind=prove&heaps=7"),
    Step::prediction("3c", 3, 3).formerly("kind=prove&heaps=10"),
    Step::prediction("3d", 4, 3),
    Step::task_alone("3e", "kind=prove&heaps=13"),
    Step::task("4", "kind=value&heap=6").formerly("kind=value&heap=7"),
    Step::task("5", "kind=move&heaps=5-6"),
    Step::prediction("6", 4, 4),
    Step::prediction("7", 3, 3),
    Step::task_alone("8", "kind=move&heaps=11..14-8..9-5..6"),
};

constexpr int kParityHeap = 10;
constexpr int kCopiedHeap = 7;

// The piece of a heap that a gap lies in, and how far along it.
Cut piece_at(const std::vector<int>& cuts, int size, int gap) {
  int left = 0;
  int right = size;
  for (const int cut : cuts) {
    if (cut < gap) left = std::max(left, cut);
    if (cut > gap) right = std::min(right, cut);
  }
  return {right - left, gap - left};
}

// The parts of step 3 go through 7, 10 and 13.
int heap_of_case(int part) { return std::clamp(3 * part + 1, 7, 13); }

class SplitWhy final : public Why {
 public:
  explicit SplitWhy(const Start& start) : Why(start, kSteps) {
    // Too short a table to need slicing.
    survey_.aim_at(1300);
    while (!survey_.is_done()) survey_.work();
  }

 private:
  void enter(int step) override {
    cuts_.clear();
    refusal_.reset();
    heap_ = step == 3 ? heap_of_case(part()) : step == 6 ? 13 : step == 4 ? 7 : 5;
    other_heap_ = 6;
  }

  void keep(Dials& dials, int step) override {
    if (step == 1 || step == 3) dials.keep("cuts", cuts_, 1, (step == 1 ? kParityHeap : kCopiedHeap) - 1);
    if (step == 2 || step == 3 || step == 6)
      dials.keep("picked", heap_, step == 3 ? 7 : 1, step == 2 ? 6 : step == 3 ? 13 : 30);
    if (step == 7) dials.keep("picked", plot_.heap, 1, survey_.count() - 1);
  }

  std::string figure(Ui& ui, Rect stage, int step) override {
    if (step == 1 || step == 6) ui.figure_height = kLowFigure;
    if (step == 2 || (step == 3 && part() == 1) || step == 5) ui.figure_height = kMiddlingFigure;
    if (step == 1) return parity(ui, stage);
    if (step == 2)
      return show_heap_rows(ui, stage, part() == 1 ? HeapRows{1, 6, 6} : HeapRows{4, 6, is_asking() ? 4 : 6},
                            heap_);
    if (step == 3 && part() == 1) return copying(ui, stage);
    // Each case settles its heap and the two after it.
    if (step == 3)
      return show_heap_rows(ui, stage, {7, 13, heap_of_case(part()) + (is_asking() ? -1 : 2)}, heap_);
    if (step == 5) return two_heaps(ui, stage);
    if (step == 6)
      return is_asking() ? show_heap_rows(ui, stage, {7, 13, 13}, heap_) : show_winners(ui, stage, 30, heap_);
    if (step == 7) return plot_.show(ui, stage, survey_);
    heap_ = slider(ui, stage.cut_bottom(kSliderHeight),
                   {"heap", ui.say("split.xor.heap"), concat({heap_}), heap_, 3, 14});
    return show_mex(ui, stage, heap_);
  }

  // A heap with the cuts made so far. Returns a gap that has just been tapped.
  std::optional<int> cut_heap(Ui& ui, Rect rect, std::string_view id, int size, bool copied) const {
    const Strip strip(ui, Rect::around(rect.centre(), rect.w, std::min(rect.h, kTight)), size, 96);
    ui.paint.fill(strip.rect().inset(-4, 0), ui.theme.paper, kButtonRadius);
    strip.draw();
    for (int gap = 1; gap < size && !copied; ++gap) strip.notch(gap, ui.theme.muted.faded(0.6f));
    const std::string name = ui.say("split.heap", {{"size", size}});
    const Ui::Group group(ui, {std::string(id), copied ? Role::image : Role::board, name, strip.rect()});
    for (size_t i = 0; i < cuts_.size(); ++i) {
      const Side side = size == kParityHeap ? mover_at(static_cast<int>(i))
                        : copied            ? Side::second
                                            : Side::first;
      strip.knife(cuts_[i], ui.theme.of(side));
      player_mark(ui, side, strip.gap(cuts_[i]).at(0.5f, 0), 8, ui.theme.of(side));
    }
    std::optional<int> tapped;
    for (int gap = 1; gap < size && !copied; ++gap) {
      const std::string spoken = ui.say("split.cut", {{"heap", size}, {"parts", parts_text(size, gap)}});
      if (ui.add({.id = concat({id, "/", gap}),
                  .label = spoken,
                  .rect = strip.gap(gap),
                  .disabled = holds(cuts_, gap)}))
        tapped = gap;
    }
    return tapped;
  }

  void restart_button(Ui& ui, Rect& stage) {
    const Rect place = Rect::around(stage.cut_bottom(kTouchSize, kSmallGap).centre(), 180, kTouchSize);
    if (button(ui, place,
               {.id = "restart", .label = ui.say("split.why.restart"), .enabled = !cuts_.empty()})) {
      cuts_.clear();
      refusal_.reset();
    }
  }

  std::string parity(Ui& ui, Rect stage) {
    restart_button(ui, stage);
    const Rect tally = stage.cut_top(stage.h * 0.3f);
    if (const auto gap = cut_heap(ui, stage, "heap", kParityHeap, false)) cuts_.push_back(*gap);
    std::vector<std::string> pieces;
    for (int gap = 1; gap <= kParityHeap; ++gap) {
      if (gap == kParityHeap || holds(cuts_, gap))
        pieces.push_back(concat({piece_at(cuts_, kParityHeap, gap).smaller}));
    }
    label(ui, tally, join(pieces, " + "), tally.h < kSmallCell ? kHeading : kDisplay, ui.theme.ink);
    const int left = kParityHeap - 1 - count_of(cuts_);
    return ui.say(left == 0 ? "split.why.all_cut" : "split.why.gaps",
                  {{"made", count_of(cuts_)}, {"left", left}});
  }

  std::string copying(Ui& ui, Rect stage) {
    restart_button(ui, stage);
    stage = Rect::around(stage.centre(), stage.w, std::min(stage.h, kCompact));
    const auto gap = cut_heap(ui, stage.row(0, 2, kPadding).inset(0, 4), "heap", kCopiedHeap, false);
    cut_heap(ui, stage.row(1, 2, kPadding).inset(0, 4), "copy", kCopiedHeap, true);
    if (gap) {
      const Cut cut = piece_at(cuts_, kCopiedHeap, *gap);
      const Result<Cut> legal = SplitRules{}.read(heaps_of({cut.heap}), SplitRules::write(cut));
      refusal_ = legal ? std::nullopt : Problem(legal.problem());
      if (legal) cuts_.push_back(*gap);
    }
    if (refusal_) return ui.say(*refusal_);
    bool can_cut = false;
    for (int place = 1; place < kCopiedHeap; ++place) {
      can_cut = can_cut || (!holds(cuts_, place) && piece_at(cuts_, kCopiedHeap, place).heap > 2);
    }
    return cuts_.empty()
               ? ""
               : ui.say(can_cut ? "split.why.copied" : "split.why.stuck", {{"count", count_of(cuts_)}});
  }

  std::string two_heaps(Ui& ui, Rect stage) {
    const bool side_by_side = stage.w >= kCompact || stage.h < kTight;
    const Rect sliders = stage.cut_bottom(side_by_side ? kSliderHeight : 2 * kSliderHeight);
    const auto place = [&](int index) {
      return side_by_side ? sliders.column(index, 2, kSmallGap) : sliders.row(index, 2, 0);
    };
    const std::string name = ui.say("split.xor.heap");
    heap_ = slider(ui, place(0), {"heap", name + " 1", concat({heap_}), heap_, 1, 20});
    other_heap_ = slider(ui, place(1), {"other", name + " 2", concat({other_heap_}), other_heap_, 1, 20});
    return show_xor(ui, stage, {heap_, other_heap_});
  }

  std::vector<int> cuts_;
  Problem refusal_;
  int heap_ = 0;
  int other_heap_ = 0;
  Survey survey_;
  Plot plot_;
};

}  // namespace

std::unique_ptr<Activity> open_why(const Start& start) { return open_as<SplitWhy>(start); }

}  // namespace kavics::splitting
