#include "games/split/view/why.h"

#include "ui/widgets/button.h"
#include "ui/widgets/slider.h"

namespace kavics::splitting {
namespace {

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

bool is_cut(const std::vector<int>& cuts, int gap) { return std::count(cuts.begin(), cuts.end(), gap) > 0; }

}  // namespace

SplitWhy::SplitWhy(const Start& start) : Why(start, "split", 7) {
  // Too short a table to need slicing.
  survey_.aim_at(1300);
  while (!survey_.is_done()) survey_.work();
}

void SplitWhy::enter(int step) {
  cuts_.clear();
  refusal_.reset();
  heap_ = step == 6 ? 13 : step == 5 ? 5 : 7;
}

std::string SplitWhy::figure(Ui& ui, Rect stage, int step) {
  switch (step) {
    case 1:
      return parity(ui, stage);
    case 2:
    case 6:
      return show_winners(ui, stage, step == 2 ? 10 : 30, heap_);
    case 3:
      return copying(ui, stage);
    case 4:
      heap_ = slider(ui, stage.cut_bottom(kSliderHeight),
                     {"heap", ui.say("split.xor.heap"), concat({heap_}), heap_, 3, 14});
      return show_mex(ui, stage, heap_);
    case 5:
      return two_heaps(ui, stage);
    default:
      return plot_.show(ui, stage, survey_);
  }
}

std::optional<int> SplitWhy::cut_heap(Ui& ui, Rect rect, std::string_view id, int size, bool copied) const {
  const Strip strip(ui, Rect::around(rect.centre(), rect.w, std::min(rect.h, 130.f)), size, 72);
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
                .disabled = is_cut(cuts_, gap)}))
      tapped = gap;
  }
  return tapped;
}

void SplitWhy::restart_button(Ui& ui, Rect& stage) {
  const Rect place = Rect::around(stage.cut_bottom(kTouchSize, kSmallGap).centre(), 180, kTouchSize);
  if (button(ui, place, {.id = "restart", .label = ui.say("split.why.restart"), .enabled = !cuts_.empty()}))
    enter(0);
}

std::string SplitWhy::parity(Ui& ui, Rect stage) {
  restart_button(ui, stage);
  if (const auto gap = cut_heap(ui, stage, "heap", kParityHeap, false)) cuts_.push_back(*gap);
  const int left = kParityHeap - 1 - count_of(cuts_);
  return ui.say(left == 0 ? "split.why.all_cut" : "split.why.gaps",
                {{"made", count_of(cuts_)}, {"left", left}});
}

std::string SplitWhy::copying(Ui& ui, Rect stage) {
  restart_button(ui, stage);
  stage = Rect::around(stage.centre(), stage.w, std::min(stage.h, 340.f));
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
    can_cut = can_cut || (!is_cut(cuts_, place) && piece_at(cuts_, kCopiedHeap, place).heap > 2);
  }
  return cuts_.empty()
             ? ""
             : ui.say(can_cut ? "split.why.copied" : "split.why.stuck", {{"count", count_of(cuts_)}});
}

std::string SplitWhy::two_heaps(Ui& ui, Rect stage) {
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

}  // namespace kavics::splitting
