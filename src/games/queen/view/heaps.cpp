#include "games/queen/view/board.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pile.h"

namespace kavics::queen {
namespace {

constexpr std::string_view kFromWords[] = {"left", "right", "both"};

}  // namespace

std::optional<Square> QueenBoard::show_heaps(Ui& ui, const DuelScene& scene) {
  const Square at = match_.position();
  const bool moving = scene.mode == Mode::moving;
  if (ui.motion.is_new("heaps/" + QueenRules::write(at))) picked_ = 0;
  if (!scene.clues.suggested.empty() && ui.motion.is_new(concat({"heaps/hint/", scene.clues.suggested[0]}))) {
    const Square to = *QueenRules{}.read(at, scene.clues.suggested[0]);
    from_ = to.x == at.x ? From::right : to.y == at.y ? From::left : From::both;
    picked_ = std::max(at.x - to.x, at.y - to.y);
  }
  const int counts[] = {at.x, at.y, std::min(at.x, at.y)};
  if (counts[static_cast<int>(from_)] == 0) from_ = at.x > 0 ? From::left : From::right;

  Rect area = scene.stage;
  const Stage stage(ui, area, ui.say("queen.heaps"));
  const bool small = scene.stage.shorter() < kCompact;
  const bool is_narrow = area.w < kRoomy;
  Rect controls;
  if (scene.has_controls) controls = area.cut_bottom(is_narrow ? 2 * kTouchSize + 6 : kButtonHeight, kGap);

  for (int heap = 0; heap < 2; ++heap) {
    Rect rect = area.column(heap, 2, small ? 10 : kPadding);
    ui.paint.fill(rect, ui.theme.paper, kButtonRadius);
    rect = rect.inset(small ? 6 : kGap);
    const bool is_source = from_ == From::both || static_cast<int>(from_) == heap;
    const int picked = is_source ? picked_ : 0;
    const std::string count =
        picked > 0 ? concat({counts[heap], " → ", counts[heap] - picked}) : concat({counts[heap]});
    label(ui, rect.cut_bottom(small ? 28 : kTouchSize), count, small ? kHeading : kTitle, ui.theme.ink);
    const auto now =
        pile(ui, rect,
             {.id = concat({"queen/", kFromWords[heap]}),
              .label = ui.say(concat({"queen.heap.", kFromWords[heap]}), {{"count", counts[heap]}}),
              .count = counts[heap],
              .room = std::max(start().x, start().y),
              .picked = picked,
              .takes_taps = moving && counts[heap] > 0,
              .tint = ui.theme.of(match_.mover())});
    if (!now) continue;
    if (from_ != From::both || *now > counts[2]) from_ = static_cast<From>(heap);
    picked_ = *now;
  }
  if (controls.empty()) return std::nullopt;

  const Rect take = is_narrow ? controls.cut_bottom(kTouchSize, 6) : controls.cut_right(area.w * 0.42f, kGap);
  if (const auto from = choice(
          ui, controls, choice_of(ui, "queen/from", "queen.from", kFromWords, static_cast<int>(from_)))) {
    from_ = static_cast<From>(*from);
    picked_ = std::min(picked_, counts[*from]);
  }
  const Square to{at.x - (from_ == From::right ? 0 : picked_), at.y - (from_ == From::left ? 0 : picked_)};
  const char* key = picked_ == 0 ? "pile.pick_first" : from_ == From::both ? "queen.take_both" : "pile.take";
  if (button(ui, take,
             {.id = "take",
              .label = ui.say(key, {{"count", picked_}}),
              .look = Look::primary,
              .enabled = moving && picked_ > 0,
              .move = QueenRules::write(to)})) {
    return to;
  }
  return std::nullopt;
}

}  // namespace kavics::queen
