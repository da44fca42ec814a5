#include "games/coins/view/glyphs.h"

#include "games/coins/view/table_view.h"

namespace kavics::coins {
namespace {

constexpr float kTileGap = 6;

struct Spots {
  Spots(Rect rect, int corners) : centre(rect.centre()), n(corners) {
    const float share = std::min(0.88f * std::sin(kPi / n), 0.8f);
    ring = rect.shorter() * (n == 4 ? 0.52f : 0.45f) / (1 + share);
    radius = ring * share;
  }
  Point at(int index) const { return centre + polar(corner_angle(n, index), ring); }

  Point centre;
  int n;
  float ring;
  float radius;
};

}  // namespace

void draw_pattern(Ui& ui, Rect rect, const Table& table, Coins coins, bool possible) {
  {
    const Painter::Fade fade(ui.paint, possible ? 1 : 0.3f);
    ui.paint.fill(rect, ui.theme.dark_square, rect.w * 0.18f);
    const Spots spots(rect, table.n);
    for (int i = 0; i < table.n; ++i) {
      const bool is_tails = (coins & table.corner(i)) != 0;
      if (spots.radius >= 6) {
        draw_coin(ui, spots.at(i), spots.radius, is_tails ? kPi : 0);
        continue;
      }
      // Too small for a stamp: tails is a ring, so that the difference is more than colour.
      ui.paint.disc(spots.at(i), spots.radius, is_tails ? kSlate : kGold);
      if (is_tails) ui.paint.disc(spots.at(i), spots.radius * 0.68f, kWhite);
    }
  }
  if (!possible) strike_out(ui, rect, ui.theme.second, 2.5f);
}

void draw_flip(Ui& ui, Rect rect, const Table& table, Coins flip) {
  ui.paint.fill(rect, ui.theme.dark_square, rect.w * 0.18f);
  const Spots spots(rect.inset(rect.w * 0.04f), table.n);
  for (int i = 0; i < table.n; ++i) {
    const bool flipped = (flip & table.corner(i)) != 0;
    ui.paint.disc(spots.at(i), spots.radius * (flipped ? 0.95f : 0.7f),
                  flipped         ? ui.theme.first
                  : ui.theme.dark ? ui.theme.muted.faded(0.5f)
                                  : ui.theme.card);
    if (ui.on_paper && !flipped) ui.paint.ring(spots.at(i), spots.radius * 0.7f, ui.theme.muted, 1);
  }
}

void draw_slot(Ui& ui, Rect rect) {
  ui.paint.fill(rect, ui.theme.chalk.faded(0.07f), rect.w * 0.18f);
  ui.paint.stroke(rect, ui.theme.chalk.faded(0.3f), rect.w * 0.18f, 1.5f);
}

void draw_place(Ui& ui, Rect rect, const Table& table, int index, const Plan& made, const Plan& coming) {
  const int ahead = index - count_of(made);
  if (ahead < 0) return draw_flip(ui, rect, table, made[index]);
  const Coins flip = ahead < count_of(coming) ? coming[ahead] : 0;
  if (flip == 0 && !ui.on_paper) return draw_slot(ui, rect);
  const Painter::Fade fade(ui.paint, ui.on_paper ? 1 : 0.65f);
  draw_flip(ui, rect, table, flip);
}

void point_at_tile(Ui& ui, Rect rect) {
  const float width = std::clamp(rect.w * 0.07f, 3.f, 6.f);
  const float out = width * (1 + 3 * (1 - ease_out(ui.motion.appear("coins/pointed", kSlow))));
  ui.paint.stroke(rect.inset(-out), kGold, std::min(rect.w * 0.18f, kCardRadius) + out, width);
}

void ring_coins(Ui& ui, Rect rect, const Table& table, Coins corners) {
  const Spots spots(rect, table.n);
  for (const int i : table.corners_in(corners))
    ui.paint.ring(spots.at(i), spots.radius, kTeal, std::max(spots.radius * 0.3f, 2.f));
}

std::string pattern_name(const Catalogue& strings, const Table& table, Coins coins) {
  if (table != Table{}) return face_names(strings, table, coins);
  return strings.say(concat({"coins.pattern.", table.write(table.pattern_of(coins))}));
}

std::string pattern_names(const Catalogue& strings, const Table& table, const std::vector<Coins>& patterns) {
  if (patterns.empty()) return strings.say("coins.nothing_possible");
  return join_each(patterns, "; ", [&](Coins each) { return pattern_name(strings, table, each); });
}

void pattern_grid(Ui& ui, Flow& flow, const Knowledge& knowledge, Belief belief) {
  const std::vector<Coins>& patterns = knowledge.patterns();
  const int count = count_of(patterns);
  const float least = count > 3 ? 44 : 62;
  const int across = std::max(static_cast<int>((flow.width() + kTileGap) / (least + kTileGap)), 1);
  const float size = std::min((flow.width() + kTileGap) / across - kTileGap, least * 1.3f);
  const int rows = (count + across - 1) / across;
  const Rect block = flow.item(pattern_names(ui, knowledge.table(), knowledge.patterns_in(belief)),
                               rows * (size + kTileGap) + kTileGap);
  for (int i = 0; i < count; ++i) {
    const int row = i / across;
    const Rect place{block.x + i % across * (size + kTileGap), block.y + row * (size + kTileGap), size, size};
    if (place.clipped(ui.paint.clip()).empty()) continue;
    draw_pattern(ui, place, knowledge.table(), patterns[i], (belief & knowledge.only(patterns[i])) != 0);
  }
}

std::vector<std::string> table_rules(const Catalogue& strings, const Table& table) {
  const std::string_view variant = table.goal == Goal::heads ? ".heads" : "";
  return {strings.say(concat({"coins.rules.1", variant})), strings.say(concat({"coins.rules.2", variant})),
          strings.say("coins.rules.3")};
}

bool table_settings(Ui& ui, Flow& flow, Table& table) {
  const Table before = table;
  flow.step("setup/n", ui.say("coins.setup.n"), table.n, kFewestCoins, kMostCoins);
  flow.choose("setup/goal", "coins.setup.goal", kGoalWords, table.goal);
  return table != before;
}

}  // namespace kavics::coins
