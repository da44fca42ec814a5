#include "games/coins/course/ladder.h"

#include "games/coins/model/chase.h"
#include "games/coins/view/glyphs.h"
#include "games/coins/view/table_view.h"
#include "ui/widgets/icon.h"

namespace kavics::coins {
namespace {

// In cards.
constexpr float kStepWidth = 0.78f;
constexpr float kCardGap = 0.14f;
constexpr float kGoalWidth = 1.7f;
// Under the cards of a table that turns, for a setback.
constexpr float kSetbackRoom = 0.4f;
constexpr Colour kSetbackColour = Colour::hex(0xFF7A55);
constexpr float kFoundStays = 3000;

// Both faces win, so the goal is a gold card and a silver one under one star.
void draw_goal(Ui& ui, Rect place, const Table& table, bool is_won) {
  const Rect frame = Rect{place.x, place.y, place.w * kGoalWidth, place.h}.inset(0, place.h * 0.06f);
  ui.paint.fill(frame, kGold, place.w * 0.2f);
  const Rect inside = frame.inset(place.w * 0.05f);
  for (int face = 0; face < 2; ++face)
    draw_pattern(ui, inside.column(face, 2, place.w * 0.04f).square(), table, face * table.all());
  const float radius = place.w * (is_won ? 0.22f : 0.17f);
  ui.paint.disc(frame.at(0.5f, 0.94f), radius, kNavy);
  star(ui, frame.at(0.5f, 0.94f), radius * 0.82f, kGold);
}

// An arrow that runs the wrong way under the cards, and carries the flip.
void draw_setback(Ui& ui, Rect from, Rect to, const Table& table, Coins flip) {
  const float size = from.w;
  const float width = std::max(size * 0.06f, 3.f);
  const Point down{0, size * kSetbackRoom};
  const Point tail = from.at(0.92f, 1);
  const Point head = to.at(0.08f, 1);
  const Point path[] = {tail, tail + down, head + down, head + down / 2};
  ui.paint.polyline(path, kSetbackColour, width);
  ui.paint.arrow(head + down, head, kSetbackColour, width);
  ui.paint.stroke(to, kSetbackColour, size * 0.18f, width);
  const Rect tile = Rect::around((tail + head) / 2 + down, size * 0.28f);
  ui.paint.fill(tile.inset(-width), kSetbackColour, tile.w * 0.18f + width);
  draw_flip(ui, tile, table, flip);
}

}  // namespace

void Ladder::show(Ui& ui, Rect row, const Table& table, float flipped, float settled) const {
  const int count = count_of(cards);
  const float pitch = 1 + (has_steps ? kStepWidth : kCardGap);
  const float to_goal = count == 0 ? 0 : (count - 1) * pitch + 1 + kStepWidth;
  // A ladder that gains a card makes room for it gently.
  const float width = ui.motion.ease("coins/ladder", to_goal) + kGoalWidth;
  const float height = 1.1f + (has_steps ? kSetbackRoom : 0);
  const float size = std::min(row.h / height, row.w / width);
  const float left = row.centre().x + (width / 2 - kGoalWidth - to_goal) * size;
  const auto place = [&](int index) {
    return Rect{left + (index == count ? to_goal : index * pitch) * size, row.centre().y - size * height / 2,
                size, size};
  };
  const float found_opacity = found_fades ? 1 - ui.motion.appear("coins/found", 3 * kSlow, kFoundStays) : 1;

  std::vector<std::string> names;
  std::vector<std::string> steps;
  for (int i = 0; i < count; ++i) {
    const Card& card = cards[i];
    const Rect tile = place(i);
    const std::string name = has_steps ? pattern_name(ui, table, card.is) : face_names(ui, table, card.is);
    if (card.is_possible) names.push_back(name);
    // A still table's cards turn their coins over with it, and stay. Patterns all fly to what they become.
    const bool stays = !has_steps && card.is_possible;
    const bool is_lit = settled <= 0 ? card.was_possible : settled >= 1 ? card.is_possible : stays;
    const bool is_set_back = setback && settled >= 1 && i == setback->to;
    if (is_lit || has_steps) {
      const Painter::Fade fade(ui.paint, is_lit || is_set_back ? 1 : 0.35f);
      draw_pattern(ui, tile, table, flipped < 0.5f ? card.was : card.is);
    } else {
      draw_slot(ui, tile);
      icon(ui, Icon::check, tile.centre(), size * 0.5f, kGold);
    }
    if (i == target) point_at_tile(ui, tile);
    if (i == target && rings_target) ring_coins(ui, tile, table, odd_ones(table, card.is));
    if (!has_steps && i + 1 < count) continue;

    const bool is_found = has_steps && count - i <= found;
    const Point from = tile.at(1.12f, has_steps ? 0.88f : 0.5f);
    ui.paint.arrow(from, from + Point{(kStepWidth - 0.24f) * size, 0}, ui.theme.mist,
                   std::max(size * 0.04f, 2.f));
    if (!is_found) continue;
    // The flip that is due stands out: that of the lit card nearest the goal.
    const bool is_due = card.is_possible && std::none_of(cards.begin() + i + 1, cards.end(),
                                                         [](const Card& other) { return other.is_possible; });
    const Rect step = Rect::around(tile.at(1 + kStepWidth / 2, 0.36f), size * 0.34f);
    if (found_opacity < 1)
      ui.paint.text(step.centre(), "?", kHeading, ui.theme.mist.faded(1 - found_opacity));
    const Painter::Fade fade(ui.paint, found_opacity * (is_due || is_won ? 1 : 0.5f));
    draw_flip(ui, step, table, odd_ones(table, card.is));
    if (is_due && settled >= 1) ui.paint.stroke(step.inset(-2), kBrightPlayers[0], step.w * 0.18f + 2, 4);
    if (!found_fades)
      steps.push_back(
          ui.say("coins.task.flip.step",
                 {{"pattern", name}, {"corners", corner_names(ui, table, odd_ones(table, card.is))}}));
  }
  draw_goal(ui, place(count), table, is_won && settled >= 1);
  if (setback && count > 0 && settled >= 1)
    draw_setback(ui, place(setback->from), place(setback->to), table, setback->flip);

  for (int i = 0; settled > 0 && settled < 1 && i < count; ++i) {
    for (int to = 0; to <= count; ++to) {
      if ((cards[i].leads_to >> to & 1) == 0) continue;
      const float t = ease_in_out(settled);
      const Point way = place(to).origin() - place(i).origin();
      const Coins face = t < 0.5f || !has_steps ? cards[i].is : to == count ? 0 : cards[to].is;
      draw_pattern(ui, place(i).moved(way * t + Point{0, std::sin(kPi * t) * size * 0.3f}), table, face);
    }
  }
  const std::string possible = names.empty() ? ui.say("coins.nothing_possible") : join(names, "; ");
  if (count > 0)
    ui.describe("coins/known", Role::status, concat({ui.say("coins.still_possible"), ": ", possible}), row);
  if (!steps.empty()) ui.describe("coins/found", Role::text, join(steps, " "), row);
}

}  // namespace kavics::coins
