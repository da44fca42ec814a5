#include "duel/taking.h"

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/pile.h"

namespace kavics {
namespace {

void show_figure(Ui& ui, Rect rect, std::string_view id, std::string_view name, int number, Colour colour) {
  const std::string text = ui.catalogue.integer(number);
  ui.describe(id, Role::text, concat({name, ": ", text}), rect);
  const bool small = rect.h < kSmallCell;
  label(ui, rect.cut_top(small ? 16 : 22), name, kCaption, ui.theme.muted);
  label(ui, rect, text, small ? kHeading : kDisplay, colour);
}

}  // namespace

std::string Taking::show(Ui& ui, const DuelScene& scene, const Spec& spec) {
  const bool moving = scene.mode == Mode::moving;
  if (std::exchange(shown_left_, spec.left) != spec.left) amount_.pick(0);
  const int hinted =
      scene.suggested.empty() ? 0 : static_cast<int>(*parse_count(scene.suggested[0])) - spec.taken_before;
  if (hinted > 0 && ui.motion.is_new(concat({"taking/hint/", hinted}))) amount_.pick(hinted);

  card(ui, scene.stage, ui.theme.card);
  const Ui::Group group(ui, {"stage", Role::group, ui.say("play.pebbles"), scene.stage});
  Rect area = inside_stage(scene.stage);
  const bool keypad = spec.room > kMostSinglePebbles;
  const Rect controls = scene.has_controls ? Amount::cut_room(area, keypad) : Rect{};
  const bool is_low = area.h < kCompact;
  Rect figures = area.cut_top(is_low ? 42 : 76, 4);
  const Colour colour = ui.theme.of(spec.mover);
  const std::string cap = ui.say("taking.cap");
  const Rect right = figures.cut_right(std::max(figures.w / 2, ui.paint.width(cap, kCaption)));
  show_figure(ui, figures, "taking/left", ui.say("taking.left"), spec.left, ui.theme.ink);
  show_figure(ui, right, "taking/cap", cap, spec.cap, colour);

  ui.paint.fill(area, ui.theme.paper, kButtonRadius);
  const auto picked = pile(ui, area.inset(is_low ? 4 : kGap),
                           {.id = "pile",
                            .label = ui.say("taking.pile", {{"count", spec.left}}),
                            .count = spec.left,
                            .room = spec.room,
                            .picked = std::min(amount_.value(), spec.cap),
                            .most = moving ? spec.cap : 0,
                            .tint = colour});
  if (picked) amount_.pick(*picked);
  if (controls.empty()) return {};
  return amount_.show(ui, controls,
                      {ui.say("taking.amount"), 1, spec.cap, moving, keypad, [&](int take) {
                         return Button{
                             .label = ui.say(take > 0 ? "taking.take" : "taking.choose", {{"count", take}}),
                             .move = concat({spec.taken_before + take})};
                       }});
}

}  // namespace kavics
