#include "games/coins/view/table_view.h"

#include "ui/widgets/icon.h"

namespace kavics::coins {

float corner_angle(int n, float index) { return -kPi / 2 + (2 * index - 1) * kPi / n; }

std::string corner_name(const Catalogue& strings, int n, int index) {
  return n == 4 ? strings.say(concat({"coins.corner.", index}))
                : strings.say("coins.corner", {{"number", index + 1}});
}

std::string corner_names(const Catalogue& strings, const Table& table, Coins flip) {
  return join_each(table.corners_in(flip), ", ", [&](int i) { return corner_name(strings, table.n, i); });
}

std::string face_names(const Catalogue& strings, const Table& table, Coins coins) {
  const std::string heads = strings.say("coins.heads");
  const std::string tails = strings.say("coins.tails");
  return join_each(table.write(coins), ", ", [&](char face) { return face == '1' ? tails : heads; });
}

std::string say_coming(const Catalogue& strings, const Table& table, Coins coins, Coins flip) {
  return strings.say("coins.coming", {{"faces", face_names(strings, table, coins)},
                                      {"corners", corner_names(strings, table, flip)}});
}

void draw_coin(Ui& ui, Point centre, float radius, float angle, float blindfold) {
  ui.paint.effect(Rect::around(centre, radius * 1.02f + 1), {"coin.frag", {Vec4(angle, radius, blindfold)}});
}

TableView::TableView(Ui& ui, Rect rect, Table table)
    : ui_(ui), table_(table), centre_(rect.centre()), reach_(std::max(rect.shorter() / 2, 1.f)) {
  // In units of the coins' distance from the centre.
  const float half_step = kPi / table.n;
  const float coin = std::min(0.74f * std::sin(half_step), 0.58f);
  const float margin = coin * 1.42f;
  // Only the square has corners sharper than its coins are round.
  const float rounding = table.n == 4 ? margin * 0.5f : margin;
  const float corner_distance = table.n == 4 ? 1 + (margin - rounding) / std::cos(half_step) : 1;
  ring_ = reach_ / (corner_distance + rounding);
  coin_ = coin * ring_;
  rounding_ = rounding * ring_;
}

void TableView::draw(const Pose& pose) const {
  const float angle = (pose.bearing + pose.turn) * kFullTurn / table_.n;
  if (ui_.on_paper) {
    ui_.paint.ring(centre_, ring_ + coin_ * 1.35f, ui_.theme.line, 1.5f);
  } else {
    ui_.paint.effect(Rect::around(centre_, reach_ * 1.1f),
                     {"table.frag", {Vec4(table_.n, reach_ - rounding_, rounding_, angle)}});
  }
  for (int i = 0; i < table_.n; ++i) {
    const float progress = pose.flipping & table_.corner(i) ? pose.flip_progress : 0;
    const float height = std::sin(progress * kPi);
    const Point at = corner(i + pose.turn);
    const Point shadow_size{coin_ * 2 * (1 - 0.6f * height), coin_ * 2};
    if (!ui_.on_paper)
      ui_.paint.shadow(
          Rect::around(at + Point{0.05f, 0.1f} * coin_ * (1 + 2 * height), shadow_size.x, shadow_size.y),
          coin_, coin_ * (0.16f + 0.2f * height), Colour{0.2f, 0.1f, 0, 0.75f});
    // A blindfolded coin always starts from the same face, or its turning over would show how it lay.
    const float blindfold = pose.covered & table_.corner(i) ? pose.blindfold : 0;
    const bool is_tails = blindfold < 1 && (pose.coins & table_.corner(i)) != 0;
    draw_coin(ui_, at - Point{0, height * coin_ * 0.25f}, coin_ * (1 + 0.22f * height),
              ((is_tails ? 1 : 0) + progress) * kPi, blindfold);
  }
}

void TableView::mark(Coins corners, bool ticked) const {
  for (const int i : table_.corners_in(corners)) {
    const float t = ease_back(ui_.motion.appear(concat({"coins/mark/", i, ticked ? "t" : ""}), kQuick));
    const float radius = coin_ * (1 + 0.19f * t);
    const float width = std::max(coin_ * 0.075f, 3.f);
    // A dark edge parts the ring from a small silver coin.
    ui_.paint.ring(corner(i), radius, kNavy.faded(0.55f), width + 3);
    ui_.paint.ring(corner(i), radius, ui_.theme.chalk, width);
    if (!ticked) continue;
    const Point badge = corner(i) + polar(-kPi / 4, radius);
    const float size = std::max(coin_ * 0.27f, 9.f) * t;
    ui_.paint.disc(badge, size, kTeal);
    icon(ui_, Icon::check, badge, size * 1.35f, kWhite);
  }
}

void TableView::halo(Coins corners, Colour colour, float spread) const {
  for (const int i : table_.corners_in(corners))
    ui_.paint.ring(corner(i), coin_ * (1.17f + spread), colour, std::max(coin_ * 0.12f, 3.f));
}

void TableView::point_at(Coins corners) const {
  if (ui_.on_paper) return;
  halo(corners, kNavy, 0.06f);
  halo(corners, kGold);
  for (const int i : table_.corners_in(corners)) {
    const Point side{corner(i).x < centre_.x - 1 ? -coin_ : coin_, 0};
    ui_.paint.arrow(corner(i) + side * 2.2f, corner(i) + side * 1.5f, kGold, std::max(coin_ * 0.12f, 4.f));
  }
}

void TableView::turn_arrow(float from, float sweep, Colour colour) const {
  const float width = std::clamp(reach_ * 0.035f, 3.f, 7.f);
  const float to = from + sweep;
  const float rim = reach_ * 1.04f;
  const auto on_rim = [&](float angle, float out) { return centre_ + polar(angle, rim + out); };
  ui_.paint.arc(centre_, rim, from, to, colour, width);
  const Point head[] = {on_rim(to, -2 * width), on_rim(to, 2 * width), on_rim(to + 3.5f * width / reach_, 0)};
  ui_.paint.polygon(head, colour);
}

Coins TableView::choose(Coins chosen, Coins faces, Coins covered) const {
  const Ui::Group group(ui_,
                        {"coins/table", Role::board, ui_.say("coins.table"), Rect::around(centre_, reach_)});
  const Coins before = chosen;
  for (int i = 0; i < table_.n; ++i) {
    const Coins bit = table_.corner(i);
    const char* face = covered & bit ? "coins.hidden" : faces & bit ? "coins.tails" : "coins.heads";
    if (ui_.add({.id = concat({"coins/corner/", i}),
                 .role = Role::toggle,
                 .label = concat({corner_name(ui_, table_.n, i), ": ", ui_.say(face)}),
                 .rect = Rect::around(corner(i), coin_ * 1.25f),
                 .on = (before & bit) != 0,
                 .round = true})) {
      chosen ^= bit;
    }
  }
  return chosen;
}

void TableView::describe(Coins faces, bool draggable) const {
  ui_.add({.id = std::string(kLyingId),
           .role = Role::image,
           .label = ui_.say("coins.lying", {{"faces", face_names(ui_, table_, faces)}}),
           .rect = Rect::around(centre_, reach_),
           .draggable = draggable});
}

}  // namespace kavics::coins
