#include "games/trick/course/props.h"

#include "ui/widgets/pebble.h"

namespace kavics::trick {

void draw_partner(Ui& ui, Point centre, float radius, bool is_blindfolded, bool is_amazed, bool is_sorry) {
  if (ui.on_paper) return;
  const Point at = ui.motion.ease("trick/partner", centre, kSlow);
  pebble_face(ui, at, radius, kPebbleColour,
              {.gaze = {-0.5f, 0.6f},
               .surprise = ui.motion.ease("trick/amazed", is_amazed ? 1.f : 0.f),
               .regret = ui.motion.ease("trick/sorry", is_sorry ? 1.f : 0.f)});
  const float tied = ui.motion.ease("trick/blindfold", is_blindfolded ? 1.f : 0.f);
  if (tied > 0) {
    ui.paint.fill(Rect::around(at - Point{0, radius * (0.7f - 0.6f * tied)}, radius * 2, radius * 0.52f),
                  kNavy.faded(tied), radius * 0.15f);
  }
}

void show_suit_stairs(Ui& ui, Rect rect, bool is_framed) {
  const float step = std::min(rect.w / kSuits, rect.h * 0.7f);
  rect = Rect::around(rect.centre(), step * kSuits, rect.h);
  if (is_framed) draw_frame(ui, rect);
  ui.describe("trick/suit-key", Role::text, ui.say("trick.suit_key.1"), rect);
  for (int suit = 0; suit < kSuits; ++suit) {
    Rect column = rect.column(suit, kSuits, 2);
    const float size = rect.h * 0.44f;
    ui.paint.fill(column.cut_bottom((rect.h - size - 2) * (suit + 1) / kSuits, 2), ui.theme.mist, 2);
    draw_suit(ui, suit, column.cut_bottom(size).centre(), size,
              ink_of(suit).towards(kWhite, ui.on_paper    ? 0
                                           : is_red(suit) ? 0.4f
                                                          : 0.85f));
  }
}

void draw_frame(Ui& ui, Rect rect) { ui.paint.stroke(rect.inset(-5), kGold, kButtonRadius, 4); }

}  // namespace kavics::trick
